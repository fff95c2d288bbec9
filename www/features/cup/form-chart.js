// One person's week as seven bars, against a line for par.

import { LEVEL_MARK } from '#facts';
import { t } from '../../platform/language.js';
import { h } from '../../ui/dom.js';
import { daysFrom, weekdayText } from './weeks.js';

/** Twice par fills the chart, so par is halfway up. */
const HIGHEST_MARK = 2 * LEVEL_MARK;

/** @param {import('#wasm').CupDay} day */
function bar({ mark }) {
  const element = h('i', { class: mark > LEVEL_MARK ? 'rises over' : 'rises' });
  element.style.setProperty('--share', String(Math.min(mark / HIGHEST_MARK, 1)));
  return element;
}

/**
 * Decoration: `formText` says the same in words.
 * @param {number} monday
 * @param {import('#wasm').CupRow} row
 */
export function formChart(monday, { days }) {
  const columns = daysFrom(monday).map((date, index) => {
    const day = days[index];
    return h('div', {}, h('span', {}, day && bar(day)), h('small', {}, weekdayText(date)));
  });
  return h(
    'div',
    { class: 'form-chart', 'aria-hidden': 'true' },
    days.some((day) => day?.hasPar) && h('small', {}, t('par.name')),
    columns,
  );
}
