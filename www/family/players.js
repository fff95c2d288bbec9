// Who is playing on this phone.

import { ledger } from './ledger.js';
import { membership } from './membership.js';
import { relate } from './people.js';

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
 * Says that whoever is playing is this person. What they have played here already becomes that person's.
 * @param {Person} person
 */
export function become(person) {
  if (!me().isInUse) switchTo(person);
  else if (person !== me()) relate(me(), person, true);
}

/** Nobody is here but an unnamed player, who is in no family. */
export const isOnlyTried = () => !membership() && listedPeople().every((person) => person === me() && !person.name);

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
