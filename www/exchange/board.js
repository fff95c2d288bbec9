// The family board as links.

import { addDays, mondayOf } from '#wasm';
import { bestsByDay } from '../family/dailies.js';
import { BEATEN } from '../family/duels.js';
import { findMode, RANKED_MODES } from '../family/modes.js';
import { nameKey } from '../family/names.js';
import { listedPeople } from '../family/players.js';
import { bestOf } from '../family/ranking.js';
import { resultKey } from '../family/results.js';
import { holdsStars } from '../family/stars.js';
import { triesToSend } from '../family/tries.js';
import { writeLink } from './link.js';
import { transferOf } from './transfer.js';

/** @typedef {import('../family/ledger.js').Ledger} Ledger */
/** @typedef {import('../family/results.js').Result} Result */
/** @typedef {import('./transfer.js').Transfer} Transfer */

/** What a QR code of version 25 holds, at low error correction. */
export const MAX_BOARD_LINK = 1273;
const MOST_NAMESAKES = 12;

/**
 * Each mode over all time, and the Daily of `today`.
 * @param {number} today
 * @returns {import('../family/ranking.js').Contest[]}
 */
const contestsOn = (today) =>
  RANKED_MODES.flatMap(({ id, daily }) => (daily ? [{ mode: id }, { mode: id, day: today }] : [{ mode: id }]));

/**
 * @param {Result[]} results
 * @param {number} today
 */
export const bestsOf = (results, today) => contestsOn(today).flatMap((contest) => bestOf(results, contest) ?? []);

/**
 * What the cup needs: the best of each day since last week began, the latest first.
 * @param {import('../family/ledger.js').Person[]} people
 * @param {number} today
 */
function cupDailies(people, today) {
  const since = addDays(mondayOf(today), -7);
  return people
    .flatMap((person) => [...bestsByDay(person).values()].filter(({ day }) => day >= since))
    .sort((a, b) => b.day - a.day);
}

/**
 * Of each mode that this version lacks, a profile's latest result. Boards carry only bests, so that is its best.
 * @param {Ledger} ledger
 */
function ofNewerModes(ledger) {
  const unknown = [...ledger.results.rows.values()].filter(({ mode, removed }) => !removed && !findMode(mode));
  return [...new Map(unknown.sort((a, b) => a.id - b.id).map((row) => [`${row.profile} ${row.mode}`, row])).values()];
}

/**
 * A receiver groups profiles by name, so it is told only of the people whom that would get wrong.
 * @param {Ledger} ledger
 * @param {import('../family/schemas.js').Profile[]} players
 */
function membersOf(ledger, players) {
  const people = new Set(players.flatMap(({ id }) => ledger.person(id) ?? []));
  const byName = new Map();
  for (const person of people) {
    for (const { name } of person.profiles)
      byName.set(nameKey(name), (byName.get(nameKey(name)) ?? new Set()).add(person));
  }
  return [...people].flatMap(({ profiles, group }) => {
    const keys = [...new Set(profiles.map(({ name }) => nameKey(name)))];
    const goesByName = keys.length === 1 && (keys[0] ? byName.get(keys[0]).size === 1 : profiles.length === 1);
    return goesByName ? [] : profiles.map(({ id }) => ({ profile: id, person: group }));
  });
}

/**
 * Some results, with these people, whoever else played them, and all that a receiver needs to place them.
 * @param {Ledger} ledger
 * @param {import('../family/ledger.js').Person[]} people
 * @param {Result[]} results
 */
export function introduced(ledger, people, results) {
  const everyone = new Set([...people, ...results.flatMap(({ profile }) => ledger.person(profile) ?? [])]);
  // Profiles without a result go too, so that a new name reaches all of a person's results.
  const players = [...everyone].flatMap(({ profiles }) => profiles);
  const moves = results.flatMap((result) => ledger.moves.rows.get(resultKey(result)) ?? []);
  return transferOf({ players, results, moves, members: membersOf(ledger, players) });
}

/**
 * Its results go from the bests down to the oldest Dailies.
 * @param {Ledger} ledger
 * @param {number} today
 * @returns {Transfer}
 */
export function wholeBoard(ledger, today) {
  const people = listedPeople(ledger);
  const isListed = (/** @type {{profile: number}} */ { profile }) =>
    people.some((person) => person === ledger.person(profile));
  const moved = people.flatMap(({ results }) => results).filter((result) => ledger.moves.rows.has(resultKey(result)));
  const results = people.flatMap((person) => {
    // Other phones may still show a result that was moved away as this person's best.
    const givenAway = moved.filter(({ profile }) => ledger.person(profile) === person);
    return [...bestsOf(person.results, today), ...bestsOf([...person.results, ...givenAway], today)];
  });
  const board = introduced(ledger, people, [
    ...new Set([...results, ...cupDailies(people, today)]),
    ...ofNewerModes(ledger).filter(isListed),
  ]);
  const tries = people.flatMap((person) => triesToSend(ledger, person, contestsOn(today), board.results));
  const stars = people.flatMap((person) => ledger.rowsOf(ledger.stars, person));
  const sections = [...ledger.sections.rows.values()].filter(
    (section) => section.tag % 2 === 0 && !holdsStars(section),
  );
  return { ...board, tries, stars, sections };
}

/**
 * @param {Transfer} board
 * @param {Transfer['players']} players
 * @returns {Transfer}
 */
function partOf(board, players) {
  const isTheirs = (/** @type {{profile: number}} */ { profile }) => players.some(({ id }) => id === profile);
  const { results, members, moves, tries, stars, sections } = board;
  // A namesake in another part is mentioned too, or the receiver would take the two for one.
  const names = new Set(players.map(({ name }) => nameKey(name)));
  const namesakes = new Set(board.players.flatMap(({ id, name }) => (names.has(nameKey(name)) ? id : [])));
  return transferOf({
    players,
    results: results.filter(isTheirs),
    members: [
      ...members.filter(isTheirs),
      ...members.filter((member) => !isTheirs(member) && namesakes.has(member.profile)).slice(0, MOST_NAMESAKES),
    ],
    moves: moves.filter(isTheirs),
    tries: tries.filter(isTheirs),
    stars: stars.filter(isTheirs),
    sections: sections.filter(isTheirs),
  });
}

/**
 * One link, or several that each stand alone if the board is too large for one code.
 * @param {Ledger} ledger
 * @param {number} today
 * @param {string} address
 */
export function boardLinks(ledger, today, address) {
  const board = wholeBoard(ledger, today);
  const most = board.players.length;
  /** @param {Transfer} contents */
  const fits = (contents) => writeLink({ ...contents, part: [most, most] }, address).length <= MAX_BOARD_LINK;
  /** @type {Transfer[]} */
  const parts = [transferOf()];
  for (const profile of board.players) {
    const longer = partOf(board, [...parts[parts.length - 1].players, profile]);
    if (longer.players.length === 1 || fits(longer)) parts[parts.length - 1] = longer;
    else parts.push(partOf(board, [profile]));
  }
  for (const part of parts) {
    // What this version cannot read must not make a link too long to scan.
    if (!fits(part)) part.sections = part.sections.filter(({ tag }) => tag === BEATEN);
    if (!fits(part)) part.results = part.results.filter(({ mode }) => findMode(mode));
  }
  return parts.map((contents, index) => writeLink({ ...contents, part: [index + 1, parts.length] }, address));
}
