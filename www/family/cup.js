// The weekly cup, and the days on which a person has played.

import { ledger } from './ledger.js';

/** @typedef {import('./ledger.js').Person} Person */

/** Every week in which anyone has played a Daily, the latest first. */
export const cups = () => ledger.core.cups();

/** By the player, and final. */
export const cupsWon = () => ledger.core.cupsWon();

/**
 * The best score of each day on which they have a Daily.
 * @param {Person} person
 */
export const scoresByDay = (person) => new Map(ledger.core.dailiesOf(person.id).map(({ day, score }) => [day, score]));

/**
 * Days with a Daily or a solved puzzle.
 * @param {Person} person
 */
export const streakOf = (person) => ledger.core.streakOf(person.id);
