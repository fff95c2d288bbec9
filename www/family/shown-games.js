// Games that can be watched or raced: the stored ones, and one from a link that has not been added.

import { replayOf } from './replays.js';
import { findResult, resultKey } from './results.js';

/**
 * @typedef {object} ShownGame
 * @property {import('./results.js').Result} result
 * @property {string} replay
 * @property {{name: string, add: () => unknown}} [visit] For one that is not stored: who played it, and what adds its link.
 */

/** @type {ShownGame | undefined} */
let visitor;

/** @param {ShownGame} game */
export function hostGame(game) {
  visitor = game;
}

/**
 * @param {string} key
 * @returns {Promise<ShownGame | undefined>}
 */
export async function gameToShow(key) {
  const result = findResult(key);
  if (!result?.proven && visitor && resultKey(visitor.result) === key) return visitor;
  const replay = result && (await replayOf(key));
  return result && replay ? { result, replay } : undefined;
}
