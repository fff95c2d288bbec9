// Runs the live board while it is on. The rest of this folder loads only then.

import { isSameSecret, membership } from '../family/membership.js';
import { unlessSlow } from '../storage/database.js';
import { storeEvents, whenJournalMerged } from '../storage/store.js';
import { usableRelays } from './relays.js';

/**
 * @typedef {object} Status
 * @property {'checking' | 'sent' | 'waiting' | 'unreachable'} state
 *   `sent` only while some relay has been seen to hold all that this phone has to say.
 * @property {boolean} [isCutOff] No relay can be reached.
 * @property {boolean} [isCaughtUp] A relay is connected, and all that it has is read.
 * @property {boolean} [hasSeenNewer] Some phone writes what this version cannot read.
 */

/** Fires `change` when the status may have changed. */
export const liveEvents = new EventTarget();
const announce = () => liveEvents.dispatchEvent(new Event('change'));

/** @type {{secret: import('#wasm').Secret, life: AbortController, board?: import('./board.js').Board} | undefined} */
let running;
let isPlaying = () => false;

/** Nothing while it loads, or while that of an earlier family has yet to stop. */
const currentBoard = () => (isSameSecret(running?.secret, membership()?.secret) ? running?.board : undefined);

/** @returns {Status} */
export function liveStatus() {
  if (!usableRelays().length) return { state: 'unreachable', isCutOff: true };
  return currentBoard()?.status() ?? { state: 'checking' };
}

/** Those whom this family's board names, as far as it has been read. */
export const profilesOnBoard = () => currentBoard()?.profiles() ?? [];

/**
 * The day on which they last wrote to this board, as YYYYMMDD.
 * @param {import('../family/ledger.js').Person} person
 */
export const lastHeardFrom = (person) => running?.board?.lastHeardFrom(person);

async function follow() {
  const wanted = membership()?.state === 'on' && usableRelays().length ? membership() : undefined;
  if (isSameSecret(wanted?.secret, running?.secret)) return;
  running?.life.abort();
  running = wanted && { secret: wanted.secret, life: new AbortController() };
  announce();
  const started = running;
  if (!wanted || !started) return;
  // A failed download is tried again at the next change, or when the signal returns.
  const loaded = await import('./board.js').catch(() => undefined);
  if (started !== running) return;
  if (!loaded) running = undefined;
  else started.board = await loaded.Board.open(wanted, { isPlaying, onChange: announce, signal: started.life.signal });
  announce();
}

/** @param {() => boolean} isGameRunning Heavy work waits while it is. */
export async function startLiveBoard(isGameRunning) {
  isPlaying = isGameRunning;
  // The journal may say that the board was turned off.
  await unlessSlow(whenJournalMerged());
  for (const type of ['saved', 'change']) storeEvents.addEventListener(type, follow);
  addEventListener('online', follow);
  follow();
}
