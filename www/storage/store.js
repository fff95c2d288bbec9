// Keeps the ledger's pages in localStorage, and the same text in IndexedDB: Chromium writes localStorage to disk
// up to a minute late. Either copy rebuilds the other.

import { kindOfKey } from '#wasm';
import { readShelf, transact, unlessSlow } from './database.js';
import { retire } from './earlier.js';
import { asideKey, asText, PREFIX, putAside, readLocalStorage } from './local.js';

/** @typedef {import('./local.js').Entries} Entries */
/** @typedef {import('./database.js').Store<'readwrite'>} JournalStore */

/** After this the app starts without the journal, and merges it whenever it comes. */
const JOURNAL_WAIT_MS = 1000;
/** Added to a key that a newer version has taken, so that both versions keep their data. */
const BESIDE_NEWER = '~2';

/** Fires `change` when rows arrive from elsewhere, `unsaved` when neither store takes a write, and `damaged` or `newer` on such data. */
export const storeEvents = new EventTarget();
const tell = (/** @type {string} */ type) => storeEvents.dispatchEvent(new Event(type));

/** @type {import('#wasm').Ledger} */
let ledger;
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

const pageAt = (/** @type {string} */ key) => (key.endsWith(BESIDE_NEWER) ? key.slice(0, -BESIDE_NEWER.length) : key);
const isCurrent = (/** @type {string} */ key) => kindOfKey(pageAt(key)) === 'current';
const isEarlier = (/** @type {string} */ key) => kindOfKey(key) === 'earlier';

/**
 * @param {string} key
 * @param {unknown} text
 */
function absorb(key, text) {
  if (!isCurrent(key) || text === null || text === undefined || text === known.get(key)) return 'sound';
  const health = ledger.loadPage(pageAt(key), asText(text));
  if (health === 'sound') known.set(key, text);
  return health;
}

/**
 * Merges what one store holds under a key, then writes the page there.
 * @param {string} key
 * @param {unknown} stored
 * @param {(key: string, value: any) => void} put Throws if it cannot, so nothing unreadable is overwritten unsaved.
 */
function reconcile(key, stored, put) {
  const revision = ledger.revision();
  const health = absorb(key, stored);
  if (ledger.revision() !== revision) setTimeout(announceArrival);
  if (health === 'damaged') put(asideKey(key), stored);
  if (health !== 'sound') tell(health);
  const text = ledger.writePage(key);
  known.set(key, text);
  if (text !== stored) put(health === 'newer' ? key + BESIDE_NEWER : key, text);
}

/** Rows that arrive can end a saved game, or belong on another page. */
function announceArrival() {
  saveChanges();
  tell('change');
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

/**
 * @param {Iterable<string>} keys
 * @returns {Promise<boolean>} Once the journal has answered: whether one of the stores holds them all.
 */
async function save(keys) {
  let isLocal = true;
  let isHeld = true;
  for (const key of keys) {
    // Once one page has no room, a later one that fits could drop a saved game whose result is not there.
    isLocal &&= saveLocally(key);
    if (!isLocal) otherTabs.postMessage([key, ledger.writePage(key)]);
    queued.add(key);
  }
  if (queued.size) journalling ??= writeJournal();
  const journalled = journalling ?? Promise.resolve(true);
  if (!isLocal) isHeld = Boolean(await unlessSlow(journalled));
  if (!isHeld) tell('unsaved');
  return (await journalled) || isLocal;
}

/** Stores whatever has changed in the ledger. */
export function saveChanges() {
  const keys = ledger.takeUnsaved();
  if (keys.length) save(keys);
}

/**
 * Takes in what an earlier version stored, and clears that away once it is safe to.
 * @param {Entries} entries Of any kind, from either store.
 */
async function migrate(entries) {
  const earlier = entries.filter(([key]) => isEarlier(key));
  if (!earlier.length) return;
  const damaged = ledger.migrate(
    earlier.map(([key]) => key),
    earlier.map(([, value]) => asText(value)),
  );
  if (damaged.length) tell('damaged');
  // Every page, not only those that changed: an earlier try at writing these rows may have failed.
  const pages = new Set([...ledger.allPages(), ...ledger.takeUnsaved()]);
  // Until the journal has answered, its pages may need these to make sense. Both are then migrated together.
  const isComplete = isMerged;
  if (!(await save(pages)) || !isComplete) return;
  await retire(earlier, damaged);
  // There may be room now for what did not fit beside them.
  for (const key of pages) if (!saveLocally(key)) break;
}

const readLocal = () => readLocalStorage((key) => isCurrent(key) || isEarlier(key));

/** @returns {Promise<Map<string, unknown>>} Empty if it cannot be read. */
const readJournal = () => readShelf('journal').catch(() => new Map());

function followOtherTabs() {
  addEventListener('storage', ({ key, newValue }) => {
    if (!key || newValue === null) return;
    if (isEarlier(key)) {
      migrate([[key, newValue], ...readLocalStorage(isEarlier)]);
    } else if (!isCurrent(key)) {
      return;
    } else if (absorb(key, newValue) === 'sound' && ledger.isAheadOf(pageAt(key), newValue)) {
      // Two tabs can write one page at once. Each then sees the other's text and writes the union.
      saveLocally(pageAt(key));
    }
    tell('change');
  });
  otherTabs = new BroadcastChannel(PREFIX);
  otherTabs.onmessage = ({ data: [key, text] }) => {
    absorb(key, text);
    migrate([[key, text]]);
    tell('change');
  };
}

/**
 * Mends whichever store is behind.
 * @param {Map<string, unknown>} journal
 * @param {Map<string, unknown>} local
 * @param {string[]} unsound Keys of localStorage.
 */
function mergeJournal(journal, local, unsound) {
  for (const [key, text] of journal) absorb(key, text);
  isMerged = true;
  migrate([...local, ...journal]);
  const keys = [...new Set([...local.keys(), ...journal.keys()])].filter(isCurrent);
  const differing = keys.filter((key) => local.get(key) !== journal.get(key));
  const stale = new Set([...unsound, ...differing].map(pageAt));
  // In the ledger's order, which has a game's end before the page that drops its save.
  save(new Set([...ledger.allPages().filter((key) => stale.has(key)), ...stale]));
  announceArrival();
}

/**
 * Reads both stores into the ledger. The journal is asked at once, since it may take as long as the wasm.
 * @param {Promise<import('#wasm').Ledger>} ready
 */
export async function openStore(ready) {
  const journalled = readJournal();
  const waited = unlessSlow(journalled, JOURNAL_WAIT_MS);
  ledger = await ready;
  const local = readLocal();
  const unsound = [...local].filter(([key, text]) => absorb(key, text) !== 'sound').map(([key]) => key);
  followOtherTabs();
  journalMerged = journalled.then((journal) => mergeJournal(journal, local, unsound));
  if (await waited) await journalMerged;
  else if (!isMerged) migrate([...local]);
}

/** Takes in what other tabs wrote while this one slept: a frozen page hears no events. */
export async function rereadStore() {
  const local = readLocal();
  for (const [key, text] of local) absorb(key, text);
  tell('change');
  const journal = await readJournal();
  for (const [key, text] of journal) absorb(key, text);
  migrate([...local, ...journal]);
  tell('change');
}

/**
 * Keeps something that cannot be used, in case it can be mended.
 * @param {string} name
 * @param {string} text
 */
export async function setAside(name, text) {
  if (!(await putAside(name, text))) tell('unsaved');
}
