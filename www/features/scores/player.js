// One player's face, shelf, progress and history.

import { ledger } from '../../family/ledger.js';
import { pickFace } from '../../family/people.js';
import { historyOf, setAllStruck, setStruck, struckOf, totalsOf } from '../../family/results.js';
import { date, duration, number, t } from '../../platform/language.js';
import { avatar } from '../../ui/avatars.js';
import { button, figures, fill, h, svg } from '../../ui/dom.js';
import { reopen, replace } from '../../ui/navigation.js';
import { columns, section, showPage } from '../../ui/page.js';
import { labelOf, modeName, modeNameOf, resultText } from '../../ui/wording.js';
import { faceButton } from '../players/face-picker.js';
import { identitySections } from '../players/identity.js';
import { resultRow } from './results-list.js';
import { shelfSection } from './shelf.js';

/** @typedef {import('../../family/results.js').Result} Result */
/** @typedef {import('../../family/ledger.js').Person} Person */

const CHART_GAMES = 100;
const ROWS_AT_ONCE = 10;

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
 * A list, and the button that lengthens it.
 * @param {HTMLElement} rows
 * @param {(skip: number, count: number) => HTMLElement[]} rowsFrom
 */
function inBatches(rows, rowsFrom) {
  const showMore = () => {
    // One more than is shown tells whether any are left.
    const batch = rowsFrom(rows.children.length, ROWS_AT_ONCE + 1);
    rows.append(...batch.slice(0, ROWS_AT_ONCE));
    more.hidden = batch.length <= ROWS_AT_ONCE;
  };
  const more = button(t('player.more'), showMore);
  showMore();
  return [rows, more];
}

/**
 * @param {Person} person
 * @param {string} mode
 */
const history = (person, mode) =>
  inBatches(h('ol', { class: 'results' }), (skip, count) =>
    historyOf(person, mode, { skip, count }).map((result) =>
      resultRow(result, h('span', {}, date(new Date(result.startedAt)))),
    ),
  );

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

/** @param {Result} result */
function struckRow(result) {
  const restore = () => {
    setStruck(result, false);
    reopen();
  };
  const about = `${modeNameOf(result)} · ${date(new Date(result.startedAt))}`;
  const words = h('span', {}, h('b', {}, resultText(result)), h('small', {}, about));
  return h('li', {}, words, button(t('game.restore'), restore));
}

/** @param {Person} person */
function struckSection(person) {
  const struck = struckOf(person);
  if (!struck.length) return undefined;
  const restoreAll = () => {
    setAllStruck(struck, false);
    reopen();
  };
  return section(
    t('player.struck'),
    struck.length > 1 && button(t('player.restoreAll'), restoreAll),
    inBatches(h('ul', { class: 'profiles' }), (skip, count) => struck.slice(skip, skip + count).map(struckRow)),
  );
}

/**
 * @param {Person} person
 * @param {import('#wasm').Totals} totals
 */
const playerCard = (person, totals) =>
  h(
    'div',
    { class: 'stack player-card' },
    person.isLocal ? faceButton(person.face, (face) => changeFace(person, face)) : avatar(person),
    figures([
      [t('stat.games'), number(totals.games)],
      [t('stat.lines'), number(totals.lines)],
      [t('stat.time'), duration(totals.ticks)],
    ]),
  );

/**
 * The page is built again, since they are no longer the object that it was built from.
 * @param {Person} person
 * @param {import('#wasm').Face} face
 */
function changeFace(person, face) {
  pickFace(person, face);
  reopen();
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showPlayer({ value }) {
  const person = ledger.person(Number(value));
  if (!person || person.isHidden) return replace('scores');
  const totals = totalsOf(person);
  showPage(
    labelOf(person),
    playerCard(person, totals),
    columns(
      [shelfSection(person)],
      [totals.games > 0 && progress(person, totals), struckSection(person), identitySections(person)],
    ),
  );
}
