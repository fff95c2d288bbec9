// What a link changed in the standings.

import { isPresent, ledger } from './ledger.js';
import { latestNote } from './notes.js';
import { me } from './players.js';
import { bestOf, contestOf, openContests, standings } from './ranking.js';
import { merit, resultKey } from './results.js';

/** @typedef {import('./results.js').Result} Result */
/** A new best, and the best that it overtook, if any. @typedef {{best: Result, passed?: Result}} Item */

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
      if (merit(best) <= was || person === player) return [];
      const passed = table.filter(
        (other) => other.was > -Infinity && was <= other.was && merit(other.best) < merit(best) && other.best !== best,
      );
      return [{ best, passed: (passed.find((other) => other.person === player) ?? passed[0])?.best }];
    });
  });
  const weight = (/** @type {Item} */ { passed }) => (passed ? 1 + Number(after.ownerOf(passed) === player) : 0);
  return items.sort((a, b) => weight(b) - weight(a)).slice(0, ITEMS_KEPT);
}

/**
 * The last link's news, without whatever has been undone since, and the game that came with it.
 * @param {number} today
 */
export function latestNews(today) {
  const { items = [], game } = latestNote(ledger.news, [''])?.value ?? {};
  /** @param {string} key */
  function find(key) {
    const result = ledger.results.rows.get(key);
    const owner = result && ledger.ownerOf(result);
    return owner && isPresent(owner) && owner.results.includes(result) ? { result, owner } : undefined;
  }
  /** @type {Item[]} */
  const standing = items.flatMap((/** @type {string[]} */ keys) => {
    const [leader, follower] = keys.map(find);
    if (!leader || leader.owner === follower?.owner || (leader.result.day && leader.result.day !== today)) return [];
    const passed = follower && bestOf(follower.owner.results, contestOf(leader.result));
    return passed && merit(passed) >= merit(leader.result) ? [] : [{ best: leader.result, passed }];
  });
  const sent = find(game)?.result;
  const own =
    sent &&
    bestOf(
      me().results.filter(({ id }) => id > sent.id),
      contestOf(sent),
    );
  const isOpen = sent && (!sent.day || sent.day === today) && !(own && merit(own) > merit(sent));
  return { items: standing, game: isOpen ? sent : undefined };
}
