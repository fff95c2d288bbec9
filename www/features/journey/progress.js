import { LEVELS } from '#levels';
import { starsOf } from '../../family/stars.js';

/** What a level's unfinished game is saved under. */
export const slotOf = (/** @type {{id: number}} */ { id }) => `level_${id}`;

/** @param {number[]} stars */
export const sum = (stars) => stars.reduce((total, count) => total + count, 0);

/**
 * How far a person has come. Levels go by their place on the map, and -1 is none.
 * @param {import('../../family/ledger.js').Person} person
 */
export function progressOf(person) {
  const won = starsOf(person);
  const stars = LEVELS.map(({ id }) => won.get(id) ?? 0);
  const furthest = stars.map(Boolean).lastIndexOf(true);
  const next = furthest + 1 < stars.length ? furthest + 1 : stars.indexOf(0);
  return { person, stars, furthest, next, isComplete: next < 0 };
}

/**
 * With its place on the map, from 1. Nothing once all are won.
 * @param {import('../../family/ledger.js').Person} person
 */
export function nextLevel(person) {
  const { next, isComplete } = progressOf(person);
  return isComplete ? undefined : { id: LEVELS[next].id, place: next + 1 };
}
