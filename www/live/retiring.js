// What becomes of a secret that has been replaced.

import { Mailbag } from '#wasm';
import { readCache, writeCache } from './cache.js';
import { dateAfter } from './connection.js';
import { Keys } from './keys.js';
import { redial } from './redial.js';

/** Keeps a request within what the strictest relays take. */
const IDS_A_DELETION = 40;
/** Each reads all of the old messages. */
const TRIES_A_VISIT = 4;

/**
 * Leaves a notice, without which the other phones would refill the relay, and asks it to delete all else.
 * @param {import('./connection.js').Connection} connection
 * @param {Keys} keys
 * @param {number} failures
 * @returns Whether it agreed.
 */
async function clearOut(connection, keys, failures) {
  const notice = Mailbag.closingNotice();
  /** @type {Map<string, import('./connection.js').Message>} */
  const stored = new Map();
  await connection.askAll({}, (message) => stored.set(message.id, message));
  const newest = [...stored.values()].reduce((latest, { date }) => Math.max(latest, date), 0);
  const date = dateAfter(newest, failures);
  const ids = [...stored.values()].filter(({ text }) => text !== notice).map(({ id }) => id);
  if (ids.length === stored.size) {
    await connection.publish(keys.seal(notice, { slot: 'notice', shelf: 'recent', date }));
    const kept = await connection.ask({ '#d': [keys.label('notice')] }, () => {});
    if (!kept.length) return false;
  }
  while (ids.length) {
    if (!(await connection.publish(keys.deletion(ids.splice(0, IDS_A_DELETION), date)))) return false;
  }
  return true;
}

/**
 * Goes on until the relay has agreed, in this visit or a later one.
 * @param {import('#wasm').Secret} secret
 * @param {string} url
 * @param {{isPlaying: () => boolean, signal: AbortSignal}} host
 */
export async function retire(secret, url, host) {
  const keys = new Keys(secret);
  if ((await readCache(keys.author, 'cleared')).has(url)) return;
  let failures = 0;
  await redial(url, keys, host, async (connection) => {
    const isCleared = await clearOut(connection, keys, failures++);
    if (isCleared) await writeCache(keys.author, [['cleared', url, true]]);
    return isCleared || failures >= TRIES_A_VISIT;
  });
}
