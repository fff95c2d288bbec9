// Tables in which the latest value wins.

/** @typedef {import('../storage/table.js').Table<import('./schemas.js').Note>} Notes */

/**
 * The latest of the notes under some keys.
 * @param {Notes} table
 * @param {string[]} keys
 */
export function latestNote(table, keys) {
  return keys.flatMap((key) => table.rows.get(key) ?? []).sort((a, b) => b.stamp - a.stamp)[0];
}

/**
 * A note under the first key that outdates those under all of them, even if the clock has gone back.
 * @param {Notes} table
 * @param {string[]} keys
 * @param {object} value
 */
export function newNote(table, keys, value) {
  return { key: keys[0], stamp: Math.max(Date.now(), (latestNote(table, keys)?.stamp ?? 0) + 1), value };
}

/** @type {(...note: Parameters<typeof newNote>) => void} */
export const writeNote = (table, keys, value) => table.add([newNote(table, keys, value)]);

/**
 * A person's notes may lie under any of their profiles.
 * @param {import('./ledger.js').Person} person
 */
export const noteKeys = (person) => [person, ...person.profiles].map(({ id }) => String(id));
