// What the page needs to know about each mode. The rules themselves are in src/game/mode.rs.

/**
 * @typedef {object} Mode
 * @property {string} id
 * @property {boolean} [modern] Has hold, and can be reviewed.
 * @property {boolean} [levels] Speeds up.
 * @property {boolean} [startLevel]
 * @property {number} [goal] Won at this many lines, and ranked by time.
 * @property {number} [limit] Lasts this many ticks.
 * @property {boolean} [daily] Ranked for each day.
 * @property {boolean} [coached] Has undo and hints, and is not ranked.
 * @property {boolean} [steered] Snake's controls.
 */

/** A link names a mode by its place here, so new modes go at the end. @type {Mode[]} */
export const MODES = [
  { id: 'marathon', modern: true, levels: true, startLevel: true },
  { id: 'sprint', modern: true, goal: 40 },
  { id: 'ultra', modern: true, limit: 7200 },
  { id: 'daily', modern: true, limit: 7200, daily: true },
  { id: 'calm', modern: true, coached: true },
  { id: 'classic', levels: true },
  { id: 'bubbles', levels: true },
  { id: 'longbar', levels: true },
  { id: 'snake', levels: true, steered: true },
];

export const RANKED_MODES = MODES.filter((mode) => !mode.coached);

/** @param {unknown} id */
export const findMode = (id) => MODES.find((mode) => mode.id === id);

/** For the mode of a game or a stored result, which is always known. @param {{mode: string}} played */
export const modeOf = (played) => /** @type {Mode} */ (findMode(played.mode));

/** A local date as YYYYMMDD: the seed of that day's Daily. @param {Date} [date] */
export const dayNumber = (date = new Date()) =>
  date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
