// What is stored and shared, and how two versions of it join. docs/formats.md lists the columns.

import { greater, isCount } from '../storage/table.js';
import { findMode } from './modes.js';
import { storableName } from './names.js';
import { GAME_IDS, isOfRankedMode, merit, resultKey } from './results.js';

/**
 * @template Row
 * @typedef {import('../storage/table.js').Schema<Row>} Schema
 */

/**
 * Made on some phone, and the same on all. Which profiles are one person is for each phone to say.
 * @typedef {object} Profile
 * @property {number} id
 * @property {string} name Empty until one is given.
 * @property {number} renames The higher has the newer name.
 * @property {number} removals Odd while removed. Not shared by links.
 * @property {boolean} local Plays on this phone. Not shared by links.
 */

/**
 * An unfinished game.
 * @typedef {object} SavedGame
 * @property {number} profile
 * @property {number} id
 * @property {string} mode
 * @property {number} progress Its ticks and actions together.
 * @property {boolean} begun A piece has locked, or a point was scored.
 * @property {number} crashes
 * @property {string} rival The key of the result that it is played against, or empty.
 * @property {string} replay
 */

/** A result given to another profile. @typedef {{profile: number, id: number, revision: number, owner: number}} Move */
/** @typedef {{profile: number, contest: number, count: number}} Tries */
/** Won on a level of the journey. @typedef {{profile: number, level: number, count: number}} Stars */
/** A day whose puzzle was solved. The count is 1. @typedef {{profile: number, day: number, count: number}} Solved */
/** A part of a link that this version does not understand. @typedef {{profile: number, key: number, tag: number, revision: number, body: string}} Section */
/** A value of which the latest wins. @typedef {{key: string, stamp: number, value: Record<string, any>}} Note */

/** Saving a result rewrites one page, not every result. */
const pageById = (/** @type {{id: number}} */ { id }) => String(id % 16);
const onePage = () => '';
const isWord = (/** @type {unknown} */ value) => isCount(value, 2 ** 32);
const isMode = (/** @type {unknown} */ value) => typeof value === 'string' && /^[\w-]{1,40}$/.test(value);

/**
 * @param {unknown} profile
 * @param {unknown} id
 */
export const isGameId = (profile, id) => isWord(profile) && isCount(id, GAME_IDS);

/** @type {Schema<Profile>} */
export const PROFILES = {
  name: 'players',
  columns: 5,
  key: ({ id }) => String(id),
  page: onePage,
  suitsFirstRelease: () => true,
  join: (a, b) => ({
    ...greater(a, b, ({ renames, name }) => [renames, name]),
    removals: Math.max(a.removals, b.removals),
    local: a.local || b.local,
  }),
  write: ({ id, name, renames, removals, local }) => [id, name, renames, removals, Number(local)],
  read: ([id, name, renames, removals, local]) =>
    isWord(id) && typeof name === 'string' && isCount(renames) && isCount(removals)
      ? { id, name: storableName(name), renames, removals, local: Boolean(local) }
      : undefined,
};

/** @type {Schema<import('./results.js').Result>} */
export const RESULTS = {
  name: 'results',
  columns: 9,
  key: resultKey,
  page: pageById,
  suitsFirstRelease: (row) => Boolean(findMode(row.mode)?.inFirstRelease) && isOfRankedMode(row),
  // A bare claim never displaces a proven result.
  join: (a, b) => ({
    ...greater(a, b, (row) => [row.proven, merit(row), row.score, row.lines, row.ticks, row.mode, row.day]),
    removed: a.removed || b.removed,
  }),
  write: ({ profile, id, mode, score, lines, ticks, day, proven, removed }) => [
    ...[profile, id, mode, score, lines, ticks, day],
    ...[proven, removed].map(Number),
  ],
  read: ([profile, id, mode, score, lines, ticks, day, proven, removed]) =>
    isGameId(profile, id) && isMode(mode) && isCount(score) && [lines, ticks, day].every(isWord)
      ? { profile, id, mode, score, lines, ticks, day, proven: Boolean(proven), removed: Boolean(removed) }
      : undefined,
};

/** Each game has its own row, and the further save wins, so no tab or late store can take progress back. @type {Schema<SavedGame>} */
export const GAMES = {
  name: 'games',
  columns: 8,
  key: resultKey,
  page: ({ mode }) => mode,
  join: (a, b) => greater(a, b, (row) => [row.progress, row.crashes, row.replay, row.begun, row.rival, row.mode]),
  write: (row) => [row.profile, row.id, row.mode, row.progress, Number(row.begun), row.crashes, row.rival, row.replay],
  read: ([profile, id, mode, progress, begun, crashes, rival, replay]) =>
    isGameId(profile, id) &&
    isMode(mode) &&
    [progress, crashes].every(isWord) &&
    [rival, replay].every((text) => typeof text === 'string')
      ? { profile, id, mode, progress, begun: Boolean(begun), crashes, rival, replay }
      : undefined,
};

