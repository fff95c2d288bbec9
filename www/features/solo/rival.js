// Another result's score at the same moment of its game or, where there is no clock, after as many pieces.

import { figuresOf, Playback } from '#wasm';
import { ledger } from '../../family/ledger.js';
import { modeOf } from '../../family/modes.js';
import { gameToShow } from '../../family/shown-games.js';
import { number, t } from '../../platform/language.js';
import { faceLabel } from '../../ui/avatars.js';
import { playerOfGame, resultText } from '../../ui/wording.js';

/** @typedef {import('../../family/shown-games.js').ShownGame & {options: GameOptions, goal: string, stat: import('../../game/hud.js').Stat}} Rival */

/** Enough for half an hour of play, so even a resumed game catches up within a few updates. */
const STEPS_AN_UPDATE = 30_000;

/**
 * @param {string} key Of a result, or empty.
 * @param {string} wantedMode
 * @returns {Promise<Rival | undefined>}
 */
export async function loadRival(key, wantedMode) {
  const shown = key ? await gameToShow(key) : undefined;
  if (shown?.result.mode !== wantedMode) return undefined;
  try {
    const playback = new Playback(shown.replay);
    const game = playback.game();
    const { mode, seed, level } = game.snapshot();
    const { ranking, digs, clockless } = modeOf({ mode });
    const raced = digs ? 'done' : 'lines';
    const read = (/** @type {Figures} */ now) => {
      if (clockless) playback.advanceToPiece(now.pieces, STEPS_AN_UPDATE);
      else playback.advance(now.ticks, STEPS_AN_UPDATE);
      return number(figuresOf(game)[ranking === 'time' ? raced : 'score']);
    };
    const name = playerOfGame(shown);
    const label = faceLabel(name, ledger.ownerOf(shown.result));
    const goal = t('race.goal', { name, score: resultText(shown.result) });
    return { ...shown, options: { mode, seed, level }, goal, stat: [() => label, read] };
  } catch {
    return undefined;
  }
}
