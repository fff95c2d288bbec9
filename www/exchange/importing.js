// What a parcel would change, and changing it.

import { addResults, adoptSave } from '../family/games.js';
import { isPresent, Ledger, ledger, reinstated } from '../family/ledger.js';
import { findMode } from '../family/modes.js';
import { isInUse, latestNote, me, noteKeys, switchTo, writeNote } from '../family/players.js';
import { resultKey } from '../family/schemas.js';
import { addRows } from '../storage/store.js';

/** @typedef {import('./parcel.js').Parcel} Parcel */

/** A living player whose new name is that of a removed one must not vanish with it. @param {Ledger} known @param {Parcel} parcel */
const playersOf = (known, { players }) =>
  players.map((profile) => {
    const person = known.person(profile.id);
    const removals = (person && isPresent(person) && profile.name && known.named(profile.name)?.removals) || 0;
    return { ...profile, removals: Math.max(profile.removals, reinstated(removals)) };
  });

/** A backup's unfinished games, each with its mode. @param {Parcel} parcel */
const savesOf = ({ belongings }) =>
  (belongings?.saves ?? []).flatMap(({ key, value }) => {
    const mode = findMode(key.split(':')[1]);
    return mode && value.replay
      ? [{ save: /** @type {import('../family/games.js').Save} */ (value), mode: mode.id }]
      : [];
  });

/** Merges into a copy, and compares. @param {Ledger} before @param {Parcel} parcel */
export function preview(before, parcel) {
  const after = new Ledger();
  after.players.add([...before.players.rows.values(), ...playersOf(before, parcel)]);
  after.results.add([...before.results.rows.values(), ...parcel.results]);
  const people = after.people().flatMap((person) => {
    const known = person.profiles.flatMap(({ id }) => before.person(id) ?? []).find(isPresent);
    const results = person.results.filter((result) => before.results.rows.get(resultKey(result)) !== result);
    const isNew = !known && Boolean(person.name || results.length);
    const formerName = known && known.name !== person.name ? known.name : undefined;
    return results.length || isNew || formerName !== undefined ? [{ person, results, isNew, formerName }] : [];
  });
  const kept = new Set(after.people().flatMap(({ results }) => results.map(resultKey)));
  return {
    people,
    /** Results on this phone that a backup has as removed. */
    removals: before
      .people()
      .flatMap(({ results }) => results)
      .filter((result) => !kept.has(resultKey(result))).length,
    belongings: Boolean(parcel.belongings?.settings.length || savesOf(parcel).length),
  };
}

/** Resolves once all of it is stored. @param {Parcel} parcel One that `prove` has returned. */
export function accept(parcel) {
  const { results, games, belongings } = parcel;
  const phoneIsNew = !isInUse(me());
  addRows(ledger.players, playersOf(ledger, parcel));
  const stored = addResults(
    results,
    games.map((game) => [resultKey(game), game.replay]),
  );
  for (const { save, mode } of savesOf(parcel)) adoptSave(save, mode);
  // A backup fills in settings, and overrides none that were chosen on this phone.
  for (const { key, value } of [...(belongings?.settings ?? [])].sort((a, b) => b.stamp - a.stamp)) {
    const person = ledger.person(Number(key));
    if (person)
      writeNote(ledger.settings, noteKeys(person), {
        ...value,
        ...latestNote(ledger.settings, noteKeys(person))?.value,
      });
  }
  const owner = belongings && ledger.person(belongings.current);
  if (phoneIsNew && owner) switchTo(owner);
  return stored;
}
