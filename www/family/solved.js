// The days whose puzzle a person has solved.

import { ledger } from './ledger.js';

/** @param {import('./ledger.js').Person} person */
export const solvedDays = (person) => [...ledger.core.solvedDays(person.id)];

/**
 * @param {import('./ledger.js').Person} person
 * @param {number} day
 */
export const hasSolved = (person, day) => solvedDays(person).includes(day);

/**
 * For whoever is playing.
 * @param {number} day
 */
export const markSolved = (day) => ledger.change((core) => core.markSolved(day));
