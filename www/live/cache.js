// The family's messages and what each relay holds, kept between visits. Losing them costs only a full reading.

import { openDB } from 'idb';
import { unlessSlow } from '../storage/database.js';

/** @typedef {'sheet' | 'relay' | 'cleared'} Kind */

/** Named for the version of the messages, so that a later one reads the relays afresh. */
const STORE = 'version 1';

/**
 * A failure is ignored.
 * @template Answer
 * @param {(database: import('idb').IDBPDatabase) => Promise<Answer>} work
 */
function withCache(work) {
  const opened = openDB('snowstack-live', 1, { upgrade: (created) => created.createObjectStore(STORE) });
  return unlessSlow(opened.then((database) => work(database).finally(() => database.close())));
}

/**
 * @param {string} family Its public key.
 * @param {Kind} kind
 * @returns {Promise<Map<string, any>>}
 */
export async function readCache(family, kind) {
  const range = IDBKeyRange.bound([kind, family], [kind, family, []]);
  return new Map(await withCache((database) => database.getAll(STORE, range)));
}

/**
 * All or nothing.
 * @param {string} family
 * @param {[kind: Kind, name: string, value: unknown][]} entries
 */
export function writeCache(family, entries) {
  return withCache((database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    return Promise.all([done, ...entries.map(([kind, name, value]) => store.put([name, value], [kind, family, name]))]);
  });
}

/** @param {string} family */
export function forgetOtherFamilies(family) {
  const others = ['sheet', 'relay'].flatMap((kind) => [
    IDBKeyRange.bound([kind], [kind, family]),
    IDBKeyRange.bound([kind, family, []], [kind, []]),
  ]);
  return withCache((database) => Promise.all(others.map((range) => database.delete(STORE, range))));
}
