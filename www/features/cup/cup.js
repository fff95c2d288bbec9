// This week's cup, the player's calendar of Dailies, and past winners.

import { addDays, mondayOf, today } from '#wasm';
import { cups, scoresByDay, streakOf } from '../../family/cup.js';
import { ledger } from '../../family/ledger.js';
import { me } from '../../family/players.js';
import { solvedDays } from '../../family/solved.js';
import { dateOf } from '../../platform/day.js';
import { activeLanguage, list, number, t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { storeEvents } from '../../storage/store.js';
import { button, fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { labelOf, personTag } from '../../ui/wording.js';

/** @typedef {import('#wasm').Cup} Cup */

const WEEKS_AT_ONCE = 26;

/** @param {number} monday */
const daysFrom = (monday) => [0, 1, 2, 3, 4, 5, 6].map((count) => addDays(monday, count));

const format = (/** @type {Intl.DateTimeFormatOptions} */ options) =>
  new Intl.DateTimeFormat(activeLanguage(), options);
const weekday = (/** @type {number} */ day) => format({ weekday: 'narrow' }).format(dateOf(day));
/**
 * @param {number} monday
 * @param {number} [lastMonday] For a run of weeks.
 */
const weekText = (monday, lastMonday = monday) =>
  format({ day: 'numeric', month: 'short' }).formatRange(dateOf(monday), dateOf(addDays(lastMonday, 6)));

/** @param {Cup} cup */
function table({ monday, table }) {
  const rows = table.map(({ person, place, points, days }) => {
    const cells = daysFrom(monday).map((day, index) =>
      h(
        'span',
        { class: days[index]?.isCounted ? 'counted' : '' },
        h('small', {}, weekday(day)),
        days[index] ? number(days[index].points) : '·',
      ),
    );
    const mark = h('span', { class: 'place' }, place === 1 ? icon('crown', t('scores.leader')) : number(place));
    return h(
      'li',
      {},
      mark,
      personTag(ledger.known(person)),
      h('b', {}, t('count.points', { n: points })),
      h('div', { class: 'week', 'aria-hidden': 'true' }, cells),
    );
  });
  return h('ol', { class: 'results' }, rows);
}

/** A month of the player's Dailies and solved puzzles. A day that was missed is just a day. */
function calendar() {
  const bests = scoresByDay(me());
  const [days, solved] = [streakOf(me()), solvedDays(me())];
  const earliest = Math.min(today(), ...bests.keys(), ...solved);
  const [title, grid] = [h('strong', { 'aria-live': 'polite' }), h('div', { class: 'week month' })];
  let first = today() - (today() % 100) + 1;
  /** @param {number} day */
  function cell(day) {
    if (day < first) return h('span');
    const best = bests.get(day);
    const isSolved = solved.includes(day);
    const marks = [(best !== undefined || isSolved) && 'counted', day === today() && 'today'].filter(Boolean).join(' ');
    return h(
      'span',
      { class: marks },
      number(day % 100),
      best !== undefined && h('span', { class: 'unseen' }, `: ${number(best)}`),
      isSolved && h('span', { class: 'unseen' }, `, ${t('home.puzzle')}`),
    );
  }
  /** @param {number} count Days to move by, which land in the month wanted. */
  function show(count) {
    const moved = addDays(first, count);
    first = moved - (moved % 100) + 1;
    const weeks = [0, 1, 2, 3, 4, 5].flatMap((week) => daysFrom(addDays(mondayOf(first), 7 * week)));
    fill(title, format({ month: 'long', year: 'numeric' }).format(dateOf(first)));
    fill(
      grid,
      weeks.slice(0, 7).map((day) => h('small', {}, weekday(day))),
      weeks.filter((day) => day < first + 31).map(cell),
    );
    [earlier.disabled, later.disabled] = [first <= earliest, first + 31 > today()];
  }
  const earlier = button(icon('left'), () => show(-1), { class: 'round', 'aria-label': t('cup.earlier') });
  const later = button(icon('right'), () => show(31), { class: 'round', 'aria-label': t('cup.later') });
  show(0);
  return section(
    t('cup.calendar'),
    days > 0 && h('p', { class: 'boast' }, t('home.streak', { n: days })),
    h('div', { class: 'setting' }, earlier, title, later),
    grid,
    h('small', {}, t('cup.forgiven')),
  );
}

/** @param {number[]} profiles */
const namesOf = (profiles) => list(profiles.map((profile) => labelOf(ledger.person(profile))));

/**
 * Neighbouring weeks that wait for the same people go together. Any other week stands alone.
 * @param {Cup[]} past
 */
function runsOf(past) {
  /** @type {Cup[][]} */
  const runs = [];
  for (const cup of past) {
    const run = runs.at(-1);
    const bothWait = cup.state === 'waiting' && run?.[0].state === 'waiting';
    if (bothWait && run[0].missing.join() === cup.missing.join()) run.push(cup);
    else runs.push([cup]);
  }
  return runs;
}

/**
 * Only a week that is final names a winner.
 * @param {Cup[]} run The latest first.
 */
function pastRow(run) {
  const { monday, state, table, missing } = run[0];
  const week = h('small', {}, weekText(run[run.length - 1].monday, monday));
  if (state !== 'final')
    return h('li', {}, h('span', { class: 'who' }, t('cup.waiting', { names: namesOf(missing) })), week);
  const winners = table.filter(({ place }) => place === 1).map(({ person }) => person);
  const without = missing.length > 0 && h('small', { class: 'without' }, t('cup.without', { names: namesOf(missing) }));
  return h('li', {}, icon('cup'), h('span', { class: 'who' }, h('bdi', {}, namesOf(winners))), week, without);
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showCup({ signal }) {
  let weeksShown = WEEKS_AT_ONCE;

  /** @param {Cup[][]} past A run of weeks for each row. */
  function winners(past) {
    const rows = h('ol', { class: 'results winners' });
    function showRows() {
      rows.append(...past.slice(rows.children.length, weeksShown).map(pastRow));
      more.hidden = past.length <= weeksShown;
    }
    const more = button(t('player.more'), () => {
      weeksShown += WEEKS_AT_ONCE;
      showRows();
    });
    showRows();
    const isWaiting = past.some(([{ state }]) => state === 'waiting');
    return section(t('cup.winners'), rows, isWaiting && h('small', {}, t('cup.waitingHow')), more);
  }

  function render() {
    const monday = mondayOf(today());
    const all = cups();
    const current = all.find((cup) => cup.monday === monday);
    const past = all.filter(({ state }) => state === 'final' || state === 'waiting');
    showPage(
      t('title.cup'),
      section(
        weekText(monday),
        current ? table(current) : h('p', {}, t('cup.empty')),
        button(t('cup.play'), () => go('play=daily'), { class: 'primary' }),
        h('small', {}, t('cup.rules')),
      ),
      past.length > 0 && winners(runsOf(past)),
      calendar(),
    );
  }
  render();
  storeEvents.addEventListener('change', render, { signal });
  watchDate(render, signal);
}
