// Keeps the ledger's pages in localStorage, and the same text in IndexedDB: Chromium writes localStorage to disk
// up to a minute late. Either copy rebuilds the other.

import { kindOfKey } from '#wasm';
import { readShelf, transact, unlessSlow } from './database.js';
import { inMigrationOrder, retire, retireDraft, takeEarlier } from './earlier.js';
import { asideKey, asText, PREFIX, putAside, readLocalStorage } from './local.js';

/** @typedef {import('./local.js').Entries} Entries */
/** @typedef {import('./database.js').Store<'readwrite'>} JournalStore */

/** After this the app starts without the journal, and merges it whenever it comes. */
const JOURNAL_WAIT_MS = 1000;
/** Added to a key that a newer version has taken, so that both versions keep their data. */
const BESIDE_NEWER = '~2';

/**
 * Fires `change` when rows arrive from elsewhere, `saved` when this tab has changed some, `unsaved` when neither store takes
 * a write, and `damaged` or `newer` on such data.
 */
export const storeEvents = new EventTarget();
const tell = (/** @type {string} */ type) => storeEvents.dispatchEvent(new Event(type));

/** @type {import('#wasm').Ledger} */
let ledger;
/** The latest sound text under each key, which need not be read again. @type {Map<string, unknown>} */
const known = new Map();
/** What this tab last gave the journal. By the next save `known` has moved on. @type {Map<string, unknown>} */
const journalledHere = new Map();
/** Keys that wait for the journal's next transaction. @type {Set<string>} */
const queued = new Set();
/** Pages whose latest text localStorage did not take. @type {Set<string>} */
const refusedLocally = new Set();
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
  const isKnown = text === known.get(key) || text === journalledHere.get(key);
  if (isKnown || text === null || text === undefined || !isCurrent(key)) return 'sound';
  const health = ledger.loadPage(pageAt(key), asText(text));
  if (health === 'sound') known.set(key, text);
  return health;
}

/**
 * Merges what one store holds under a key, then writes the page there.
 * @param {string} key
 * @param {unknown} stored
 * @param {(key: string, value: any) => void} put Throws if it cannot, so nothing unreadable is overwritten unsaved.
 * @returns False if a newer version has the key.
 */
function reconcile(key, stored, put) {
  const revision = ledger.revision();
  const health = absorb(key, stored);
  if (ledger.revision() !== revision) setTimeout(announceArrival);
  if (health !== 'sound') tell(health);
  if (health === 'newer' && key === pageAt(key)) return false;
  if (health !== 'sound') put(asideKey(key), stored);
  const text = ledger.writePage(pageAt(key));
  known.set(key, text);
  if (text !== stored) put(key, text);
  return true;
}

/** Rows that arrive can end a saved game, or belong on another page. */
export function announceArrival() {
  saveChanges();
  tell('change');
}

/** @param {string} key */
function saveLocally(key) {
  /** @param {string} place */
  const writeAt = (place) =>
    reconcile(place, localStorage.getItem(place), (name, value) => localStorage.setItem(name, value));
  try {
    if (!writeAt(key)) writeAt(key + BESIDE_NEWER);
    refusedLocally.delete(key);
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
  /** @param {string} place */
  const writeAt = async (place) => reconcile(place, await store.get(place), (name, value) => writes.set(name, value));
  if (!(await writeAt(key))) await writeAt(key + BESIDE_NEWER);
  // In turn, so that a damaged text is overwritten only once it has been set aside.
  for (const [name, value] of writes) await store.put(value, name);
  if (writes.has(key)) journalledHere.set(key, writes.get(key));
}

/** One transaction at a time takes every waiting key, so a slow disk never builds a backlog. */
async function writeJournal() {
  /** @type {string[]} */
  let keys = [];
  /** @param {JournalStore} store */
  function writeQueued(store) {
    keys = [...queued];
    queued.clear();
    return Promise.all(keys.map((key) => writeToJournal(store, key)));
  }
  try {
    while (queued.size) await transact('journal', 'readwrite', writeQueued);
    return true;
  } catch {
    // They go with the next write, which could otherwise drop a saved game whose result is not there.
    for (const key of keys) queued.add(key);
    return false;
  } finally {
    journalling = undefined;
  }
}

/** Resolves once the journal has answered, to whether it is up to date. */
function flushJournal() {
  if (queued.size) journalling ??= writeJournal();
  return journalling ?? Promise.resolve(true);
}

/** False if a restart would lose something. */
export const isAllStored = async () => !refusedLocally.size || Boolean(await unlessSlow(flushJournal()));

/**
 * @param {Iterable<string>} keys
 * @returns {{isLocal: boolean, journalled: Promise<boolean>}} Whether each store has taken them all.
 */
function save(keys) {
  let isLocal = true;
  for (const key of keys) {
    // Once one page has no room, a later one that fits could drop a saved game whose result is not there.
    isLocal &&= saveLocally(key);
    queued.add(key);
    if (isLocal) continue;
    refusedLocally.add(key);
    otherTabs.postMessage([key, ledger.writePage(key)]);
  }
  const journalled = flushJournal();
  if (!isLocal) warnUnlessStored();
  return { isLocal, journalled };
}

async function warnUnlessStored() {
  if (!(await isAllStored())) tell('unsaved');
}

/** Stores whatever has changed in the ledger. */
export function saveChanges() {
  const keys = ledger.takeUnsaved();
  if (!keys.length) return;
  save(keys);
  tell('saved');
}

/**
 * Takes in what an earlier version stored, and clears that away once it is safe to.
 * @param {Entries} entries Of any kind, from either store.
 */
async function migrate(entries) {
  const earlier = entries.filter(([key]) => isEarlier(key));
  if (!earlier.length) return;
  const damaged = takeEarlier(ledger, earlier);
  if (damaged.length) tell('damaged');
  // Every page, not only those that changed: an earlier try at writing these rows may have failed.
  const pages = inMigrationOrder(new Set([...ledger.allPages(), ...ledger.takeUnsaved()]));
  const { isLocal, journalled } = save(pages);
  if (isLocal) retireDraft();
  // Until the journal has answered, its pages may need these to make sense. Both are then migrated together.
  if (!isMerged) return;
  const isJournalled = await journalled;
  if (!isLocal && !isJournalled) return;
  await retire(earlier, damaged, isJournalled);
  // There may be room now for what did not fit beside them.
  for (const key of pages) if (!saveLocally(key)) break;
}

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
  migrate([...readLocalStorage(isEarlier), ...journal]);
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
  const local = readLocalStorage(isCurrent);
  const unsound = [...local].filter(([key, text]) => absorb(key, text) !== 'sound').map(([key]) => key);
  followOtherTabs();
  journalMerged = journalled.then((journal) => mergeJournal(journal, local, unsound));
  if (await waited) await journalMerged;
  else if (!isMerged) migrate([...readLocalStorage(isEarlier)]);
}

/** Takes in what other tabs wrote while this one slept: a frozen page hears no events. */
export async function rereadStore() {
  for (const [key, text] of readLocalStorage(isCurrent)) absorb(key, text);
  tell('change');
  const journal = await readJournal();
  for (const [key, text] of journal) absorb(key, text);
  migrate([...readLocalStorage(isEarlier), ...journal]);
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
