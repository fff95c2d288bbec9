import { streak, today } from '#wasm';
import { modeOf } from './modes.js';
import { ranks } from './results.js';
import { solvedDays } from './solved.js';

/**
 * A person's best Daily of each day on which they have one that counts.
 * @param {import('./ledger.js').Person} person
 */
export function bestsByDay({ results }) {
  /** @type {Map<number, import('./results.js').Result>} */
  const bests = new Map();
  for (const result of results) {
    if (modeOf(result).daily && result.score > (bests.get(result.day)?.score ?? -1) && ranks(result))
      bests.set(result.day, result);
  }
  return bests;
}

/**
 * Days with a Daily or a solved puzzle.
 * @param {import('./ledger.js').Person} person
 */
export const streakOf = (person) =>
  streak(Uint32Array.of(...bestsByDay(person).keys(), ...solvedDays(person)), today());
