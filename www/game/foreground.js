// Of the games on screen, the one that scripts and a gamepad reach.

/**
 * @typedef {Pick<import('./play-screen.js').PlayScreen, 'isRunning' | 'mode' | 'loop' | 'resume'> &
 *   {command(command: string, down: boolean, time: number, side?: number): void, isShared?: boolean}} Screen
 *   Two people play on a shared one, and `side` tells them apart.
 */

/**
 * @typedef {object} Foreground
 * @property {import('./game-view.js').GameView} view
 * @property {Screen} [screen] Absent while a replay is watched.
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
