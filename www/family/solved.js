// The days whose puzzle a person has solved.

import { ledger } from './ledger.js';
import { storedMe } from './players.js';

/** @param {import('./ledger.js').Person} person */
export const solvedDays = (person, from = ledger) => from.rowsOf(from.solved, person).map(({ day }) => day);

/**
 * @param {import('./ledger.js').Person} person
 * @param {number} day
 */
export const hasSolved = (person, day) => solvedDays(person).includes(day);

/**
 * For whoever is playing.
 * @param {number} day
 */
export const markSolved = (day, from = ledger) => from.solved.add([{ profile: storedMe(from).id, day, count: 1 }]);
