// Who is playing on this phone.

import { ledger } from './ledger.js';

/** @typedef {import('./ledger.js').Person} Person */

/** The one who is playing. There always is one, with or without a name. */
export const me = () => ledger.me();

/** The same, for a caller that is about to name them to another phone. */
export function storedMe() {
  ledger.change((core) => core.storeMe());
  return me();
}

/** @param {Person} person */
export const switchTo = (person) => ledger.change((core) => core.switchTo(person.id));

/**
 * Hands the phone to someone new. What was played before stays with whoever played it.
 * @param {string} name It may be empty.
 */
export const addPlayer = (name) => ledger.change((core) => core.addPlayer(name));

/**
 * How much a person has to lose: results, levels won, daily puzzles solved and a computer beaten.
 * @param {Person} person
 */
export const winningsOf = (person) => ledger.core.winningsOf(person.id);

export const listedPeople = () => ledger.listed();
