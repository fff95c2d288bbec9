// The board that two phones swap when they meet: a link's data, with every result and replay rather than the bests.

import { MAX_BOARD } from '#facts';
import { Playback } from '#wasm';
import { listedPeople } from '../family/players.js';
import { byMerit } from '../family/ranking.js';
import { isOffDay, isOfRankedMode, resultKey } from '../family/results.js';
import { introduced, wholeBoard } from './board.js';
import { readLink, writeLink } from './link.js';
import { Refusal } from './transfer.js';

/** The latest, beside the bests. They take a third of the room at most. */
const MOST_RESULTS = 30_000;
/** No family has more, and the preview of more would freeze the page. */
const MOST_PROFILES = 500;
const MOST_ROWS = 3 * MOST_RESULTS;
const ROOM_FOR_REPLAYS = MAX_BOARD * 0.6;

/**
 * One damaged replay would have the whole board refused.
 * @param {string} replay
 */
function isSound(replay) {
  try {
    new Playback(replay).free();
    return true;
  } catch {
    return false;
  }
}

/**
 * Where there is no room for all the replays, those of the bests go first.
 * @param {import('../family/ledger.js').Ledger} ledger
 * @param {number} today
 * @param {Map<string, string>} replays
 */
export function writeFullBoard(ledger, today, replays, room = ROOM_FOR_REPLAYS) {
  const [people, bests] = [listedPeople(ledger), wholeBoard(ledger, today)];
  const latest = people.flatMap(({ results }) => results).sort((a, b) => b.id - a.id);
  const others = latest.slice(0, MOST_RESULTS).sort(byMerit);
  const results = [...new Set([...bests.results, ...others])].filter((result) => !isOffDay(result));
  let left = room;
  const games = results.filter(isOfRankedMode).flatMap((result) => {
    const replay = replays.get(resultKey(result));
    if (!replay || replay.length > left || !isSound(replay)) return [];
    left -= replay.length;
    return [{ ...result, replay }];
  });
  const { tries, stars, sections } = bests;
  return writeLink({ ...introduced(ledger, people, results), games, tries, stars, sections }, '').split('=')[1];
}

/**
 * Leaves out any gift, and the games that this phone has proven and can watch already.
 * @param {string} data
 * @param {import('../family/ledger.js').Ledger} ledger
 * @param {Map<string, string>} replays
 * @returns {import('./transfer.js').Transfer}
 */
export function readFullBoard(data, ledger, replays) {
  const { gift, part, ...board } = readLink(data);
  const rows = Object.values(board).flat().length;
  if (board.players.length > MOST_PROFILES || rows > MOST_ROWS) throw new Refusal('large');
  const isKnown = (/** @type {string} */ key) => replays.has(key) && ledger.results.rows.get(key)?.proven;
  return { ...board, games: board.games.filter((game) => !isKnown(resultKey(game))) };
}
