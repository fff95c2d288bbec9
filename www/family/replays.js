// The replays of results, in IndexedDB under the result's key. Only a proven result's is handed out: when a game has
// gone further on another phone, the replay that is here ends differently.

import { readShelf, transact, unlessSlow } from '../storage/database.js';
import { ledger } from './ledger.js';
import { findResult } from './results.js';

/** Those added in this visit, which stay watchable even if the database fails. @type {Map<string, string>} */
const fresh = new Map();

/**
 * Resolves once they are on disk, or cannot be.
 * @param {import('#wasm').KeyedReplay[]} replays
 */
export function keepReplays(replays) {
  for (const { key, replay } of replays) fresh.set(key, replay);
  const stored = transact('replays', 'readwrite', async (store) => {
    await Promise.all(replays.map(({ key, replay }) => store.put(replay, key)));
    const keys = (await store.getAllKeys()).map(String);
    await Promise.all(ledger.core.surplusReplays(keys).map((key) => store.delete(key)));
  });
  return unlessSlow(stored);
}

/**
 * @param {string} key
 * @returns {Promise<string | undefined>}
 */
export async function replayOf(key) {
  if (!findResult(key)?.proven) return undefined;
  return fresh.get(key) ?? unlessSlow(transact('replays', 'readonly', (store) => store.get(key)));
}

/** @returns {Promise<{replays: Map<string, string>, complete: boolean}>} Not complete if the database did not answer. */
export async function allReplays() {
  const stored = await unlessSlow(readShelf('replays'));
  /** @type {Map<string, string>} */
  const replays = new Map();
  for (const [key, replay] of [...(stored ?? []), ...fresh]) {
    if (typeof replay === 'string' && findResult(key)?.proven) replays.set(key, replay);
  }
  return { replays, complete: Boolean(stored) };
}
