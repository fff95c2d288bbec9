// Everything this phone knows, and the people and results that follow from it.

import { Table } from '../storage/table.js';
import { nameKey } from './names.js';
import { DEVICE, PROFILES, RESULTS, SAVES, SETTINGS } from './schemas.js';

/** @typedef {import('./schemas.js').Profile} Profile */
/** @typedef {import('./schemas.js').Result} Result */

/**
 * @typedef {object} Person
 * @property {number} id One of their profiles.
 * @property {string} name
 * @property {Profile[]} profiles
 * @property {number} removals Odd while removed.
 * @property {boolean} local
 * @property {Result[]} results Those not removed.
 */

/** Every phone picks the same spelling: "Anna" before "ANNA" or "anna". @param {Profile[]} profiles */
function spelling(profiles) {
  const names = profiles.map(({ name }) => name).sort();
  return names.find((name) => name !== name.toUpperCase() && name !== name.toLowerCase()) ?? names[0];
}

/** Each removal and each return adds one to the count. @param {{removals: number}} person */
export const isPresent = ({ removals }) => removals % 2 === 0;

/** The least count, from this one up, at which a person is present. @param {number} removals */
export const reinstated = (removals) => removals + (removals % 2);

export class Ledger {
  players = new Table(PROFILES);
  results = new Table(RESULTS);
  settings = new Table(SETTINGS);
  saves = new Table(SAVES);
  device = new Table(DEVICE);
  /** @type {Table<any>[]} */
  tables = [this.players, this.results, this.settings, this.saves, this.device];

  #revision = -1;
  /** @type {Map<number, Person>} */
  #byProfile = new Map();

  /** Removed people too. */
  everyone() {
    return [...new Set(this.#group().values())];
  }

  people() {
    return this.everyone().filter(isPresent);
  }

  /** @param {number} profile */
  person(profile) {
    return this.#group().get(profile);
  }

  /** Removed people too. @param {string} name */
  named(name) {
    return this.everyone().find((person) => nameKey(person.name) === nameKey(name));
  }

  #group() {
    const revision = this.players.revision + this.results.revision;
    if (revision === this.#revision) return this.#byProfile;
    this.#revision = revision;
    this.#byProfile = new Map();

    const profiles = new Map([...this.players.rows.values()].map((profile) => [profile.id, profile]));
    for (const { profile: id } of this.results.rows.values()) {
      // A result outlives the loss of its player's name.
      if (!profiles.has(id)) profiles.set(id, { id, name: '', renames: 0, removals: 0, local: true });
    }
    /** @type {Map<string | number, Profile[]>} */
    const groups = new Map();
    for (const profile of [...profiles.values()].sort((a, b) => a.id - b.id)) {
      const key = nameKey(profile.name) || profile.id;
      if (!groups.get(key)?.push(profile)) groups.set(key, [profile]);
    }
    for (const group of groups.values()) {
      const person = {
        id: (group.find(({ local }) => local) ?? group[0]).id,
        name: spelling(group),
        profiles: group,
        removals: group.reduce((most, { removals }) => Math.max(most, removals), 0),
        local: group.some(({ local }) => local),
        results: [],
      };
      for (const { id } of group) this.#byProfile.set(id, person);
    }
    for (const result of this.results.rows.values()) {
      if (!result.removed) this.#byProfile.get(result.profile)?.results.push(result);
    }
    return this.#byProfile;
  }
}

/** This phone's. */
export const ledger = new Ledger();
