// Takes in what an earlier version stored, and clears it away once all of it is in the current pages.

import { transact } from './database.js';
import { asText, putAside } from './local.js';

/** @typedef {import('./local.js').Entries} Entries */

/** The one value that has no stamp, and no copy in the journal. Taken twice, it would replace a draft painted since. */
const DRAFT_KEY = 'snowstack-draft';
/** @type {unknown} */
let takenDraft;

/**
 * @param {import('#wasm').Ledger} ledger
 * @param {Entries} earlier
 * @returns The keys that are damaged.
 */
export function takeEarlier(ledger, earlier) {
  const fresh = earlier.filter(([key, value]) => key !== DRAFT_KEY || value !== takenDraft);
  const damaged = ledger.migrate(
    fresh.map(([key]) => key),
    fresh.map(([, value]) => asText(value)),
  );
  const draft = fresh.filter(([key]) => key === DRAFT_KEY).at(-1);
  if (draft && !damaged.includes(DRAFT_KEY)) takenDraft = draft[1];
  return damaged;
}

/** For when localStorage has the current pages. It cannot wait for the journal, which may never answer. */
export function retireDraft() {
  if (takenDraft) removeLocally(DRAFT_KEY, new Set([takenDraft]));
}

/**
 * Writing can stop after any page, and the next migration goes by what it finds: results must not be there without
 * their players, and names say that their profiles' groupings are stored.
 * @param {Iterable<string>} pages
 */
export function inMigrationOrder(pages) {
  /** @param {string} key */
  function rank(key) {
    if (key === 'snowstack:2:players') return -1;
    return key === 'snowstack:2:names' ? 1 : 0;
  }
  return [...pages].sort((one, other) => rank(one) - rank(other));
}

/**
 * @param {string} key
 * @param {Set<unknown>} texts It stays if it holds any other.
 */
function removeLocally(key, texts) {
  try {
    if (texts.has(localStorage.getItem(key))) localStorage.removeItem(key);
  } catch {
    // A store that is blocked has nothing to clear.
  }
}

/**
 * A key stays if its text is no longer one that was migrated, since an old tab has written it again, or if it is damaged
 * and cannot be set aside.
 * @param {Entries} migrated A key may come once from each store.
 * @param {string[]} damaged
 * @param {boolean} isJournalled Until the journal has the current pages, its earlier ones are the only durable copy.
 */
export async function retire(migrated, damaged, isJournalled) {
  /** @type {Map<string, Set<string>>} */
  const texts = new Map();
  for (const [key, value] of migrated) {
    const known = texts.get(key) ?? new Set();
    if (known.has(asText(value)) || (damaged.includes(key) && !(await putAside(key, value)))) continue;
    texts.set(key, known.add(asText(value)));
  }
  for (const [key, known] of texts) removeLocally(key, known);
  if (!isJournalled) return;
  const cleared = transact('journal', 'readwrite', async (store) => {
    for (const [key, known] of texts) if (known.has(asText(await store.get(key)))) await store.delete(key);
  });
  // What stays is migrated again at the next start, which changes nothing.
  await cleared.catch(() => {});
}
