// A puzzle as a link: its starting replay, which has no moves and so cannot hold an answer.

import { figuresOf, Game, progressOf } from '#wasm';
import { causeOf, Refusal } from './refusal.js';

/** In characters. The editor's largest puzzle has fewer than 700. */
export const MAX_PUZZLE = 1000;

/**
 * What follows `#puzzle=`. Chat apps break a long run of letters, and drop a final `-` or `_`.
 * @param {string} start
 */
export const puzzleData = (start) => `${start.replace(/.{200}(?=.)/g, '$&.')}.end`;

/**
 * A replay is cut off until it is whole, which tells where it ends and other words begin.
 * @param {string} text
 */
function gameAtStartOf(text) {
  let [cut, whole] = [0, Math.min(text.length, MAX_PUZZLE) + 1];
  /** @type {unknown} */
  let refusal = new Refusal(text.length > MAX_PUZZLE ? 'large' : 'cut');
  while (whole - cut > 1) {
    const length = (cut + whole) >> 1;
    try {
      return Game.fromReplay(text.slice(0, length));
    } catch (error) {
      if (causeOf(error) === 'cut') cut = length;
      else [whole, refusal] = [length, error];
    }
  }
  throw refusal;
}

/**
 * @param {string} data It may run on into other words.
 * @returns The starting replay. Any other game, or one with moves, is refused as `nothing`.
 */
export function readPuzzle(data) {
  const game = gameAtStartOf(data.replaceAll('.', ''));
  const { mode, state } = game.snapshot();
  const isStart = mode === 'puzzle' && state !== 'over' && !progressOf(game) && !figuresOf(game).hints;
  const start = game.replay();
  game.free();
  if (!isStart) throw new Refusal('nothing');
  return start;
}
