// The cup's tables: a week's totals, a week day by day, and one day.

import { LEVEL_MARK } from '#facts';
import { ledger } from '../../family/ledger.js';
import { me } from '../../family/players.js';
import { number, t } from '../../platform/language.js';
import { h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { markText, personTag } from '../../ui/wording.js';
import { daysFrom, weekdayText } from './weeks.js';

/** @typedef {import('#wasm').Cup} Cup */
/** @typedef {import('#wasm').CupRow} CupRow */
/** @typedef {import('#wasm').CupDay} CupDay */

/**
 * @param {number} profile
 * @param {import('../../ui/dom.js').Child[]} content
 */
const personRow = (profile, ...content) => h('li', { class: ledger.known(profile) === me() && 'own' }, content);

/**
 * The crown is for a day's highest score, so the leader has none here.
 * @param {CupRow} row
 */
const total = ({ person, place, points }) => [
  h('i', { class: 'rank', 'data-place': place }, number(place)),
  personTag(ledger.known(person)),
  h('b', {}, t('count.points', { n: points })),
];

/** @param {Cup} cup */
export const totalsTable = ({ table }) =>
  h(
    'ol',
    { class: 'cup-table' },
    table.map((row) => personRow(row.person, ...total(row))),
  );

/**
 * The figures are for the eye, and a sentence stands in for them in a screen reader.
 * @param {number} date
 * @param {CupDay | undefined} day
 */
function dayCell(date, day) {
  const weekday = h('small', {}, weekdayText(date));
  if (!day) return h('li', { 'aria-hidden': 'true' }, h('span', {}, weekday));
  const facts = [
    t('count.points', { n: day.points }),
    day.hasPar ? t('par.mark', { mark: markText(day.mark) }) : number(day.score),
    day.hasCrown && t('cup.crown'),
    !day.isCounted && t('cup.notCounted'),
  ];
  const measure = day.hasPar ? markText(day.mark) : number(day.score, { notation: 'compact', useGrouping: true });
  const figures = [weekday, h('b', {}, number(day.points)), h('small', {}, measure)];
  return h(
    'li',
    { class: day.isCounted && 'counted' },
    h('span', { class: 'unseen' }, `${weekdayText(date, 'long')}: ${facts.filter(Boolean).join(', ')}`),
    h('span', { 'aria-hidden': 'true' }, figures, day.hasCrown && icon('crown')),
  );
}

/** @param {Cup} cup */
export function fullTable({ monday, table }) {
  const dates = daysFrom(monday);
  const rows = table.map((row) => {
    const cells = dates.map((date, index) => dayCell(date, row.days[index]));
    return personRow(row.person, ...total(row), h('ul', { class: 'days' }, cells));
  });
  return h('ol', { class: 'cup-table' }, rows);
}

/**
 * The furthest over par comes first. Nothing if nobody has played.
 * @param {Cup} cup
 * @param {number} date
 */
export function dayTable({ monday, table }, date) {
  const index = daysFrom(monday).indexOf(date);
  const played = table.flatMap(({ person, days }) => (days[index] ? { person, ...days[index] } : []));
  if (!played.length) return undefined;
  played.sort((a, b) => b.points - a.points);
  const rows = played.map(({ person, score, mark, hasPar, hasCrown }) =>
    personRow(
      person,
      personTag(ledger.known(person)),
      h(
        'span',
        { class: 'day-figures' },
        h(
          'b',
          { class: mark > LEVEL_MARK && 'over' },
          hasPar ? t('par.mark', { mark: markText(mark) }) : t('par.setting'),
        ),
        h('small', {}, hasCrown && icon('crown', t('cup.crown')), number(score)),
      ),
    ),
  );
  return h('ol', { class: 'cup-table' }, rows);
}
