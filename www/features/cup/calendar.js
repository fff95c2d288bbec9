// A month of the player's Dailies and solved puzzles. A day that was missed is just a day.

import { addDays, mondayOf, today } from '#wasm';
import { scoresByDay, streakOf } from '../../family/cup.js';
import { me } from '../../family/players.js';
import { solvedDays } from '../../family/solved.js';
import { dateOf } from '../../platform/day.js';
import { number, t } from '../../platform/language.js';
import { button, h, setText } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { section } from '../../ui/page.js';
import { renew } from './renew.js';
import { dateFormat, daysFrom, weekdayText } from './weeks.js';

/** @param {number} day */
const firstOfMonth = (day) => day - (day % 100) + 1;

/**
 * @param {number} day
 * @param {number | undefined} best Their best Daily on it.
 * @param {boolean} isSolved
 */
function cell(day, best, isSolved) {
  const marks = [(best !== undefined || isSolved) && 'counted', day === today() && 'today'].filter(Boolean).join(' ');
  return h(
    'span',
    { class: marks },
    number(day % 100),
    best !== undefined && h('span', { class: 'unseen' }, `: ${number(best)}`),
    isSolved && h('span', { class: 'unseen' }, `, ${t('home.puzzle')}`),
  );
}

/** `refresh` keeps the month that is shown. */
export function calendar() {
  let first = firstOfMonth(today());
  const streak = h('p', { class: 'boast' });
  const title = h('strong', { 'aria-live': 'polite' });
  const grid = h('div', { class: 'month' });
  const earlier = button(icon('left'), () => turn(-1), { class: 'round', 'aria-label': t('cup.earlier') });
  const later = button(icon('right'), () => turn(31), { class: 'round', 'aria-label': t('cup.later') });

  /** @param {number} count Days to move by, which land in the month wanted. */
  function turn(count) {
    first = firstOfMonth(addDays(first, count));
    refresh();
  }

  function refresh() {
    const [bests, solved, length] = [scoresByDay(me()), solvedDays(me()), streakOf(me())];
    const days = [0, 1, 2, 3, 4, 5].flatMap((week) => daysFrom(addDays(mondayOf(first), 7 * week)));
    setText(streak, t('home.streak', { n: length }));
    streak.hidden = length === 0;
    setText(title, dateFormat({ month: 'long', year: 'numeric' }).format(dateOf(first)));
    renew(
      grid,
      days.slice(0, 7).map((day) => h('small', {}, weekdayText(day))),
      days
        .filter((day) => day < first + 31)
        .map((day) => (day < first ? h('span') : cell(day, bests.get(day), solved.includes(day)))),
    );
    earlier.disabled = first <= Math.min(today(), ...bests.keys(), ...solved);
    later.disabled = first + 31 > today();
  }

  const months = h('div', { class: 'setting' }, earlier, title, later);
  return { element: section(t('cup.calendar'), streak, months, grid, h('small', {}, t('cup.forgiven'))), refresh };
}
