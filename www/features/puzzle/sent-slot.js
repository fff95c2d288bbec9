// Where a friend's unfinished puzzle is saved, and how it is found again.

import { savedGames, savedSlots } from '../../family/games.js';
import { replayStart } from '../../game/replay-start.js';

const PREFIX = 'sent_';

/**
 * A replay ends in its checksum, so each puzzle has a save of its own.
 * @param {string} start
 */
export const sentSlot = (start) => PREFIX + start.slice(-6).replaceAll('-', '_');

/** The starting replay of the latest that the player has begun and not ended. */
export function latestUnfinishedSent() {
  const slots = savedSlots().filter((slot) => slot.startsWith(PREFIX));
  // A game's id rises with the time of its start.
  const saves = slots.map((slot) => savedGames(slot)[0]).sort((a, b) => b.game.id - a.game.id);
  for (const { slot, replays } of saves) {
    const start = replayStart(replays[0])?.replay;
    if (start && sentSlot(start) === slot) return start;
  }
  return undefined;
}
