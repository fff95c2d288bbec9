// The modes, as src/game/mode.rs states them.

import { MODES } from '#facts';

/** @typedef {import('#facts').ModeFacts} Mode */

export { MODES };

export const LISTED_MODES = MODES.filter(({ listed }) => listed);

export const RANKED_MODES = MODES.filter(({ ranking }) => ranking !== 'none');

/** @param {unknown} id */
export const findMode = (id) => MODES.find((mode) => mode.id === id);

/**
 * For the mode of a game or of a person's result, which is always known.
 * @param {{mode: string}} played
 */
export const modeOf = (played) => /** @type {Mode} */ (findMode(played.mode));
