// A week of the cup, in words.

import { LEVEL_MARK } from '#facts';
import { addDays, today } from '#wasm';
import { ledger } from '../../family/ledger.js';
import { dateOf } from '../../platform/day.js';
import { activeLanguage, list, t } from '../../platform/language.js';
import { labelOf } from '../../ui/wording.js';

/** @param {number} monday */
export const daysFrom = (monday) => [0, 1, 2, 3, 4, 5, 6].map((count) => addDays(monday, count));

/** Making one is slow, and a table asks for one in every cell. @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** @param {Intl.DateTimeFormatOptions} options */
export function dateFormat(options) {
  const key = activeLanguage() + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(activeLanguage(), options);
  formats.set(key, format);
  return format;
}

/**
 * @param {number} day
 * @param {'narrow' | 'long'} [weekday]
 */
export const weekdayText = (day, weekday = 'narrow') => dateFormat({ weekday }).format(dateOf(day));

/** @param {number} monday */
export function weekText(monday) {
  const [first, last] = [dateOf(monday), dateOf(addDays(monday, 6))];
  const year = last.getFullYear() < dateOf(today()).getFullYear() ? 'numeric' : undefined;
  return dateFormat({ day: 'numeric', month: 'short', year }).formatRange(first, last);
}

/** @param {number[]} profiles */
export const namesOf = (profiles) => list(profiles.map((profile) => labelOf(ledger.person(profile))));

/** @param {import('#wasm').Cup} cup */
export const leadersOf = ({ table }) => table.filter(({ place }) => place === 1).map(({ person }) => person);

/**
 * How a week went for someone who had only par to play against.
 * @param {import('#wasm').CupRow} row
 */
export function formText({ days }) {
  const played = days.flatMap((day) => (day?.hasPar ? day : []));
  if (!played.length) return t('cup.daysPlayed', { n: days.filter(Boolean).length });
  return t('cup.form', { played: played.length, over: played.filter(({ mark }) => mark > LEVEL_MARK).length });
}

/**
 * For a week that is over, but not final.
 * @param {import('#wasm').Cup} cup
 */
export const undecidedText = ({ state, missing }) =>
  state === 'waiting' ? t('cup.waiting', { names: namesOf(missing) }) : t('cup.scraps');
