// Who is playing, and changes to the list of players.

import { addRows } from '../storage/store.js';
import { isPresent, ledger, reinstated } from './ledger.js';

/** @typedef {import('./ledger.js').Person} Person */
/** @typedef {import('../storage/table.js').Table<import('./schemas.js').Note>} Notes */

/** The latest of the notes under some keys. @param {Notes} table @param {string[]} keys */
export function latestNote(table, keys) {
  return keys.flatMap((key) => table.rows.get(key) ?? []).sort((a, b) => b.stamp - a.stamp)[0];
}

/** Stores a value that outdates those under `keys`, even if the clock has gone back. @param {Notes} table @param {string[]} keys @param {object} value */
export function writeNote(table, keys, value) {
  const stamp = Math.max(Date.now(), (latestNote(table, keys)?.stamp ?? 0) + 1);
  addRows(table, [{ key: keys[0], stamp, value }]);
}

/** A person's notes may lie under any of their profiles. @param {Person} person @param {string} [ending] */
export const noteKeys = (person, ending = '') => [person, ...person.profiles].map(({ id }) => id + ending);

/** @returns {{profile?: number, language?: string, theme?: string, remindedAt?: number, lastGame?: number}} */
export const deviceNote = () => latestNote(ledger.device, [''])?.value ?? {};

/** @param {ReturnType<typeof deviceNote>} changes */
export const noteOnDevice = (changes) => writeNote(ledger.device, [''], { ...deviceNote(), ...changes });

function createProfile() {
  const [id] = crypto.getRandomValues(new Uint32Array(1));
  addRows(ledger.players, [{ id, name: '', renames: 0, removals: 0, local: true }]);
  return id;
}

/** The one who is playing. There always is one, with or without a name. @returns {Person} */
export function me() {
  const chosen = ledger.person(Number(deviceNote().profile));
  if (chosen && isPresent(chosen)) return chosen;
  const profile = ledger.people().find(({ local }) => local)?.id ?? createProfile();
  // A first note is stamped 0, so that a real one still wins if the journal brings it late.
  if (ledger.device.rows.size) noteOnDevice({ profile });
  else addRows(ledger.device, [{ key: '', stamp: 0, value: { profile } }]);
  return /** @type {Person} */ (ledger.person(profile));
}

/** @param {Person} person */
export function switchTo(person) {
  addRows(
    ledger.players,
    person.profiles.map((profile) => ({ ...profile, local: true })),
  );
  noteOnDevice({ profile: person.id });
}

/** Taking another person's name joins the two, and brings that person back if removed. @param {Person} person @param {string} name */
export function rename(person, name) {
  const profiles = [...person.profiles, ...(ledger.named(name)?.profiles ?? [])];
  const most = (/** @type {'renames' | 'removals'} */ field) =>
    profiles.reduce((top, row) => Math.max(top, row[field]), 0);
  const [renames, removals] = [most('renames') + 1, reinstated(most('removals'))];
  addRows(
    ledger.players,
    profiles.map((profile) => ({ ...profile, name, renames, removals })),
  );
}

/** Names the current player if they have no name. Otherwise adds a player, or finds one, and hands them the phone. @param {string} name */
export function addPlayer(name) {
  const person = me().name ? (ledger.named(name) ?? /** @type {Person} */ (ledger.person(createProfile()))) : me();
  if (!person.name || !isPresent(person)) rename(person, ledger.named(name)?.name ?? name);
  switchTo(/** @type {Person} */ (ledger.person(person.id)));
}

/** Their results stay stored but unseen, which is what keeps the next link from bringing them back. @param {Person} person */
export function removePlayer(person) {
  addRows(
    ledger.players,
    person.profiles.map((profile) => ({ ...profile, removals: person.removals + 1 })),
  );
}

/** A profile with no name, result or saved game is only a placeholder. @param {Person} person */
export const isInUse = (person) =>
  Boolean(person.name || person.results.length) ||
  [...ledger.saves.rows.values()].some(({ value }) => value.profile === person.id);

export const listedPeople = () => ledger.people().filter(isInUse);
