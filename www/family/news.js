// What the last link changed in the standings, as far as it is still true.

import { isPresent, ledger } from './ledger.js';
import { latestNote } from './notes.js';
import { me } from './players.js';
import { bestOf, contestOf } from './ranking.js';
import { merit } from './results.js';

/** @typedef {import('./results.js').Result} Result */
/** A new best, and the best that it overtook, if any. @typedef {{best: Result, passed?: Result}} Item */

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
  /** By a later game of the player's. @param {Result} result */
  function isBeaten(result) {
    const own = bestOf(
      me().results.filter(({ id }) => id > result.id),
      contestOf(result),
    );
    return own && merit(own) > merit(result);
  }
  /** @type {Item[]} */
  const standing = items.flatMap((/** @type {string[]} */ keys) => {
    const [leader, follower] = keys.map(find);
    if (!leader || leader.owner === follower?.owner || (leader.result.day && leader.result.day !== today)) return [];
    if (!follower && isBeaten(leader.result)) return [];
    const passed = follower && bestOf(follower.owner.results, contestOf(leader.result));
    return passed && merit(passed) >= merit(leader.result) ? [] : [{ best: leader.result, passed }];
  });
  const sent = find(game)?.result;
  const isOpen = sent && (!sent.day || sent.day === today) && !isBeaten(sent);
  return { items: standing, game: isOpen ? sent : undefined };
}
