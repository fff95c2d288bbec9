// Gifts that this phone has unwrapped.

import { ledger } from './ledger.js';

/** @typedef {import('#wasm').Gift} Gift */

/** The player's, the latest first. */
export const myGifts = () => ledger.core.myGifts();

/**
 * For the player.
 * @param {import('#wasm').Transfer} transfer One that holds a gift.
 */
export const keepGift = (transfer) => ledger.change((core) => core.keepGift(transfer));
