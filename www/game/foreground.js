// Of the games on screen, the one that scripts and a gamepad reach.

/**
 * @typedef {object} Foreground
 * @property {import('./game-view.js').GameView} view
 * @property {import('./run.js').Run<any>} [run] Absent while a replay is watched.
 */

/** @type {Foreground | undefined} */
let current;

export const foreground = () => current;

/**
 * @param {Foreground} game
 * @param {AbortSignal} signal
 */
export function bringToForeground(game, signal) {
  current = game;
  signal.addEventListener('abort', () => {
    if (current === game) current = undefined;
  });
}
