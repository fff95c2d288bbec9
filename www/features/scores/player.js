// One player's totals, progress and history.

import { ledger } from '../../family/ledger.js';
import { RANKED_MODES } from '../../family/modes.js';
import { bestOf, entries } from '../../family/ranking.js';
import { merit, startedAt } from '../../family/results.js';
import { date, duration, number, t } from '../../platform/language.js';
import { button, figures, fill, h, svg } from '../../ui/dom.js';
import { replace } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { labelOf, modeName, resultText } from '../../ui/wording.js';
import { identitySections } from '../players/identity.js';
import { resultRow } from './results-list.js';

/** @typedef {import('../../family/results.js').Result} Result */

const CHART_GAMES = 100;
const ROWS_AT_ONCE = 20;

/**
 * Each game as a dot, and the best so far as a line. Higher is always better.
 * @param {Result[]} ranked Oldest first.
 */
function chart(ranked) {
  const shown = ranked.slice(-CHART_GAMES);
  const best = bestOf(ranked, ranked[0] ?? { mode: '' });
  if (shown.length < 2 || !best) return undefined;
  const values = shown.map(merit);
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

/** @param {Result[]} newestFirst */
function history(newestFirst) {
  const rows = h('ol', { class: 'results' });
  const showMore = () => {
    const batch = newestFirst.slice(rows.children.length, rows.children.length + ROWS_AT_ONCE);
    rows.append(...batch.map((result) => resultRow(result, h('span', {}, date(startedAt(result))))));
    more.hidden = rows.children.length === newestFirst.length;
  };
  const more = button(t('player.more'), showMore);
  showMore();
  return [rows, more];
}

/** @param {Result[]} results Oldest first. */
function progress(results) {
  const played = RANKED_MODES.filter(({ id }) => results.some(({ mode }) => mode === id));
  const select = h(
    'select',
    {},
    played.map(({ id }) => h('option', { value: id, selected: id === results.at(-1)?.mode }, modeName(id))),
  );
  const details = h('div', { class: 'stack' });
  const render = () => {
    const games = results.filter(({ mode }) => mode === select.value);
    fill(details, chart(entries(games, { mode: select.value })), history(games.reverse()));
  };
  select.addEventListener('change', render);
  render();
  return section(t('player.history'), h('label', { class: 'setting' }, t('player.mode'), select), details);
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showPlayer({ value }) {
  const person = ledger.people().find(({ profiles }) => profiles.some(({ id }) => id === Number(value)));
  if (!person) return replace('scores');
  const results = [...person.results].sort((a, b) => a.id - b.id);
  const total = (/** @type {'lines' | 'ticks'} */ field) => results.reduce((sum, result) => sum + result[field], 0);

  showPage(
    labelOf(person),
    section(
      '',
      figures([
        [t('stat.games'), number(results.length)],
        [t('stat.lines'), number(total('lines'))],
        [t('stat.time'), duration(total('ticks'))],
      ]),
    ),
    results.length > 0 && progress(results),
    identitySections(person),
  );
}
