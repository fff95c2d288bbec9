// Who passed whom between two states of the board.

import { me } from './players.js';
import { bestOf, openContests, standings } from './ranking.js';
import { merit, resultKey } from './results.js';

/** @typedef {import('./news.js').Item} Item */

export const ITEMS_KEPT = 8;

/**
 * Whatever befell the player comes first, then other overtakings, then other new bests.
 * @param {import('./ledger.js').Ledger} before
 * @param {import('./ledger.js').Ledger} after
 * @param {number} today
 * @returns {Item[]}
 */
export function newsBetween(before, after, today) {
  const player = me(after);
  const items = openContests(today).flatMap((contest) => {
    const table = standings(after.people(), contest).map(({ person, best }) => {
      const earlier = bestOf(
        person.results.filter((result) => before.results.rows.has(resultKey(result))),
        contest,
      );
      return { person, best, was: earlier ? merit(earlier) : -Infinity };
    });
    return table.flatMap(({ person, best, was }) => {
      if (merit(best) <= was || !best.score || person === player) return [];
      const passed = table.filter(
        (other) => other.was > -Infinity && was <= other.was && merit(other.best) < merit(best) && other.best !== best,
      );
      return [{ best, passed: (passed.find((other) => other.person === player) ?? passed[0])?.best }];
    });
  });
  const weight = (/** @type {Item} */ { passed }) => (passed ? 1 + Number(after.ownerOf(passed) === player) : 0);
  return items.sort((a, b) => weight(b) - weight(a)).slice(0, ITEMS_KEPT);
}
