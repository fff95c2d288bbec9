// IndexedDB: the journal that outlives a killed browser, and the replays.

import { openDB } from 'idb';

/** @typedef {'journal' | 'replays'} Shelf */

/**
 * @template {IDBTransactionMode} Mode
 * @typedef {import('idb').IDBPObjectStore<unknown, [Shelf], Shelf, Mode>} Store
 */

/** @type {Promise<import('idb').IDBPDatabase> | undefined} */
let connection;

async function connect() {
  // No version is named, so that a database upgraded by a newer release still opens.
  const database = await openDB('snowstack', undefined, {
    upgrade(created) {
      created.createObjectStore('journal');
      created.createObjectStore('replays');
    },
    blocking: () => database.close(),
  });
  return database;
}

/**
 * Runs `work` in one transaction, and resolves once it is on disk.
 * @template T
 * @template {IDBTransactionMode} Mode
 * @param {Shelf} shelf
 * @param {Mode} mode
 * @param {(store: Store<Mode>) => Promise<T>} work Awaits each of its requests, and nothing else.
 * @returns {Promise<T>}
 */
export async function transact(shelf, mode, work) {
  const begin = async () => {
    connection ??= connect();
    return (await connection).transaction(shelf, mode, { durability: 'strict' });
  };
  const transaction = await begin().catch(() => {
    // Safari drops connections in the background, and another tab may have deleted the database.
    connection = undefined;
    return begin();
  });
  const [value] = await Promise.all([work(transaction.objectStore(shelf)), transaction.done]);
  return value;
}

/**
 * @param {Shelf} shelf
 * @returns {Promise<Map<string, unknown>>}
 */
export async function readShelf(shelf) {
  const [keys, values] = await transact(shelf, 'readonly', (store) =>
    Promise.all([store.getAllKeys(), store.getAll()]),
  );
  return new Map(keys.map((key, index) => [String(key), values[index]]));
}

/**
 * Safari can leave `indexedDB.open` unanswered, so nothing that a player waits for waits on it for ever.
 * @template T
 * @param {Promise<T>} answer
 * @param {number} patience In milliseconds.
 * @returns {Promise<T | undefined>}
 */
export const unlessSlow = (answer, patience = 4000) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, patience);
    answer.then(resolve, () => resolve(undefined)).then(() => clearTimeout(timer));
  });
