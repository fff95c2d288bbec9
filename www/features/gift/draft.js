// The gift that each player is wrapping. It lasts as long as the tab, and is no part of the ledger.

import { me } from '../../family/players.js';

/** @typedef {{name: string, note: string, wrapping: number, id?: number, isSent?: boolean}} Draft */

const playersKey = () => `snowstack:gift-draft:${me().id}`;

/** @type {Map<string, Draft>} */
const latest = new Map();

/** @returns {Draft} */
export function giftDraft() {
  const key = playersKey();
  let draft = latest.get(key);
  try {
    draft ??= JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    // Where storage is blocked, the draft lasts until a reload.
  }
  return { name: '', note: '', wrapping: 0, ...draft };
}

/** @param {Draft} draft */
export function keepGiftDraft(draft) {
  latest.set(playersKey(), draft);
  try {
    sessionStorage.setItem(playersKey(), JSON.stringify(draft));
  } catch {
    // As above.
  }
}
