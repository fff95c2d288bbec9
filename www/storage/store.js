// Keeps tables in localStorage, and the same text in IndexedDB: Chromium writes localStorage to disk
// up to a minute late. Either copy rebuilds the other.

import { readShelf, transact, unlessSlow } from './database.js';
import { BESIDE_NEWER, isAheadOf, PREFIX, parseKey, readPage, writePage } from './pages.js';

/** @typedef {import('./table.js').Table<any>} AnyTable */
/** @typedef {import('./tables.js').Tables} Tables */
/** @typedef {import('./database.js').Store<'readwrite'>} JournalStore */

/** After this the app starts without the journal, and merges it whenever it comes. */
const JOURNAL_WAIT_MS = 1000;

/** Fires `change` when rows arrive from elsewhere, `unsaved` when neither store takes a write, and `damaged` or `newer` on such data. */
export const storeEvents = new EventTarget();
const tell = (/** @type {string} */ type) => storeEvents.dispatchEvent(new Event(type));

/** @type {Tables} */
let tables;
/** The latest sound text under each key, which need not be read again. @type {Map<string, unknown>} */
const known = new Map();
/** Keys that wait for the journal's next transaction. @type {Set<string>} */
const queued = new Set();
/** Resolves once the journal is up to date, to whether it is. @type {Promise<boolean> | undefined} */
let journalling;
/** Carries to other tabs what localStorage has no room for. @type {BroadcastChannel} */
let otherTabs;
/** @type {Promise<void>} */
let journalMerged;
let isMerged = false;

export const whenJournalMerged = () => journalMerged;
export const isJournalMerged = () => isMerged;

/** @param {string} key */
function tableAt(key) {
  const { name, isNew } = parseKey(key);
  return isNew ? tables.findOrMake(name) : tables.find(name);
}

/**
 * @param {string} key
 * @param {unknown} text
 */
function absorb(key, text) {
  const table = tableAt(key);
  if (!table || text === null || text === undefined || text === known.get(key)) return 'sound';
  const state = readPage(table, key, text);
  if (state === 'sound') known.set(key, text);
  return state;
}

const asideKey = (/** @type {string} */ key) => `${PREFIX}aside:${Date.now()}:${key.replace(PREFIX, '')}`;
const textOf = (/** @type {string} */ key) => writePage(/** @type {AnyTable} */ (tableAt(key)), key);

/**
 * Merges what one store holds under a key, then writes the page there.
 * @param {string} key
 * @param {unknown} stored
 * @param {(key: string, value: any) => void} put Throws if it cannot, so nothing unreadable is overwritten unsaved.
 */
function reconcile(key, stored, put) {
  const revision = tableAt(key)?.revision;
  const state = absorb(key, stored);
  if (tableAt(key)?.revision !== revision) setTimeout(tell, 0, 'change');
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
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {JournalStore} store
 * @param {string} key
 */
async function writeToJournal(store, key) {
  /** @type {Map<string, unknown>} */
  const writes = new Map();
  reconcile(key, await store.get(key), (name, value) => writes.set(name, value));
  // In turn, so that a damaged text is overwritten only once it has been set aside.
  for (const [name, value] of writes) await store.put(value, name);
}

/** @param {JournalStore} store */
function writeQueued(store) {
  const keys = [...queued];
  queued.clear();
  return Promise.all(keys.map((key) => writeToJournal(store, key)));
}

/** One transaction at a time takes every waiting key, so a slow disk never builds a backlog. */
async function writeJournal() {
  try {
    while (queued.size) await transact('journal', 'readwrite', writeQueued);
    return true;
  } catch {
    // The next start mends the journal from localStorage.
    return false;
  } finally {
    journalling = undefined;
  }
}

/** @param {string} key */
async function save(key) {
  const isSaved = saveLocally(key);
  queued.add(key);
  journalling ??= writeJournal();
  if (isSaved) return;
  otherTabs.postMessage([key, textOf(key)]);
  if (!(await unlessSlow(journalling))) tell('unsaved');
}

/** @returns {Map<string, unknown>} */
function readLocalStorage() {
  try {
    const keys = Object.keys(localStorage).filter(tableAt);
    return new Map(keys.map((key) => [key, localStorage.getItem(key)]));
  } catch {
    return new Map();
  }
}

/** @returns {Promise<Map<string, unknown>>} Empty if it cannot be read. */
const readJournal = () => readShelf('journal').catch(() => new Map());

function followOtherTabs() {
  addEventListener('storage', ({ key, newValue }) => {
    const table = key && tableAt(key);
    if (!key || !table) return;
    // Two tabs can write one page at once. Each then sees the other's text and writes the union.
    if (absorb(key, newValue) === 'sound' && newValue !== null && isAheadOf(table, key, newValue)) {
      saveLocally(key.split('~')[0]);
    }
    tell('change');
  });
  otherTabs = new BroadcastChannel(PREFIX);
  otherTabs.onmessage = ({ data: [key, text] }) => {
    absorb(key, text);
    tell('change');
  };
}

/**
 * Reads both stores into the tables, mends whichever is behind, and from then on stores each change.
 * @param {Tables} ours
 */
export async function openStore(ours) {
  tables = ours;
  tables.saveWith((page) => save(PREFIX + page));
  const journalled = readJournal();
  const local = readLocalStorage();
  const unsound = new Set([...local].filter(([key, text]) => absorb(key, text) !== 'sound').map(([key]) => key));
  followOtherTabs();
  journalMerged = journalled.then((entries) => {
    for (const [key, text] of entries) absorb(key, text);
    for (const key of new Set([...local.keys(), ...entries.keys()])) {
      if (tableAt(key) && (unsound.has(key) || local.get(key) !== entries.get(key))) save(key.split('~')[0]);
    }
    isMerged = true;
    tell('change');
  });
  await unlessSlow(journalMerged, JOURNAL_WAIT_MS);
}

/** Takes in what other tabs wrote while this one slept: a frozen page hears no events. */
export async function rereadStore() {
  for (const [key, text] of readLocalStorage()) absorb(key, text);
  tell('change');
  for (const [key, text] of await readJournal()) absorb(key, text);
  tell('change');
}

/**
 * Keeps something that cannot be used, in case it can be mended.
 * @param {string} name
 * @param {string} text
 */
export function setAside(name, text) {
  const key = asideKey(name);
  const journalled = transact('journal', 'readwrite', (store) => store.put(text, key));
  try {
    localStorage.setItem(key, text);
    journalled.catch(() => {});
  } catch {
    journalled.catch(() => tell('unsaved'));
  }
}
