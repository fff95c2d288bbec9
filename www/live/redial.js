// Connects to a relay whenever the app is on screen, and tries again when that fails.

import { partOf, pause } from '../platform/lifetime.js';
import { Connection, RelayFault } from './connection.js';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
const AFTER_A_FLOOD_MS = 2 * 60_000;
/** A connection that lasted this long was a good one. */
const STEADY_MS = 30_000;

/**
 * @param {string} url
 * @param {import('./keys.js').Keys} keys
 * @param {{isPlaying: () => boolean, signal: AbortSignal, onFault?: () => void}} host
 * @param {(connection: Connection) => Promise<boolean | void>} work Resolves to true when there is no more to do.
 */
export async function redial(url, keys, { isPlaying, signal, onFault }, work) {
  let wait = FIRST_WAIT_MS;
  while (!signal.aborted) {
    // Each of these ends a connection, or the wait for the next one.
    const attempt = partOf(signal);
    const end = () => attempt.abort();
    document.addEventListener('visibilitychange', end, { signal: attempt.signal });
    for (const type of ['online', 'offline']) addEventListener(type, end, { signal: attempt.signal });
    if (document.hidden) {
      await pause(LONGEST_WAIT_MS, attempt.signal);
    } else {
      const connection = new Connection(url, keys, { isPlaying, signal: attempt.signal });
      const openedAt = performance.now();
      if (await isDoneWith(connection, work)) return end();
      if (attempt.signal.aborted || performance.now() - openedAt > STEADY_MS) wait = FIRST_WAIT_MS;
      if (!attempt.signal.aborted) onFault?.();
      await pause(connection.isFlooded ? AFTER_A_FLOOD_MS : wait, attempt.signal);
      wait = Math.min(2 * wait, LONGEST_WAIT_MS);
    }
    end();
  }
}

/**
 * @param {Connection} connection
 * @param {(connection: Connection) => Promise<boolean | void>} work
 */
async function isDoneWith(connection, work) {
  try {
    await connection.open();
    return await work(connection);
  } catch (error) {
    if (!(error instanceof RelayFault)) throw error;
    return false;
  } finally {
    connection.close();
  }
}
