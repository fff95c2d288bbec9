// What duels leave behind: the strongest computer that each person has beaten, and each pair's tally.

import { ledger } from './ledger.js';
import { modeOf } from './modes.js';

/** @typedef {import('#wasm').Foe} Foe */

/** What unfinished duels are saved under: against the computer or a recording, and between two people. */
export const AGAINST_DEVICE = 'duel';
export const TWO_ON_DEVICE = 'duel_two';
export const DUEL_SLOTS = [AGAINST_DEVICE, TWO_ON_DEVICE];

/**
 * The games that can be duelled are those of modern rules that last about two minutes.
 * @param {{mode: string}} result
 */
export function isDuelled(result) {
  const { limit, goal, digs } = modeOf(result);
  return limit + goal > 0 && !digs;
}

/**
 * 0 if they have beaten none.
 * @param {import('./ledger.js').Person} person
 */
export const strongestBeaten = (person) => ledger.core.strongestBeaten(person.id);

/**
 * The player's wins, then their losses.
 * @param {Foe} foe
 */
export const tallyWith = (foe) => [...ledger.core.tally(foe)];

/**
 * For the player. A draw is not counted.
 * @param {object} duel
 * @param {Foe} duel.foe
 * @param {number} duel.id The same wherever it is counted: the id of its saved game, or the seed of a live one.
 * @param {Verdict} duel.verdict
 * @param {number} duel.headStart The player's, or the foe's as a negative number.
 */
export const countDuel = ({ foe, id, verdict, headStart }) =>
  ledger.change((core) => core.countDuel(foe, id, verdict, headStart));

/** @param {Foe} foe */
export const suggestedHeadStart = (foe) => ledger.core.suggestedHeadStart(foe);
