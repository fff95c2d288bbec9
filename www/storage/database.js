// IndexedDB: the journal that outlives a killed browser, and the replays.

/** @typedef {'journal' | 'replays'} Shelf */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

function connect() {
  connection ??= new Promise((resolve, reject) => {
    // No version is named, so that a database upgraded by a newer release still opens.
    const request = indexedDB.open('snowstack');
    request.onupgradeneeded = () => {
      request.result.createObjectStore('journal');
      request.result.createObjectStore('replays');
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
  return connection;
}

/**
 * Runs `work` in one transaction, and resolves once it is on disk.
 * @template T
 * @param {Shelf} shelf
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
export async function transact(shelf, mode, work) {
  const begin = async () => (await connect()).transaction(shelf, mode, { durability: 'strict' });
  const transaction = await begin().catch(() => {
    // Safari drops connections in the background, and another tab may have deleted the database.
    connection = undefined;
    return begin();
  });
  const value = work(transaction.objectStore(shelf));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(value);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @param {Shelf} shelf
 * @returns {Promise<Map<string, unknown>>}
 */
export async function readShelf(shelf) {
  const [keys, values] = await transact(shelf, 'readonly', (store) => [store.getAllKeys(), store.getAll()]);
  return new Map(keys.result.map((key, index) => [String(key), values.result[index]]));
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
