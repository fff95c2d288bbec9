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
 */

/**
 * The latest that the player has been given, with the key of the result whose game came with it.
 * @returns {(Gift & {game: string}) | undefined}
 */
export function myGift() {
  const own = [...ledger.gifts.rows.values()].filter(({ value }) => ledger.person(value.profile) === me());
  const [latest] = own.sort((a, b) => b.stamp - a.stamp);
  return latest && /** @type {any} */ ({ ...latest.value, id: Number(latest.key) });
}
