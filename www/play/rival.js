// Another result's score at the same moment of its game.

import { figuresOf, Playback } from '#wasm';
import { ledger } from '../family/ledger.js';
import { modeOf } from '../family/modes.js';
import { replayOf } from '../family/replays.js';
import { number } from '../platform/language.js';
import { labelOf } from '../ui/wording.js';

/** Enough for half an hour of play, so even a resumed game catches up within a few updates. */
const STEPS_AN_UPDATE = 30_000;

/** @param {string} key @returns {Promise<{options: GameOptions, stat: import('./hud.js').Stat} | undefined>} */
export async function loadRival(key) {
  const [result, replay] = [ledger.results.rows.get(key), await replayOf(key)];
  if (!result || !replay) return undefined;
  try {
    const playback = new Playback(replay);
    const game = playback.game();
    const { mode, seed, level } = game.snapshot();
    const read = (/** @type {Figures} */ now) => {
      playback.advance(now.ticks, STEPS_AN_UPDATE);
      return number(figuresOf(game)[modeOf(result).ranking === 'time' ? 'lines' : 'score']);
    };
    return { options: { mode, seed, level }, stat: [labelOf(ledger.ownerOf(result)), read] };
  } catch {
    return undefined;
  }
}
