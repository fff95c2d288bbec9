// The modes, as src/game/mode.rs states them.

import { MODES as STATED } from '#facts';

/**
 * @typedef {object} Mode
 * @property {string} id
 * @property {number} columns
 * @property {number} rows
 * @property {'score' | 'time' | 'none'} ranking
 * @property {boolean} steered Has Snake's controls.
 * @property {boolean} hold
 * @property {boolean} undo Has undo, and with it hints.
 * @property {boolean} reviewed The coach knows its rules.
 * @property {boolean} levels Speeds up.
 * @property {boolean} wraps Each edge leads to the opposite one.
 * @property {boolean} digs Its goal counts rows of snow.
 * @property {boolean} duel
 * @property {boolean} listed Among the modes on the home screen. The others have screens of their own.
 * @property {boolean} featured
 * @property {boolean} startLevel
 * @property {boolean} daily Each day is a contest of its own.
 * @property {number} goal Won at this many lines, unless 0.
 * @property {number} limit Lasts this many ticks, unless 0.
 * @property {boolean} inFirstRelease
 */

export const MODES = /** @type {Mode[]} */ (STATED);

export const LISTED_MODES = MODES.filter(({ listed }) => listed);

export const RANKED_MODES = MODES.filter(({ ranking }) => ranking !== 'none');

/** @param {unknown} id */
export const findMode = (id) => MODES.find((mode) => mode.id === id);

/**
 * For the mode of a game or of a person's result, which is always known.
 * @param {{mode: string}} played
 */
export const modeOf = (played) => /** @type {Mode} */ (findMode(played.mode));
