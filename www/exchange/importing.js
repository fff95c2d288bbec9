// What a transfer would change, and changing it. The preview is the real import, made on a copy.

import { ledger } from '../family/ledger.js';
import { keepReplays } from '../family/replays.js';

/** @typedef {import('#wasm').Transfer} Transfer */

/**
 * A meeting's board, without the games that this phone has proven and can watch already.
 * @param {string} data
 * @param {Map<string, string>} replays This phone's.
 */
export const readFullBoard = (data, replays) => ledger.core.readFullBoard(data, [...replays.keys()]);

/**
 * @template Answer
 * @param {Transfer} transfer One that has been through `prove`.
 * @param {(changes: import('#wasm').Changes, after: import('../family/ledger.js').Ledger) => Answer} look
 *   The copy lasts only until this returns.
 */
export function preview(transfer, look) {
  const after = ledger.copy();
  after.change((core) => core.take(transfer));
  const answer = look(after.core.changesSince(ledger.core), after);
  after.core.free();
  return answer;
}

/**
 * Resolves once all of it is stored.
 * @param {Transfer} transfer
 * @param {number} [carrier] The profile that has brought it from the browser into the installed app.
 */
export function accept(transfer, carrier) {
  ledger.change((core) => core.take(transfer, carrier));
  return keepReplays(ledger.core.replaysToKeep(transfer));
}
