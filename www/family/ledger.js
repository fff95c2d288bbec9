// The ledger of src/family/, with its people as objects that can be compared by identity.

import { Ledger as Core } from '#wasm';
import { saveChanges } from '../storage/store.js';
import { cleanNote } from './gift-note.js';
import { nameKey, storableName } from './names.js';

/** @typedef {import('#wasm').ShownPerson & {key: string}} Person `key` is the same for every spelling of the name. */

/** @type {import('#wasm').Spelling} */
export const SPELLING = { key: nameKey, cleanName: storableName, cleanNote };

/** @param {import('#wasm').GameId} game */
export const resultKey = ({ profile, id }) => `${profile}-${id}`;

export class Ledger {
  #core;
  #onChange;
  #revision = -1;
  /** By their text, so that a person stays the same object for as long as nothing about them changes. @type {Map<string, Person>} */
  #known = new Map();
  /** @type {{all: Person[], byProfile: Map<number, Person>, me: Person} | undefined} */
  #people;

  /** @param {{core?: Core, onChange?: () => void}} [parts] */
  constructor({ core, onChange } = {}) {
    this.#core = core;
    this.#onChange = onChange;
  }

  /** For asking. Whatever changes it goes through `change`. It cannot be had before the wasm has started. */
  get core() {
    this.#core ??= new Core(SPELLING);
    return this.#core;
  }

  /**
   * @template Answer
   * @param {(core: Core) => Answer} deed
   */
  change(deed) {
    const answer = deed(this.core);
    this.#onChange?.();
    return answer;
  }

  /** One that is in no store, on which to try changes. */
  copy() {
    return new Ledger({ core: this.core.copy() });
  }

  /** Hidden people and placeholders too. */
  everyone() {
    return this.#current().all;
  }

  /** Those who are shown on the board. */
  listed() {
    return this.everyone().filter(({ isHidden, isInUse }) => isInUse && !isHidden);
  }

  /** @param {number} profile */
  person(profile) {
    return this.#current().byProfile.get(profile);
  }

  /**
   * For a profile that the ledger itself has named.
   * @param {number} profile
   */
  known(profile) {
    return /** @type {Person} */ (this.person(profile));
  }

  me() {
    return this.#current().me;
  }

  /** @param {import('#wasm').GameId} game */
  ownerOf(game) {
    return this.person(this.core.owningProfile(resultKey(game)));
  }

  #current() {
    const revision = this.core.revision();
    if (this.#people && revision === this.#revision) return this.#people;
    const earlier = this.#known;
    this.#known = new Map();
    /** @param {import('#wasm').ShownPerson} shown */
    const intern = (shown) => {
      const text = JSON.stringify(shown);
      const person = this.#known.get(text) ?? earlier.get(text) ?? { ...shown, key: nameKey(shown.name) };
      this.#known.set(text, person);
      return person;
    };
    const all = this.core.everyone().map(intern);
    const byProfile = new Map(all.flatMap((person) => person.profiles.map((profile) => [profile, person])));
    this.#people = { all, byProfile, me: intern(this.core.me()) };
    this.#revision = revision;
    return this.#people;
  }
}

/** This phone's. */
export const ledger = new Ledger({ onChange: saveChanges });
