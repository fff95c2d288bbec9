// Results, and their corrections.

import { ledger, resultKey } from './ledger.js';

/** @typedef {import('#wasm').ShownResult} Result */
/** @typedef {import('./ledger.js').Person} Person */

export { resultKey };

/**
 * Whether or not it stands.
 * @param {string} key
 */
export const findResult = (key) => ledger.core.result(key);

/**
 * True unless it is struck out, outrun by its own game, or a hidden person's.
 * @param {Result} result
 */
export const isShown = (result) => ledger.core.stands(resultKey(result)) && !ledger.ownerOf(result)?.isHidden;

/**
 * There may be tens of thousands, so no screen lists these.
 * @param {Person} person
 */
export const allResultsOf = (person) => ledger.core.resultsOf(person.id);

/**
 * The latest first.
 * @param {Person} person
 * @param {string} mode
 * @param {{skip?: number, count: number}} stretch
 */
export const historyOf = (person, mode, { skip = 0, count }) => ledger.core.history(person.id, mode, skip, count);

/** @param {Person} person */
export const totalsOf = (person) => ledger.core.totalsOf(person.id);

/** @param {Person} person */
export const struckOf = (person) => ledger.core.struckOf(person.id);

/**
 * @param {Result} result
 * @param {Person} owner
 */
export const moveResult = (result, owner) => ledger.change((core) => core.moveResult(resultKey(result), owner.id));

/**
 * @param {Result} result
 * @param {boolean} isStruck
 */
export const setStruck = (result, isStruck) => ledger.change((core) => core.setStruck(resultKey(result), isStruck));

/**
 * In one change, so that it is stored and sent once.
 * @param {Result[]} results
 * @param {boolean} isStruck
 */
export const setAllStruck = (results, isStruck) =>
  ledger.change((core) => {
    for (const result of results) core.setStruck(resultKey(result), isStruck);
  });
