// Who is playing on this phone.

import { isJournalMerged } from '../storage/store.js';
import { isPresent, ledger } from './ledger.js';
import { latestNote, writeNote } from './notes.js';
import { addPerson, blankProfile, join, makeLocal, rename } from './people.js';

/** @typedef {import('./ledger.js').Person} Person */

/** @returns {{profile?: number, language?: string, theme?: string, remindedAt?: number}} */
export const deviceNote = (from = ledger) => latestNote(from.device, [''])?.value ?? {};

/** @param {ReturnType<typeof deviceNote>} changes */
export const noteOnDevice = (changes, from = ledger) =>
  writeNote(from.device, [''], { ...deviceNote(from), ...changes });

/** Stands in on a phone that has no player yet, and is stored once there is something to keep. @type {Person | undefined} */
let newcomer;

/** The one who is playing. There always is one, with or without a name. */
export function me(from = ledger) {
  const chosen = from.person(Number(deviceNote(from).profile));
  const player = chosen && isPresent(chosen) ? chosen : from.people().find(({ local }) => local);
  if (player) return player;
  if (!newcomer || from.person(newcomer.id)) {
    const profile = blankProfile();
    newcomer = { ...profile, group: profile.id, key: '', profiles: [profile], results: [] };
  }
  return newcomer;
}

/** The same, for a caller that is about to store something of theirs. */
export function storedMe(from = ledger) {
  const player = me(from);
  if (!from.person(player.id)) addPerson(from, player.profiles[0]);
  const note = latestNote(from.device, ['']);
  // Until the journal has answered, a first note is stamped 0, so that one that it brings late still wins.
  if (!note && !isJournalMerged()) from.device.add([{ key: '', stamp: 0, value: { profile: player.id } }]);
  else if (note?.value.profile !== player.id || (!note.stamp && isJournalMerged()))
    noteOnDevice({ profile: player.id }, from);
  return me(from);
}

/** @param {Person} person */
export function switchTo(person, from = ledger) {
  makeLocal(from, person);
  noteOnDevice({ profile: person.id }, from);
}

/**
 * Gives a player their first name. If the board has one person of that name, that is taken to be them.
 * @param {Person} player
 * @param {string} name
 * @returns {boolean} True if the two were joined, which the caller should offer to undo.
 */
export function introduce(player, name, from = ledger) {
  const [namesake, ...others] = from.named(name);
  rename(from, player, name);
  if (!namesake || others.length) return false;
  join(from, /** @type {Person} */ (from.person(player.id)), namesake);
  return true;
}

/**
 * Hands the phone to someone who has typed their name. What was played before stays with whoever played it.
 * @param {string} name
 * @returns {boolean} As `introduce`.
 */
export function addPlayer(name, from = ledger) {
  const player = isInUse(me(from), from) ? addPerson(from, blankProfile()) : storedMe(from);
  switchTo(player, from);
  return introduce(player, name, from);
}

/**
 * How much a person has to lose: results, levels won, daily puzzles solved, and sections such as a duel won.
 * @param {Person} person
 */
export const winningsOf = (person, from = ledger) =>
  person.results.length +
  from.rowsOf(from.stars, person).length +
  from.rowsOf(from.solved, person).length +
  from.rowsOf(from.sections, person).length;

/**
 * A profile with no name, result, star, solved puzzle or begun game is only a placeholder.
 * @param {Person} person
 */
export function isInUse(person, from = ledger) {
  if (person.name || winningsOf(person, from)) return true;
  const begun = [...from.games.rows.values()].filter((game) => game.begun);
  const saved = [...from.saves.rows.values()].flatMap(({ value }) => (value.replay ? [value] : []));
  return [...begun, ...saved].some(
    (game) => from.person(game.profile) === person && !from.hasEnded(/** @type {any} */ (game)),
  );
}

export const listedPeople = (from = ledger) => from.people().filter((person) => isInUse(person, from));
