// Keeps tables in localStorage, and the same text in IndexedDB: Chromium writes localStorage to disk
// up to a minute late. Either copy rebuilds the other.

import { readAll, transact, unlessSlow } from './database.js';
import { readRows } from './table.js';

/** @typedef {import('./table.js').Table<any>} AnyTable */

const PREFIX = 'snowstack:';
const VERSION = 1;
/** Added to a key that a newer version has taken, so that both versions keep their data. */
const BESIDE_NEWER = `~${VERSION}`;
/** After this the app starts without the journal, and merges it whenever it comes. */
const JOURNAL_WAIT_MS = 1000;

/** Fires `change` when rows arrive from elsewhere, `unsaved` when a write fails, and `damaged` or `newer` on such data. */
export const storeEvents = new EventTarget();
const tell = (/** @type {string} */ type) => storeEvents.dispatchEvent(new Event(type));

/** @type {AnyTable[]} */
let tables = [];
/** The latest sound text under each key, which need not be read again. @type {Map<string, unknown>} */
const known = new Map();
/** Keys that wait for the journal's next transaction. @type {Set<string>} */
const queued = new Set();

/** @param {string} key */
function locate(key) {
  const [, name, page] = /^snowstack:(\w+):?([^~]*)/.exec(key) ?? [];
  return { table: tables.find(({ schema }) => schema.name === name), page };
}

/** @param {string} key */
function textOf(key) {
  const { table, page } = locate(key);
  return JSON.stringify({ version: VERSION, rows: table?.written(page) });
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Merges whatever rows a stored value holds. @param {string} key @param {unknown} text @returns {'sound' | 'damaged' | 'newer'} */
function absorb(key, text) {
  const { table } = locate(key);
  if (!table || text === null || text === undefined || text === known.get(key)) return 'sound';
  if (typeof text !== 'string') return 'damaged';
  const value = parse(text);
  if (Number.isFinite(value?.version) && value.version > VERSION) return 'newer';
  // A value that was cut short still holds whole rows before the cut.
  const found = value ?? parse(`${text.slice(0, text.lastIndexOf('],['))}]]}`);
  const { rows, whole } = readRows(table.schema, found?.rows);
  table.add(rows);
  if (!whole || value?.version !== VERSION) return 'damaged';
  known.set(key, text);
  return 'sound';
}

const asideKey = (/** @type {string} */ key) => `${PREFIX}aside:${Date.now()}:${key.replace(PREFIX, '')}`;

/**
 * Merges what one store holds under a key, then writes the page there.
 * @param {string} key
 * @param {unknown} stored
 * @param {(key: string, value: any) => void} put Throws if it cannot, so nothing unreadable is overwritten unsaved.
 */
function reconcile(key, stored, put) {
  const state = absorb(key, stored);
  if (state === 'damaged') put(asideKey(key), stored);
  if (state !== 'sound') tell(state);
  const text = textOf(key);
  known.set(key, text);
  if (text !== stored) put(state === 'newer' ? key + BESIDE_NEWER : key, text);
}

/** @param {string} key */
function saveLocally(key) {
  try {
    reconcile(key, localStorage.getItem(key), (name, value) => localStorage.setItem(name, value));
  } catch {
    tell('unsaved');
  }
}

/** @param {IDBObjectStore} store */
function writeQueued(store) {
  for (const key of queued) {
    const request = store.get(key);
    request.onsuccess = () => {
      try {
        reconcile(key, request.result, (name, value) => store.put(value, name));
      } catch {
        store.transaction.abort();
      }
    };
  }
  queued.clear();
}

let journalling = false;

/** One transaction at a time takes every waiting key, so a slow disk never builds a backlog. @param {string} key */
async function journal(key) {
  queued.add(key);
  if (journalling) return;
  journalling = true;
  try {
    while (queued.size) await transact('journal', 'readwrite', writeQueued);
  } catch {
    // localStorage has it, and the next start mends the journal.
  }
  journalling = false;
}

/** @returns {Map<string, unknown>} */
function readLocalStorage() {
  try {
    const keys = Object.keys(localStorage).filter((key) => locate(key).table);
    return new Map(keys.map((key) => [key, localStorage.getItem(key)]));
  } catch {
    return new Map();
  }
}

/** Reads both stores into the tables, and mends whichever is behind. @param {AnyTable[]} ours */
export async function openStore(ours) {
  tables = ours;
  const journalled = readAll('journal');
  const local = readLocalStorage();
  const unsound = new Set([...local].filter(([key, text]) => absorb(key, text) !== 'sound').map(([key]) => key));
  const merged = journalled.then((entries) => {
    for (const [key, text] of entries) absorb(key, text);
    for (const key of new Set([...local.keys(), ...entries.keys()])) {
      if (locate(key).table && (unsound.has(key) || local.get(key) !== entries.get(key))) save(key.split('~')[0]);
    }
    tell('change');
  });
  addEventListener('storage', ({ key, newValue }) => {
    if (!key || !locate(key).table) return;
    // Two tabs can write one page at once. Each then sees the other's text and writes the union.
    if (absorb(key, newValue) === 'sound' && newValue !== null && newValue !== textOf(key))
      saveLocally(key.split('~')[0]);
    tell('change');
  });
  await unlessSlow(merged, JOURNAL_WAIT_MS);
}

/** @param {string} key */
function save(key) {
  saveLocally(key);
  journal(key);
}

/** Merges rows and stores what changed. @template Row @param {import('./table.js').Table<Row>} table @param {Row[]} rows */
export function addRows(table, rows) {
  for (const page of table.add(rows)) save(`${PREFIX}${table.schema.name}${page && ':'}${page}`);
}

/** Keeps something that cannot be used, in case it can be mended. @param {string} name @param {string} text */
export function setAside(name, text) {
  const key = asideKey(name);
  transact('journal', 'readwrite', (store) => store.put(text, key)).catch(() => {});
  try {
    localStorage.setItem(key, text);
  } catch {
    tell('unsaved');
  }
}