/** Games that ended with no result. @type {Schema<import('./results.js').GameId>} */
export const ENDED = {
  name: 'ended',
  columns: 2,
  key: resultKey,
  page: pageById,
  join: (a) => a,
  write: ({ profile, id }) => [profile, id],
  read: ([profile, id]) => (isGameId(profile, id) ? { profile, id } : undefined),
};

/** @type {Schema<Move>} */
export const MOVES = {
  name: 'moves',
  columns: 4,
  key: resultKey,
  page: onePage,
  join: (a, b) => greater(a, b, ({ revision, owner }) => [revision, owner]),
  write: ({ profile, id, revision, owner }) => [profile, id, revision, owner],
  read: ([profile, id, revision, owner]) =>
    isGameId(profile, id) && isCount(revision) && isWord(owner) ? { profile, id, revision, owner } : undefined,
};

/**
 * A count that only rises, for each profile and subject.
 * @param {string} name
 * @param {string} subject The second column.
 * @param {number} [limit]
 * @returns {Schema<any>}
 */
const counts = (name, subject, limit = 2 ** 32) => ({
  name,
  columns: 3,
  key: (row) => `${row.profile}-${row[subject]}`,
  page: onePage,
  join: (a, b) => (b.count > a.count ? b : a),
  write: (row) => [row.profile, row[subject], row.count],
  read: ([profile, which, count]) =>
    [profile, which].every(isWord) && isCount(count, limit) ? { profile, [subject]: which, count } : undefined,
});

/** How many games a profile has finished, in a mode by its number or on a day of the Daily. @type {Schema<Tries>} */
export const TRIES = counts('tries', 'contest');
/** @type {Schema<Stars>} */
export const STARS = counts('stars', 'level', 4);
/** @type {Schema<Solved>} */
export const SOLVED = counts('solved', 'day');

/** Bodies are base64. @type {Schema<Section>} */
export const SECTIONS = {
  name: 'sections',
  columns: 5,
  key: ({ profile, key, tag }) => [profile, tag, key].join('-'),
  page: onePage,
  join: (a, b) => greater(a, b, ({ revision, body }) => [revision, body]),
  write: ({ profile, key, tag, revision, body }) => [profile, key, tag, revision, body],
  read: ([profile, key, tag, revision, body]) =>
    isWord(profile) && isCount(key) && isWord(tag) && isCount(revision) && isBase64(body)
      ? { profile, key, tag, revision, body }
      : undefined,
};

/** @param {unknown} text */
const isBase64 = (text) => typeof text === 'string' && text.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(text);

/**
 * @param {string} name
 * @param {(value: any) => boolean} [isSound]
 * @returns {Schema<Note>}
 */
const notes = (name, isSound = () => true) => ({
  name,
  columns: 3,
  key: ({ key }) => key,
  page: onePage,
  join: (a, b) => greater(a, b, ({ stamp, value }) => [stamp, JSON.stringify(value)]),
  write: ({ key, stamp, value }) => [key, stamp, value],
  read: ([key, stamp, value]) =>
    typeof key === 'string' && /^[\w:]{0,40}$/.test(key) && isCount(stamp) && isObject(value) && isSound(value)
      ? { key, stamp, value }
      : undefined,
});

/** @param {unknown} value */
const isObject = (value) => Object.prototype.toString.call(value) === '[object Object]';

/**
 * That release keeps each note on a page of its own, and takes nested values for damage.
 * @param {Schema<Note>} schema
 * @returns {Schema<Note>}
 */
const ofFirstRelease = (schema) => ({
  ...schema,
  page: ({ key }) => key,
  suitsFirstRelease: ({ value }) => Object.values(value).every((item) => typeof item !== 'object'),
});

/** By profile. */
export const SETTINGS = ofFirstRelease(notes('settings'));
/** One note, about this phone. */
export const DEVICE = ofFirstRelease(notes('device'));
/** Unfinished games as the first release stores them and as backups carry them, by profile and mode. */
export const SAVES = ofFirstRelease(
  notes(
    'saves',
    ({ profile, id, replay }) => replay === undefined || (isGameId(profile, id) && typeof replay === 'string'),
  ),
);
/** By profile: `{person}`, a number that the profiles of one person share. */
export const MEMBERS = notes('members', ({ person }) => isWord(person));
/** Changes that a link offered and this phone turned down. The stamp is their revision. */
export const DECLINED = notes('declined');
/** By the gift's id: the gift, with the `profile` that took it and the key of its `game`. */
export const GIFTS = notes(
  'gifts',
  (gift) =>
    [gift.name, gift.from, gift.note, gift.game].every((text) => typeof text === 'string') &&
    [gift.profile, gift.giver, gift.wrapping].every(isWord),
);
/** By a pair of sides. See family/duels.js. */
export const DUELS = notes(
  'duels',
  ({ wins, run, edge }) => Array.isArray(wins) && [wins[0], wins[1], run, edge].every(Number.isInteger),
);
/** One note: what the last link changed. See family/news.js. */
export const NEWS = notes('news', ({ items }) => Array.isArray(items) && items.every(Array.isArray));
