// What a player can say about who is who. A name is only a label, and never joins anyone.

import { ledger } from './ledger.js';

/** @typedef {import('./ledger.js').Person} Person */

/**
 * Someone new who plays on this phone.
 * @param {string} name
 */
export const addPerson = (name) => ledger.known(ledger.change((core) => core.addPerson(name)));

/**
 * For someone who plays elsewhere, this is a nickname that stays on this phone.
 * @param {Person} person
 * @param {string} name
 */
export const rename = (person, name) => ledger.change((core) => core.rename(person.id, name));

/**
 * Only for someone who plays on this phone.
 * @param {Person} person
 * @param {import('#wasm').Face} face
 */
export const pickFace = (person, { figure, colour }) =>
  ledger.change((core) => core.pickFace(person.id, figure, colour));

/**
 * Says that two people are one, or are not.
 * @param {Person} one
 * @param {Person} other
 * @param {boolean} isSame
 */
export const relate = (one, other, isSame) => ledger.change((core) => core.relate(one.id, other.id, isSame));

/**
 * Makes a profile a person of its own again.
 * @param {number} profile
 */
export const separate = (profile) => ledger.change((core) => core.separate(profile));

/**
 * @param {Person} person
 * @param {boolean} isHidden
 */
export const setHidden = (person, isHidden) => ledger.change((core) => core.setHidden(person.id, isHidden));

/**
 * The people on the board who go by a name, here or on their own phones.
 * @param {string} name
 */
export const named = (name) => Array.from(ledger.core.named(name), (id) => ledger.known(id));

/** The pairs who share a name, and of whom nobody has yet said whether they are one person. */
export const namesakes = () => ledger.core.namesakes().map((pair) => pair.map((id) => ledger.known(id)));

/** @param {Person} person */
export const profilesOf = (person) => ledger.core.profilesOf(person.id);
