// Where a friend's unfinished puzzle is saved, and how it is found again.

import { Playback } from '#wasm';
import { savedGames, savedSlots } from '../../family/games.js';

const PREFIX = 'sent_';

/**
 * A replay ends in its checksum, so each puzzle has a save of its own.
 * @param {string} start
 */
export const sentSlot = (start) => PREFIX + start.slice(-6).replaceAll('-', '_');

/**
 * @param {string} replay
 * @returns {string | undefined} Nothing if it cannot be read.
 */
function startOf(replay) {
  try {
    const playback = new Playback(replay);
    const game = playback.game();
    const start = game.replay();
    game.free();
    playback.free();
    return start;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return undefined;
  }
}

/** The starting replay of each that the player has begun and not ended. */
export function unfinishedSent() {
  const slots = savedSlots().filter((slot) => slot.startsWith(PREFIX));
  return slots.flatMap((slot) => {
    const start = startOf(savedGames(slot)[0].replays[0]);
    return start && sentSlot(start) === slot ? [start] : [];
  });
}
