// Weeks that are over: the list of them, and one in full.

import { ledger } from '../../family/ledger.js';
import { isLiveOn } from '../../family/membership.js';
import { t } from '../../platform/language.js';
import { avatar } from '../../ui/avatars.js';
import { h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { section } from '../../ui/page.js';
import { prize } from '../../ui/prizes.js';
import { podium } from './podium.js';
import { fullTable } from './tables.js';
import { formText, leadersOf, namesOf, undecidedText, weekText } from './weeks.js';

/** @typedef {import('#wasm').Cup} Cup */

/** @param {Cup} cup A final one. */
const withoutNote = ({ missing }) =>
  missing.length > 0 && h('small', {}, t('cup.without', { names: namesOf(missing) }));

/**
 * Only a week that is final names a winner.
 * @param {Cup} cup
 */
export function pastRow(cup) {
  const { monday, state, table } = cup;
  const week = h('small', {}, weekText(monday));
  /** @param {import('../../ui/dom.js').Child[]} content */
  const link = (...content) => h('li', {}, h('a', { href: `#cup=${monday}` }, content, icon('right')));
  if (state !== 'final') return link(h('span', {}, undecidedText(cup), week));
  const winners = leadersOf(cup);
  const form = table.length === 1 && h('small', {}, formText(table[0]));
  return link(
    winners.length === 1 && avatar(ledger.known(winners[0])),
    h('span', {}, h('b', {}, namesOf(winners)), week, form, withoutNote(cup)),
    prize('cup'),
  );
}

/** @param {Cup} cup */
function verdict(cup) {
  if (cup.state === 'open') return undefined;
  if (cup.state === 'final') return section('', h('div', { class: 'podium' }, podium(cup), withoutNote(cup)));
  const help = cup.state === 'waiting' && t(isLiveOn() ? 'cup.waitingLive' : 'cup.waitingHow');
  return section(undecidedText(cup), help && h('small', {}, help));
}

/** @param {Cup | undefined} cup */
export function weekInFull(cup) {
  if (!cup) return [section('', h('p', {}, t('cup.noWeek')))];
  const title = cup.state === 'final' ? t('cup.byDay') : weekText(cup.monday);
  const hasTie = new Set(cup.table.map(({ points }) => points)).size < cup.table.length;
  const notes = [h('small', {}, t('cup.legend')), hasTie && h('small', {}, t('cup.rulesTie'))];
  return [verdict(cup), section(title, fullTable(cup), notes)];
}
