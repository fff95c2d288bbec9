// Everything this phone knows, and the people and results that follow from it.

import { Tables } from '../storage/tables.js';
import { nameKey } from './names.js';
import { isOfRankedMode, resultKey } from './results.js';
import * as schemas from './schemas.js';

/** @typedef {import('./schemas.js').Profile} Profile */
/** @typedef {import('./results.js').Result} Result */

/**
 * One or more profiles that this phone takes for one human being.
 * @typedef {object} Person
 * @property {number} id One of their profiles: the one that new games here are played under.
 * @property {number} group What their profiles share in the `members` table.
 * @property {string} name
 * @property {string} key The same for every spelling of the name.
 * @property {Profile[]} profiles
 * @property {number} removals Odd while removed.
 * @property {boolean} local Plays on this phone.
 * @property {Result[]} results Those not removed, of the modes that this version knows.
 */

/**
 * Each removal and each return adds one to the count.
 * @param {{removals: number}} person
 */
export const isPresent = ({ removals }) => removals % 2 === 0;

/**
 * @param {Profile[]} profiles
 * @param {'renames' | 'removals'} count
 */
export const highest = (profiles, count) => profiles.reduce((most, profile) => Math.max(most, profile[count]), 0);

/**
 * The latest name, and for one of this phone's players the latest that was given here.
 * Every phone picks the same spelling of it: "Anna" before "ANNA" or "anna".
 * @param {Profile[]} profiles
 */
export function nameAmong(profiles) {
  const own = profiles.filter(({ local }) => local);
  const named = (own.length ? own : profiles).filter(({ name }) => name);
  if (named.length < 2 && profiles.length < 2) return named[0]?.name ?? '';
  const latest = highest(named, 'renames');
  const [chosen = ''] = named.flatMap(({ name, renames }) => (renames === latest ? name : [])).sort();
  const alike = profiles.filter(({ name, renames }) => renames <= latest && nameKey(name) === nameKey(chosen));
  const spellings = alike.map(({ name }) => name).sort();
  return spellings.find((name) => name !== name.toUpperCase() && name !== name.toLowerCase()) ?? spellings[0] ?? '';
}

export class Ledger extends Tables {
  players = this.make(schemas.PROFILES);
  members = this.make(schemas.MEMBERS);
  results = this.make(schemas.RESULTS);
  moves = this.make(schemas.MOVES);
  declined = this.make(schemas.DECLINED);
  tries = this.make(schemas.TRIES);
  stars = this.make(schemas.STARS);
  solved = this.make(schemas.SOLVED);
  duels = this.make(schemas.DUELS);
  gifts = this.make(schemas.GIFTS);
  news = this.make(schemas.NEWS);
  sections = this.make(schemas.SECTIONS);
  settings = this.make(schemas.SETTINGS);
  games = this.make(schemas.GAMES);
  ended = this.make(schemas.ENDED);
  saves = this.make(schemas.SAVES);
  device = this.make(schemas.DEVICE);

  #revision = -1;
  /** @type {Map<number, Person>} */
  #byProfile = new Map();

  constructor() {
    super();
    this.games.isObsolete = (game) => this.hasEnded(game);
  }

  /** One that is in no store, on which to try changes. */
  copy() {
    const copy = new Ledger();
    for (const { schema, rows } of this.all()) copy.findOrMake(schema.name).rows = new Map(rows);
    return copy;
  }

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

  /**
   * The rows of any of a person's profiles.
   * @template {{profile: number}} Row
   * @param {import('../storage/table.js').Table<Row>} table
   * @param {Person} person
   */
  rowsOf(table, { profiles }) {
    return [...table.rows.values()].filter(({ profile }) => profiles.some(({ id }) => id === profile));
  }

  /** @param {string} name */
  named(name) {
    const key = nameKey(name);
    return this.people().filter((person) => key && person.key === key);
  }

  /** @param {import('./results.js').GameId} game */
  ownerOf(game) {
    const move = this.moves.rows.size ? this.moves.rows.get(resultKey(game)) : undefined;
    return (move && this.person(move.owner)) ?? this.person(game.profile);
  }

  /** @param {import('./results.js').GameId} game */
  hasEnded(game) {
    return this.results.rows.has(resultKey(game)) || this.ended.rows.has(resultKey(game));
  }

  #group() {
    // A game is saved at every lock, which must not regroup every result.
    const revision = [this.players, this.members, this.results, this.moves].reduce(
      (sum, table) => sum + table.revision,
      this.games.rows.size,
    );
    if (revision === this.#revision) return this.#byProfile;
    this.#revision = revision;
    this.#byProfile = new Map();
    for (const [group, profiles] of this.#profilesByGroup()) {
      const own = profiles.find(({ local }) => local);
      const [name, removals] = [nameAmong(profiles), highest(profiles, 'removals')];
      const person = {
        id: (own ?? profiles[0]).id,
        group,
        name,
        key: nameKey(name),
        profiles,
        removals,
        local: Boolean(own),
        results: [],
      };
      for (const { id } of profiles) this.#byProfile.set(id, person);
    }
    for (const result of this.results.rows.values()) {
      if (!result.removed && isOfRankedMode(result)) this.ownerOf(result)?.results.push(result);
    }
    return this.#byProfile;
  }

  /** In order of id. */
  #allProfiles() {
    const byId = new Map([...this.players.rows.values()].map((profile) => [profile.id, profile]));
    for (const { profile: id } of [...this.results.rows.values(), ...this.games.rows.values()]) {
      // A game outlives the loss of its player's name.
      if (!byId.has(id)) byId.set(id, { id, name: '', renames: 0, removals: 0, local: true });
    }
    return [...byId.values()].sort((a, b) => a.id - b.id);
  }

  /** @param {Profile} profile */
  #chosenGroup(profile) {
    return this.members.rows.get(String(profile.id))?.value.person;
  }

  /** A profile with no row in `members` comes from the first release, where one name meant one person. */
  #profilesByGroup() {
    const profiles = this.#allProfiles();
    /** @type {Map<string, number>} */
    const groupsByName = new Map();
    for (const profile of profiles) {
      const chosen = this.#chosenGroup(profile);
      if (chosen !== undefined) groupsByName.set(nameKey(profile.name), chosen);
    }
    /** @type {Map<number, Profile[]>} */
    const groups = new Map();
    for (const profile of profiles) {
      const key = nameKey(profile.name);
      const groupOfNamesake = key ? groupsByName.get(key) : undefined;
      const group = this.#chosenGroup(profile) ?? groupOfNamesake ?? profile.id;
      if (!groupsByName.has(key)) groupsByName.set(key, group);
      const members = groups.get(group) ?? [];
      members.push(profile);
      groups.set(group, members);
    }
    return groups;
  }
}

/** This phone's. */
export const ledger = new Ledger();
