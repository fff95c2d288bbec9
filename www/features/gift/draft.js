// The gift that is being wrapped. It lasts as long as the tab, and is no part of the ledger.

/** @typedef {{name: string, note: string, wrapping: number, id?: number}} Draft */

const KEY = 'snowstack:gift-draft';

/** @type {Draft | undefined} */
let latest;

/** @returns {Draft} */
export function giftDraft() {
  try {
    latest ??= JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    // Where storage is blocked, the draft lasts until a reload.
  }
  return { name: '', note: '', wrapping: 0, ...latest };
}

/** @param {Draft} draft */
export function keepGiftDraft(draft) {
  latest = draft;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // As above.
  }
}
