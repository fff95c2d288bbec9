// The family board as links.

import { RANKED_MODES } from '../family/modes.js';
import { bestOf } from '../family/ranking.js';
import { writeLink } from './link.js';

/** What a QR code of version 25 holds, at low error correction. */
export const MAX_BOARD_LINK = 1273;

/** A person's best in each mode, and in the Daily of `today`. @param {import('../family/ledger.js').Person} person @param {number} today */
function bests({ results }, today) {
  const contests = RANKED_MODES.flatMap(({ id, daily }) =>
    daily ? [{ mode: id }, { mode: id, day: today }] : [{ mode: id }],
  );
  return [...new Set(contests.flatMap((contest) => bestOf(results, contest) ?? []))];
}

/**
 * One link, or several that each stand alone if the board is too large for one code.
 * @param {import('../family/ledger.js').Person[]} people
 * @param {number} today
 * @param {string} address
 */
export function boardLinks(people, today, address) {
  const results = people.flatMap((person) => bests(person, today));
  /** @param {import('../family/schemas.js').Profile[]} players @param {[number, number]} part */
  const link = (players, part) => writeLink({ players, results, games: [], part }, address);
  /** @type {import('../family/schemas.js').Profile[][]} */
  const groups = [[]];
  // Profiles without a best go too, so that a new name reaches all of a person's results.
  for (const profile of people.flatMap(({ profiles }) => profiles)) {
    const group = groups[groups.length - 1];
    const fits = link([...group, profile], [groups.length, people.length]).length <= MAX_BOARD_LINK;
    if (fits || !group.length) group.push(profile);
    else groups.push([profile]);
  }
  return groups.map((group, index) => link(group, [index + 1, groups.length]));
}
