// Replays the games in a transfer, so that this phone works out their scores itself.

import { Playback } from '#wasm';
import { isOffDay, isOfRankedMode, provenResult, resultKey } from '../family/results.js';
import { inSlices, yieldToPage } from '../platform/slices.js';
import { causeOf, Refusal } from './transfer.js';

const END_OF_TIME = 2 ** 32 - 1;
const STEPS_AT_ONCE = 2000;

/**
 * @param {string} replay
 * @param {Parameters<typeof inSlices>[1]} watcher
 * @returns {Promise<Snapshot | undefined>} How it ends; nothing if abandoned.
 */
async function playThrough(replay, watcher) {
  const playback = new Playback(replay);
  const game = playback.game();
  try {
    const step = () => (playback.advance(END_OF_TIME, STEPS_AT_ONCE) ? 1 : Math.min(playback.progress(), 0.999));
    return (await inSlices(step, watcher)) ? game.snapshot() : undefined;
  } finally {
    playback.free();
    game.free();
  }
}

/**
 * @param {import('./transfer.js').Transfer} transfer
 * @param {Parameters<typeof inSlices>[1]} watcher
 * @returns {Promise<import('./transfer.js').Transfer & {offDay: number} | undefined>}
 *   The transfer with a proven result for each game, and how many Dailies of the wrong day were left out.
 */
export async function prove(transfer, { signal, onProgress }) {
  const proofs = new Map();
  const failed = new Set();
  const games = [];
  for (const [index, game] of transfer.games.entries()) {
    try {
      const end = await playThrough(game.replay, {
        signal,
        onProgress: (share) => onProgress?.((index + share) / transfer.games.length),
      });
      if (!end) return undefined;
      if (end.state !== 'over' || end.practice || !isOfRankedMode(end)) throw new Refusal('unranked');
      if (!proofs.has(resultKey(game))) {
        games.push(game);
        proofs.set(resultKey(game), provenResult(game, end));
      }
    } catch (error) {
      // One bad replay must not keep a backup's scores from being restored.
      const cause = causeOf(error);
      if (!transfer.belongings) throw error;
      if (cause === 'newer') games.push(game);
      else failed.add(resultKey(game));
    }
    // Many short games freeze a page as surely as one long one.
    if (index % 8 === 7) {
      onProgress?.(index / transfer.games.length);
      await yieldToPage();
    }
  }
  // What the replay gives replaces what was claimed, except that a removed result stays removed.
  const claims = transfer.results.map((claim) => ({
    ...(proofs.get(resultKey(claim)) ?? { ...claim, proven: claim.proven && !failed.has(resultKey(claim)) }),
    removed: claim.removed,
  }));
  const results = [...claims, ...proofs.values()];
  // A backup's results were stored already, and stay so. A Daily of the wrong day does not rank in either case.
  const refused = new Set(transfer.belongings ? [] : results.filter(isOffDay).map(resultKey));
  const isTaken = (/** @type {import('../family/results.js').GameId} */ game) => !refused.has(resultKey(game));
  if (games.length && games.length === results.length && !games.some(isTaken)) throw new Refusal('offDay');
  return { ...transfer, games: games.filter(isTaken), results: results.filter(isTaken), offDay: refused.size };
}
