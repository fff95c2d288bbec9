// The weekly cup, and the days on which a person has played.

import { ledger } from './ledger.js';

/** @typedef {import('./ledger.js').Person} Person */

/** Every week in which anyone has played a Daily, the latest first. */
export const cups = () => ledger.core.cups();

/**
 * Nothing until they have played a Daily on an earlier day.
 * @param {Person} person
 * @param {number} day
 */
export const parOn = (person, day) => ledger.core.parOn(person.id, day);

/** @param {Person} person */
export const shelfOf = (person) => ledger.core.shelfOf(person.id);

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

/**
 * Nothing if nobody has a Daily in that week.
 * @param {number} day Any day of it.
 */
export const cupOfWeek = (day) => ledger.core.cupOfWeek(day);

/** The latest final week whose podium this phone has not shown. */
export const podiumDue = () => ledger.core.podiumDue();

/** @param {number} monday */
export const notePodium = (monday) => ledger.change((core) => core.notePodium(monday));

/** @param {number} day Any day of its week. */
export const snowmanOn = (day) => ledger.core.snowman(day);
