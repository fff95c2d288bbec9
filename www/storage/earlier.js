// Clears away what an earlier version stored, once all of it is in the current pages.

import { transact } from './database.js';
import { asText, putAside } from './local.js';

/** @typedef {import('./local.js').Entries} Entries */

/**
 * A key stays if its text is no longer one that was migrated, since an old tab has written it again, or if it is damaged
 * and cannot be set aside.
 * @param {Entries} migrated A key may come once from each store.
 * @param {string[]} damaged
 */
export async function retire(migrated, damaged) {
  /** @type {Map<string, Set<string>>} */
  const texts = new Map();
  for (const [key, value] of migrated) {
    const known = texts.get(key) ?? new Set();
    if (known.has(asText(value)) || (damaged.includes(key) && !(await putAside(key, value)))) continue;
    texts.set(key, known.add(asText(value)));
  }
  try {
    for (const [key, known] of texts) if (known.has(asText(localStorage.getItem(key)))) localStorage.removeItem(key);
  } catch {
    // A store that is blocked has nothing to clear.
  }
  const cleared = transact('journal', 'readwrite', async (store) => {
    for (const [key, known] of texts) if (known.has(asText(await store.get(key)))) await store.delete(key);
  });
  // What stays is migrated again at the next start, which changes nothing.
  await cleared.catch(() => {});
}
