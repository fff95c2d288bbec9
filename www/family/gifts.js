// Gifts that this phone has unwrapped.

import { ledger } from './ledger.js';

/** @typedef {import('#wasm').Gift} Gift */

/** The player's, the latest first. */
export const myGifts = () => ledger.core.myGifts();

/**
 * For the player.
 * @param {Gift} gift
 * @param {string} [game] The key of the game that came with it.
 */
export const keepGift = (gift, game) => ledger.change((core) => core.keepGift(gift, game));
