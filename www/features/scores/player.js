// One player's totals, progress and history.

import { ledger } from '../../family/ledger.js';
import { historyOf, setStruck, struckOf, totalsOf } from '../../family/results.js';
import { date, duration, number, t } from '../../platform/language.js';
import { button, figures, fill, h, svg } from '../../ui/dom.js';
import { reopen, replace } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { labelOf, modeName, modeNameOf, resultText } from '../../ui/wording.js';
import { identitySections } from '../players/identity.js';
import { resultRow } from './results-list.js';

/** @typedef {import('../../family/results.js').Result} Result */
/** @typedef {import('../../family/ledger.js').Person} Person */

const CHART_GAMES = 100;
const ROWS_AT_ONCE = 20;

/**
 * Each game as a dot, and the best so far as a line. Higher is always better.
 * @param {Result[]} shown Oldest first.
 */
function chart(shown) {
  if (shown.length < 2) return undefined;
  const values = shown.map(({ merit }) => merit);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (/** @type {number} */ index) => 8 + (284 * index) / (values.length - 1);
  const y = (/** @type {number} */ value) => 102 - (94 * (value - low)) / (high - low || 1);
  const records = values.map((_, index) => `${x(index)},${y(Math.max(...values.slice(0, index + 1)))}`);
  const caption = t('player.chart', { n: shown.length, score: resultText(shown[values.indexOf(high)]) });
  const dots = values.map((value, index) => svg('circle', { cx: x(index), cy: y(value), r: 3 }));
  return h(
    'figure',
    {},
    svg(
      'svg',
      { class: 'chart', viewBox: '0 0 300 110', role: 'img', 'aria-label': caption },
      svg('polyline', { points: records.join(' ') }),
      dots,
    ),
    h('figcaption', {}, caption),
  );
}

/**
 * @param {Person} person
 * @param {string} mode
 */
function history(person, mode) {
  const rows = h('ol', { class: 'results' });
  const showMore = () => {
    // One more than is shown tells whether any are left.
    const batch = historyOf(person, mode, { skip: rows.children.length, count: ROWS_AT_ONCE + 1 });
    for (const result of batch.slice(0, ROWS_AT_ONCE)) {
      rows.append(resultRow(result, h('span', {}, date(new Date(result.startedAt)))));
    }
    more.hidden = batch.length <= ROWS_AT_ONCE;
  };
  const more = button(t('player.more'), showMore);
  showMore();
  return [rows, more];
}

/**
 * @param {Person} person
 * @param {import('#wasm').Totals} totals
 */
function progress(person, { modes, latestMode }) {
  const select = h(
    'select',
    {},
    modes.map((id) => h('option', { value: id, selected: id === latestMode }, modeName(id))),
  );
  const details = h('div', { class: 'stack' });
  const render = () => {
    const ranked = historyOf(person, select.value, { count: CHART_GAMES }).filter(({ ranks }) => ranks);
    fill(details, chart(ranked.reverse()), history(person, select.value));
  };
  select.addEventListener('change', render);
  render();
  return section(t('player.history'), h('label', { class: 'setting' }, t('player.mode'), select), details);
}

/** @param {Person} person */
function struckSection(person) {
  const rows = struckOf(person).map((result) => {
    const restore = () => {
      setStruck(result, false);
      reopen();
    };
    const about = `${modeNameOf(result)} · ${date(new Date(result.startedAt))}`;
    const words = h('span', {}, h('b', {}, resultText(result)), h('small', {}, about));
    return h('li', {}, words, button(t('game.restore'), restore));
  });
  return rows.length > 0 && section(t('player.struck'), h('ul', { class: 'profiles' }, rows));
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showPlayer({ value }) {
  const person = ledger.person(Number(value));
  if (!person || person.isHidden) return replace('scores');
  const totals = totalsOf(person);
  showPage(
    labelOf(person),
    section(
      '',
      figures([
        [t('stat.games'), number(totals.games)],
        [t('stat.lines'), number(totals.lines)],
        [t('stat.time'), duration(totals.ticks)],
      ]),
    ),
    totals.games > 0 && progress(person, totals),
    struckSection(person),
    identitySections(person),
  );
}
