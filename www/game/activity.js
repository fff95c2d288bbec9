// What the runner is told about a way of playing. This file has only types.

/**
 * One game, from its start to its end. An activity may add whatever else it needs to know about it.
 * @typedef {object} Play
 * @property {import('#wasm').Game[]} games One for each seat.
 * @property {import('../family/games.js').Ticket} [ticket] Without one, nothing is stored until the game is begun.
 * @property {import('../family/results.js').Result} [result] Set by the runner, if the game leaves one.
 */

/** @typedef {Play & {ticket: import('../family/games.js').Ticket}} SavedPlay */

/**
 * Hears every report of every seat.
 * @typedef {(report: GameReport, side: number) => void} Listener
 */

/**
 * How a game came to be on screen: newly dealt, from the store, by Back or Forward, or by `redeal`.
 * @typedef {'new' | 'restored' | 'returning' | 'again'} Arrival
 */

/**
 * @template {Play} P
 * @typedef {import('./run.js').Run<P>} Run
 */

/**
 * @template {Play} P
 * @typedef {object} Saving
 * @property {string} slot What an unfinished game is saved under.
 * @property {ModeId[]} modes Each seat's. A saved game that has others is damaged.
 * @property {(saved: SavedPlay) => P | undefined | Promise<P | undefined>} takeUp Nothing drops the saved game.
 */

/**
 * @template {Play} [P=Play]
 * @typedef {object} Activity
 *
 * Which game
 * @property {() => P | undefined | Promise<P | undefined>} [deal] Nothing, once it has sent the player elsewhere.
 * @property {Saving<P>} [saving] Without it, an unfinished game is not saved.
 * @property {() => void} [nothingToReturnTo] Where Back leads if no game is saved. Otherwise a new one waits, paused.
 *
 * How it looks
 * @property {string} [title] In place of the mode's name.
 * @property {HTMLElement} [surface] It is then played on a bare field in this element, and not on the play screen.
 * @property {(run: Run<P>, side: number) => import('./hud.js').Extra | undefined} [hud]
 * @property {boolean} [isTimed] In place of whether its mode is played against the clock.
 * @property {(play: P) => boolean} [showsSeconds] The HUD changes by itself, though the game is not timed.
 * @property {(run: Run<P>) => (Listener | false | undefined)[]} [furnish] Adds what else belongs on the screen.
 *
 * How it goes
 * @property {(run: Run<P>, arrival: Arrival) => void} [begin] In place of starting at once.
 * @property {(run: Run<P>) => void} [resume] In place of the usual countdown.
 * @property {(run: Run<P>) => void} [hint] In place of the coach's.
 * @property {(run: Run<P>) => import('./sheet.js').Sheet} [pauseSheet]
 *
 * How it ends
 * @property {(run: Run<P>) => void} [settle] Stores what the ending leaves, even as the screen is being left.
 * @property {(play: P) => string} [endRoute] The address once it is over, so that a reload does not deal it again.
 * @property {(run: Run<P>) => import('./sheet.js').Sheet | undefined} [endSheet]
 * @property {(run: Run<P>) => void} [proceed] What Enter does once it is over, in place of `restart`.
 * @property {(run: Run<P>) => void} [restart] Starts another, once this one is given up. Without it, R does nothing.
 */

export {};
