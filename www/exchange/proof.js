// Replays the games in a transfer, so that this phone works out their scores itself.

import { Playback } from '#wasm';
import { inSlices, yieldToPage } from '../platform/slices.js';
import { causeOf, Refusal } from './refusal.js';

/** @typedef {import('#wasm').Transfer} Transfer */
/** @typedef {Parameters<typeof inSlices>[1]} Watcher */

const END_OF_TIME = 2 ** 32 - 1;
const STEPS_AT_ONCE = 2000;

/**
 * @param {Transfer} transfer
 * @param {import('#wasm').KeyedReplay} game
 * @param {Watcher} watcher
 * @returns Nothing if abandoned.
 */
async function proveGame(transfer, { key, replay }, watcher) {
  const playback = new Playback(replay);
  const game = playback.game();
  try {
    const step = () => (playback.advance(END_OF_TIME, STEPS_AT_ONCE) ? 1 : Math.min(playback.progress(), 0.999));
    return (await inSlices(step, watcher)) ? transfer.prove(key, game) : undefined;
  } finally {
    playback.free();
    game.free();
  }
}

/**
 * Gives the transfer a proven result for each of its games.
 * @param {Transfer} transfer
 * @param {Watcher} watcher
 * @returns {Promise<{offDay: number} | undefined>} How many Dailies of the wrong day are left out. Nothing if abandoned.
 */
export async function prove(transfer, { signal, onProgress }) {
  const games = transfer.replays();
  let offDay = 0;
  for (const [index, game] of games.entries()) {
    try {
      const proof = await proveGame(transfer, game, {
        signal,
        onProgress: (share) => onProgress?.((index + share) / games.length),
      });
      if (!proof) return undefined;
      if (proof === 'unranked') throw new Refusal('unranked');
      if (proof === 'offDay') offDay++;
    } catch (error) {
      // One bad replay must not keep a backup's scores from being restored.
      const cause = causeOf(error);
      if (!transfer.isBackup) throw error;
      if (cause !== 'newer') transfer.disprove(game.key);
    }
    // Many short games freeze a page as surely as one long one.
    if (index % 8 === 7) {
      onProgress?.(index / games.length);
      await yieldToPage();
    }
  }
  if (offDay > 0 && !transfer.countResults()) throw new Refusal('offDay');
  // A backup's results were stored already, and stay so.
  return { offDay: transfer.isBackup ? 0 : offDay + transfer.countOffDay() };
}
