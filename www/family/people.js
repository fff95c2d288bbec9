// Changes to who is who. A name is only a label: nothing here joins or splits people unless that is what it is for.

import { random32 } from '../platform/random.js';
import { highest, isPresent } from './ledger.js';
import { newNote } from './notes.js';
import { nextRevision, resultKey } from './results.js';

/** @typedef {import('./ledger.js').Ledger} Ledger */
/** @typedef {import('./ledger.js').Person} Person */
/** @typedef {import('./schemas.js').Profile} Profile */

/**
 * Records the people whom the first release grouped by name, so that no later name can regroup them.
 * The stamp is 0, so that any real choice wins, even if another store brings it late.
 * @param {Ledger} ledger
 */
export function pinPeople(ledger) {
  const rows = ledger
    .everyone()
    .flatMap(({ group, profiles }) =>
      profiles.map(({ id }) => ({ key: String(id), stamp: 0, value: { person: group } })),
    );
  ledger.members.add(rows.filter(({ key }) => !ledger.members.rows.has(key)));
}

/**
 * Makes one person of each list of profiles. Every profile of anyone affected must be in one of the lists.
 * @param {Ledger} ledger
 * @param {{id: number}[][]} groups
 */
export function regroup(ledger, groups) {
  pinPeople(ledger);
  const rows = groups.flatMap((profiles) => {
    const person = profiles.reduce((lowest, { id }) => Math.min(lowest, id), Infinity);
    return profiles.map(({ id }) => newNote(ledger.members, [String(id)], { person }));
  });
  ledger.members.add(rows);
}

/**
 * @param {Ledger} ledger
 * @param {Profile[]} profiles
 * @param {Partial<Profile>} changes
 */
function change(ledger, profiles, changes) {
  pinPeople(ledger);
  ledger.players.add(profiles.map((profile) => ({ ...profile, ...changes })));
}

/** @returns {Profile} */
export function blankProfile() {
  const id = random32();
  return { id, name: '', renames: 0, removals: 0, local: true };
}

/**
 * @param {Ledger} ledger
 * @param {Profile} profile
 */
export function addPerson(ledger, profile) {
  regroup(ledger, [[profile]]);
  ledger.players.add([profile]);
  return /** @type {Person} */ (ledger.person(profile.id));
}

/**
 * @param {Ledger} ledger
 * @param {Person} person
 * @param {string} name
 */
export function rename(ledger, { profiles }, name) {
  const latest = highest(profiles, 'renames');
  // A first name must not outdate a new name that another phone has given the same person.
  change(ledger, profiles, { name, renames: latest ? nextRevision(latest) : 1 });
}

/**
 * @param {Ledger} ledger
 * @param {Person} one
 * @param {Person} other
 */
export function join(ledger, one, other) {
  for (const [person, { name }] of [
    [one, other],
    [other, one],
  ]) {
    if (person.local && !person.name && name) rename(ledger, person, name);
  }
  regroup(ledger, [[...one.profiles, ...other.profiles]]);
}

/**
 * Makes one of a person's profiles a person of its own again.
 * @param {Ledger} ledger
 * @param {Person} person
 * @param {number} profile
 */
export function separate(ledger, { profiles, removals }, profile) {
  change(ledger, profiles, { removals });
  regroup(ledger, [profiles.filter(({ id }) => id !== profile), [{ id: profile }]]);
}

/**
 * A removed person's results stay stored but unseen, which is what keeps the next link from bringing them back.
 * @param {Ledger} ledger
 * @param {Person} person
 * @param {boolean} present
 */
export function setPresent(ledger, person, present) {
  if (isPresent(person) !== present) change(ledger, person.profiles, { removals: person.removals + 1 });
}

/**
 * Makes a person one of this phone's players, under the name that they have now.
 * @param {Ledger} ledger
 * @param {Person} person
 */
export function makeLocal(ledger, { local, name, profiles }) {
  if (!local) change(ledger, profiles.filter((profile) => profile.name === name).slice(0, 1), { local: true });
}

/**
 * @param {Ledger} ledger
 * @param {import('./results.js').GameId} result
 * @param {Person} owner
 */
export function moveResult(ledger, { profile, id }, owner) {
  const revision = nextRevision(ledger.moves.rows.get(resultKey({ profile, id }))?.revision ?? 0);
  const isHome = owner.profiles.some((own) => own.id === profile);
  ledger.moves.add([{ profile, id, revision, owner: isHome ? profile : owner.id }]);
}
