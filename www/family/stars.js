// The journey's stars.

import { ledger } from './ledger.js';

/**
 * By level.
 * @param {import('./ledger.js').Person} person
 */
export const starsOf = (person) => new Map(ledger.core.starsOf(person.id).map(({ level, count }) => [level, count]));

/** @param {import('./ledger.js').Person} person */
export const starTotal = (person) => [...starsOf(person).values()].reduce((sum, count) => sum + count, 0);

/**
 * To whoever is playing. Fewer than they have changes nothing.
 * @param {number} level
 * @param {number} count
 */
export const awardStars = (level, count) => ledger.change((core) => core.awardStars(level, count));
