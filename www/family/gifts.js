// Gifts that this phone has unwrapped.

import { ledger } from './ledger.js';
import { me } from './players.js';

/**
 * @typedef {object} Gift
 * @property {number} id
 * @property {number} giver A profile.
 * @property {number} wrapping
 * @property {string} name Whom it is for.
 * @property {string} from
 * @property {string} note
 * @property {number} [recipient] The profile that is carrying it into the installed app.
 */

/**
 * The player's, the latest first, each with the key of the result whose game came with it.
 * @returns {(Gift & {game: string})[]}
 */
export function myGifts() {
  const own = [...ledger.gifts.rows.values()].filter(({ value }) => ledger.person(value.profile) === me());
  return own
    .sort((a, b) => b.stamp - a.stamp)
    .map(({ key, value }) => /** @type {any} */ ({ ...value, id: Number(key) }));
}
