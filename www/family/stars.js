// The journey's stars. They are kept by profile, so that people can be joined and separated.

import { ledger } from './ledger.js';
import { storedMe } from './players.js';

/** A version that did not know of stars kept them as sections. The tag is that of src/link/sections.rs. */
export const holdsStars = (/** @type {{tag: number}} */ { tag }) => tag === 8;

/**
 * The most stars that any of a person's profiles has, by level. Levels of later versions are among them.
 * @param {import('./ledger.js').Person} person
 */
export function starsOf(person, from = ledger) {
  const rows = from.rowsOf(from.stars, person).sort((a, b) => a.count - b.count);
  return new Map(rows.map(({ level, count }) => [level, count]));
}

/** @param {import('./ledger.js').Person} person */
export const starTotal = (person, from = ledger) =>
  [...starsOf(person, from).values()].reduce((sum, count) => sum + count, 0);

/**
 * To whoever is playing. Fewer than they have changes nothing.
 * @param {number} level
 * @param {number} count
 */
export const awardStars = (level, count, from = ledger) =>
  from.stars.add([{ profile: storedMe(from).id, level, count }]);
