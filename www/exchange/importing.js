// What a parcel would change, and changing it.

import { addResults } from '../family/games.js';
import { Ledger, ledger } from '../family/ledger.js';
import { me, switchTo } from '../family/players.js';
import { resultKey } from '../family/schemas.js';
import { addRows } from '../storage/store.js';

/** @typedef {import('./parcel.js').Parcel} Parcel */

/** Merges into a copy, and compares. @param {Ledger} before @param {Parcel} parcel */
export function preview(before, parcel) {
  const after = new Ledger();
  after.players.add([...before.players.rows.values(), ...parcel.players]);
  after.results.add([...before.results.rows.values(), ...parcel.results]);
  const people = after.people().flatMap((person) => {
    const known = person.profiles
      .flatMap(({ id }) => before.person(id) ?? [])
      .find(({ removals }) => removals % 2 === 0);
    const results = person.results.filter((result) => before.results.rows.get(resultKey(result)) !== result);
    const isNew = !known && Boolean(person.name || results.length);
    const formerName = known && known.name !== person.name ? known.name : undefined;
    return results.length || isNew || formerName !== undefined ? [{ person, results, isNew, formerName }] : [];
  });
  const { settings = [], saves = [] } = parcel.belongings ?? {};
  const kept = new Set(after.people().flatMap(({ results }) => results.map(resultKey)));
  return {
    people,
    /** Results on this phone that a backup has as removed. */
    removals: before
      .people()
      .flatMap(({ results }) => results)
      .filter((result) => !kept.has(resultKey(result))).length,
    /** Whether any setting or saved game is newer. */
    belongings: settings.some((note) => before.settings.news(note)) || saves.some((note) => before.saves.news(note)),
  };
}

/** Resolves once all of it is stored. @param {Parcel} parcel One that `prove` has returned. */
export function accept({ players, results, games, belongings }) {
  const phoneIsNew = !me().name && !me().results.length;
  addRows(ledger.players, players);
  addRows(ledger.settings, belongings?.settings ?? []);
  addRows(ledger.saves, belongings?.saves ?? []);
  const owner = belongings && ledger.person(belongings.current);
  if (phoneIsNew && owner) switchTo(owner);
  return addResults(
    results,
    games.map((game) => [resultKey(game), game.replay]),
  );
}
