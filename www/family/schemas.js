// What is stored and shared, and how two versions of it join. docs/formats.md lists the columns.

import { greater, isCount } from '../storage/table.js';
import { findMode, modeOf } from './modes.js';
import { cleanName, MAX_NAME_UNITS } from './names.js';

/**
 * A profile made on some phone. Profiles with the same name are one person.
 * @typedef {object} Profile
 * @property {number} id
 * @property {string} name Empty until one is given.
 * @property {number} renames The higher count has the newer name.
 * @property {number} removals Odd while removed. Not shared by links.
 * @property {boolean} local Plays on this phone. Not shared by links.
 */

/**
 * @typedef {object} Result
 * @property {number} profile
 * @property {number} id See `newGameId`.
 * @property {string} mode
 * @property {number} score
 * @property {number} lines
 * @property {number} ticks
 * @property {number} day The seed of a Daily; otherwise 0.
 * @property {boolean} proven This phone has played or replayed it.
 * @property {boolean} removed
 */

/** A value of which the latest wins. @typedef {{key: string, stamp: number, value: Record<string, any>}} Note */

export const GAME_IDS = 2 ** 40;
const IDS_A_MINUTE = 2 ** 14;
const EPOCH = Date.UTC(2020, 0);
/** Saving a result rewrites one page, not every result. */
const RESULT_PAGES = 16;

/**
 * Five bytes that identify, date and order a game: the minute, then 14 bits that rise by random steps.
 * @param {number} previous The latest id made on this phone.
 */
export function newGameId(previous) {
  const minute = Math.max(0, Math.floor((Date.now() - EPOCH) / 60_000)) * IDS_A_MINUTE;
  const follows = previous > minute && previous < minute + 60 * IDS_A_MINUTE;
  return ((follows ? previous : minute) + 1 + Math.floor(Math.random() * 2048)) % GAME_IDS;
}

/** @param {{id: number}} result */
export const startedAt = ({ id }) => new Date(EPOCH + Math.floor(id / IDS_A_MINUTE) * 60_000);

/** @param {{profile: number, id: number}} result */
export const resultKey = ({ profile, id }) => `${profile}-${id}`;

/** @param {{profile: number, id: number}} identity @param {Snapshot} end @returns {Result} */
export function provenResult({ profile, id }, end) {
  const { mode, score, lines, ticks } = end;
  return {
    profile,
    id,
    mode,
    score,
    lines,
    ticks,
    day: modeOf(end).daily ? end.seed : 0,
    proven: true,
    removed: false,
  };
}

/** Higher is better; a race that was not finished has none. @param {Result} result */
export function merit(result) {
  const { goal } = modeOf(result);
  if (!goal) return result.score;
  return result.lines >= goal ? -result.ticks : -Infinity;
}

/** @type {import('../storage/table.js').Schema<Profile>} */
export const PROFILES = {
  name: 'players',
  key: ({ id }) => String(id),
  page: () => '',
  join: (a, b) => ({
    ...greater(a, b, ({ renames, name }) => [renames, name]),
    removals: Math.max(a.removals, b.removals),
    local: a.local || b.local,
  }),
  write: ({ id, name, renames, removals, local }) => [id, name, renames, removals, Number(local)],
  read: ([id, name, renames, removals, local]) =>
    isCount(id, 2 ** 32) &&
    typeof name === 'string' &&
    name.length <= MAX_NAME_UNITS &&
    isCount(renames) &&
    isCount(removals)
      ? { id, name: cleanName(name), renames, removals, local: Boolean(local) }
      : undefined,
};

/** @type {import('../storage/table.js').Schema<Result>} */
export const RESULTS = {
  name: 'results',
  key: resultKey,
  page: ({ id }) => String(id % RESULT_PAGES),
  // One saved game finished in two tabs has two endings under one key, and the better one counts.
  // A bare claim never displaces a proven result.
  join: (a, b) => ({
    ...greater(a, b, (row) => [row.proven, merit(row), row.score, row.lines, row.ticks, row.mode, row.day]),
    removed: a.removed || b.removed,
  }),
  write: (row) => [
    row.profile,
    row.id,
    row.mode,
    row.score,
    row.lines,
    row.ticks,
    row.day,
    Number(row.proven),
    Number(row.removed),
  ],
  read([profile, id, mode, score, lines, ticks, day, proven, removed]) {
    const small =
      isCount(profile, 2 ** 32) && isCount(lines, 2 ** 32) && isCount(ticks, 2 ** 32) && isCount(day, 2 ** 32);
    return small && isCount(id, GAME_IDS) && isCount(score) && findMode(mode) && !findMode(mode)?.coached
      ? { profile, id, mode, score, lines, ticks, day, proven: Boolean(proven), removed: Boolean(removed) }
      : undefined;
  },
};

/** @param {string} name @param {(value: any) => boolean} [isSound] @returns {import('../storage/table.js').Schema<Note>} */
const notes = (name, isSound = () => true) => ({
  name,
  key: ({ key }) => key,
  page: ({ key }) => key,
  join: (a, b) => greater(a, b, ({ stamp, value }) => [stamp, JSON.stringify(value)]),
  write: ({ key, stamp, value }) => [key, stamp, value],
  read: ([key, stamp, value]) =>
    typeof key === 'string' && /^[\w:]{0,40}$/.test(key) && isCount(stamp) && isFlat(value) && isSound(value)
      ? { key, stamp, value }
      : undefined,
});

/** @param {unknown} value */
const isFlat = (value) =>
  Object.prototype.toString.call(value) === '[object Object]' &&
  Object.values(Object(value)).every((item) => typeof item !== 'object');

/** By profile. */
export const SETTINGS = notes('settings');
/** By profile and mode. An empty value means that the game is finished. */
export const SAVES = notes(
  'saves',
  ({ profile, id, replay }) =>
    replay === undefined || (isCount(profile, 2 ** 32) && isCount(id, GAME_IDS) && typeof replay === 'string'),
);
/** One note, about this phone. */
export const DEVICE = notes('device');
