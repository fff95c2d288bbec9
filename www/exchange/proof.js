// Replays the games in a parcel, so that this phone works out their scores itself.

import { Playback } from '#wasm';
import { modeOf } from '../family/modes.js';
import { provenResult, resultKey } from '../family/schemas.js';
import { causeOf, Refusal } from './parcel.js';
import { inSlices, yieldToPage } from './slices.js';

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
 * @param {import('./parcel.js').Parcel} parcel
 * @param {Parameters<typeof inSlices>[1]} watcher
 * @returns {Promise<import('./parcel.js').Parcel | undefined>} The parcel with a proven result for each game.
 */
export async function prove(parcel, { signal, onProgress }) {
  const proofs = new Map();
  const games = [];
  for (const [index, game] of parcel.games.entries()) {
    try {
      const end = await playThrough(game.replay, {
        signal,
        onProgress: (share) => onProgress?.((index + share) / parcel.games.length),
      });
      if (!end) return undefined;
      if (end.state !== 'over' || end.practice || modeOf(end).coached) throw new Refusal('unranked');
      if (!proofs.has(resultKey(game))) {
        games.push(game);
        proofs.set(resultKey(game), provenResult(game, end));
      }
    } catch (error) {
      // One bad replay must not keep a backup's scores from being restored.
      if (causeOf(error) && !parcel.belongings) throw error;
    }
    // Many short games freeze a page as surely as one long one.
    if (index % 8 === 7) {
      onProgress?.(index / parcel.games.length);
      await yieldToPage();
    }
  }
  // What the replay gives replaces what was claimed, except that a removed result stays removed.
  const claims = parcel.results.map((claim) =>
    proofs.has(resultKey(claim)) ? { ...proofs.get(resultKey(claim)), removed: claim.removed } : claim,
  );
  return { ...parcel, games, results: [...claims, ...proofs.values()] };
}
