// A game's identity, its result, and how good that is.

import { wasCurrent } from '#wasm';
import { findMode, modeOf } from './modes.js';

/** Which game: the profile that played it, and an id from `newGameId`. @typedef {{profile: number, id: number}} GameId */

/**
 * @typedef {object} Result
 * @property {number} profile
 * @property {number} id
 * @property {string} mode May be one of a newer version.
 * @property {number} score
 * @property {number} lines
 * @property {number} ticks
 * @property {number} day The seed of a Daily; otherwise 0.
 * @property {boolean} proven This phone has played or replayed it.
 * @property {boolean} removed
 */

export const GAME_IDS = 2 ** 40;
const IDS_A_MINUTE = 2 ** 14;
const EPOCH = Date.UTC(2020, 0);

const minutesAt = (/** @type {number} */ time) => Math.max(0, Math.floor((time - EPOCH) / 60_000));

/**
 * Five bytes that identify, date and order a game: the minute, then 14 bits that rise by random steps.
 * @param {number} previous The latest id made for this player.
 */
export function newGameId(previous, now = Date.now()) {
  const minute = minutesAt(now) * IDS_A_MINUTE;
  const follows = previous > minute && previous < minute + 60 * IDS_A_MINUTE;
  return ((follows ? previous : minute) + 1 + Math.floor(Math.random() * 2048)) % GAME_IDS;
}

/**
 * Orders changes that are made on different phones: the minute, or more if the clock has gone back.
 * @param {number} previous
 */
export const nextRevision = (previous) => Math.max(Math.min(previous + 1, 2 ** 52 - 1), minutesAt(Date.now()));

/** @param {{id: number}} result */
export const startedAt = ({ id }) => new Date(EPOCH + Math.floor(id / IDS_A_MINUTE) * 60_000);

/** @param {GameId} game */
export const resultKey = ({ profile, id }) => `${profile}-${id}`;

/** @param {{mode: string}} result */
export const isOfRankedMode = ({ mode }) => (findMode(mode)?.ranking ?? 'none') !== 'none';

/**
 * True for a Daily whose seed was not the date anywhere on Earth when the game began.
 * @param {{id: number, mode: string, day: number}} result
 */
export const isOffDay = (result) =>
  Boolean(findMode(result.mode)?.daily) && !wasCurrent(result.day, startedAt(result).getTime());

/**
 * @param {GameId} game
 * @param {Snapshot} end
 * @returns {Result}
 */
export function provenResult({ profile, id }, end) {
  const { mode, score, ticks } = end;
  // A result has no mark for a win, so a race that was lost must show fewer lines than its goal.
  const lines = modeOf(end).digs && !end.won ? Math.min(end.lines, modeOf(end).goal - 1) : end.lines;
  const day = modeOf(end).daily ? end.seed : 0;
  return { profile, id, mode, score, lines, ticks, day, proven: true, removed: false };
}

/**
 * Higher is better; a race that was not finished has none.
 * @param {Result} result
 */
export function merit(result) {
  const mode = findMode(result.mode);
  if (mode?.ranking !== 'time') return result.score;
  return result.lines >= mode.goal ? -result.ticks : -Infinity;
}

/** @param {Result} result */
export const ranks = (result) => merit(result) > -Infinity && !isOffDay(result);
