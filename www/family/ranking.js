// Who is ahead in each mode.

import { cupOfWeek } from './cup.js';
import { ledger, resultKey } from './ledger.js';
import { modeOf, RANKED_MODES } from './modes.js';

/** @typedef {import('./ledger.js').Person} Person */
/** @typedef {import('./results.js').Result} Result */
/** A mode, or one day of the Daily. @typedef {{mode: string, day?: number}} Contest */
/** @typedef {{person: Person, best: Result, place: number}} Standing */

const LEADERS = 3;

/**
 * The contest that a result was part of.
 * @param {{mode: string, day: number}} result
 * @returns {Contest}
 */
export const contestOf = (result) => ({ mode: result.mode, day: modeOf(result).daily ? result.day : undefined });

/**
 * Those in which a place can be won on this day.
 * @param {number} day
 */
export const openContests = (day) => RANKED_MODES.map(({ id }) => contestOf({ mode: id, day }));

/**
 * @param {Person} person
 * @param {Contest} contest
 * @param {import('#wasm').GameId} [without] A game to leave out.
 */
export const bestOf = (person, { mode, day }, without) =>
  ledger.core.bestOf(person.id, mode, day, without && resultKey(without));

/** @param {import('#wasm').ShownStanding} row */
const withPerson = (row) => ({ ...row, person: ledger.known(row.person) });

/**
 * Each person's best, best first. Equal results share a place.
 * @param {Contest} contest
 * @returns {Standing[]}
 */
export const standings = ({ mode, day }) => ledger.core.standings(mode, day).map(withPerson);

/**
 * The same, of the games that began in this month.
 * @param {string} mode
 * @returns {Standing[]}
 */
export const standingsThisMonth = (mode) => ledger.core.standingsThisMonth(mode).map(withPerson);

/**
 * Those of these games that stand and rank, best first.
 * @param {Iterable<string>} keys
 */
export const rankedAmong = (keys) => ledger.core.rankedAmong([...keys]);

/**
 * @param {Person} person
 * @param {Contest} contest
 */
export const triesOf = (person, { mode, day }) => ledger.core.triesOf(person.id, mode, day);

/**
 * What a new result changed. Nothing if it does not rank.
 * @param {Result} result
 */
export const consequences = (result) => ledger.core.consequences(resultKey(result));

/**
 * As `standings`, but a Daily's go by mark, as the cup does.
 * @param {Contest} contest
 * @returns {Standing[]}
 */
export const tableByForm = ({ mode, day }) => ledger.core.tableByForm(mode, day).map(withPerson);

/**
 * That of a Daily which is under way.
 * @param {import('#wasm').GameId} game
 * @param {number} day
 */
export const parOfGame = (game, day) => ledger.core.parOfGame(resultKey(game), day);

/**
 * The table of the week that has this day, leader first.
 * @param {number} day
 */
export const cupRows = (day) =>
  (cupOfWeek(day)?.table ?? []).map((row) => ({ ...row, person: ledger.known(row.person) }));

/**
 * The top three of a table, and one person's row wherever it is.
 * @template {{person: Person}} Row
 * @param {Person} person
 * @param {Row[]} table
 */
export const leadersAnd = (person, table) => table.filter((row, index) => index < LEADERS || row.person === person);

/** @param {Person} person */
export const earnedBadges = (person) => ledger.core.badgesOf(person.id).filter(({ done, needed }) => done === needed);
