// The replays of results, in IndexedDB under the result's key.

import { readShelf, transact, unlessSlow } from '../storage/database.js';
import { ledger } from './ledger.js';
import { byMerit } from './ranking.js';
import { isOfRankedMode, resultKey } from './results.js';

const BEST_KEPT = 10;
const LATEST_KEPT = 50;

/** Those added in this visit, which stay watchable even if the database fails. @type {Map<string, string>} */
const fresh = new Map();

/**
 * Of the keys that have a replay, those that are neither among a person's best in a mode nor among the latest.
 * A replay whose result or mode is unknown stays: the result may yet be recovered, or the app updated.
 * @param {import('./ledger.js').Ledger} from
 * @param {string[]} keys
 */
export function surplusReplays(from, keys) {
  const results = keys.flatMap((key) => from.results.rows.get(key) ?? []).filter(isOfRankedMode);
  const live = results.filter(({ removed }) => !removed);
  const kept = new Set(live.sort((a, b) => b.id - a.id).slice(0, LATEST_KEPT));
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const result of live.sort(byMerit)) {
    const group = `${from.ownerOf(result)?.id} ${result.mode}`;
    const count = counts.get(group) ?? 0;
    counts.set(group, count + 1);
    if (count < BEST_KEPT) kept.add(result);
  }
  return results.filter((result) => !kept.has(result)).map(resultKey);
}

/**
 * Resolves once they are on disk, or cannot be.
 * @param {[key: string, replay: string][]} replays
 */
export function keepReplays(replays) {
  for (const [key, replay] of replays) fresh.set(key, replay);
  const stored = transact('replays', 'readwrite', async (store) => {
    await Promise.all(replays.map(([key, replay]) => store.put(replay, key)));
    const keys = (await store.getAllKeys()).map(String);
    await Promise.all(surplusReplays(ledger, keys).map((key) => store.delete(key)));
  });
  return unlessSlow(stored);
}

/**
 * @param {string} key
 * @returns {Promise<string | undefined>}
 */
export async function replayOf(key) {
  return fresh.get(key) ?? unlessSlow(transact('replays', 'readonly', (store) => store.get(key)));
}

/** @returns {Promise<{replays: Map<string, string>, complete: boolean}>} Not complete if the database did not answer. */
export async function allReplays() {
  const stored = await unlessSlow(readShelf('replays'));
  const sound = /** @type {[string, string][]} */ (
    [...(stored ?? [])].filter(([, replay]) => typeof replay === 'string')
  );
  return { replays: new Map([...sound, ...fresh]), complete: Boolean(stored) };
}
