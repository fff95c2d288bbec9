// What duels leave behind: the strongest computer that each person has beaten, and each pair's tally.

import { MAX_HEAD_START, STRONGEST } from '#facts';
import { ledger } from './ledger.js';
import { modeOf } from './modes.js';
import { writeNote } from './notes.js';
import { storedMe } from './players.js';

/** @typedef {import('./ledger.js').Person} Person */

/** A section with no body, whose revision is the strength. Sections already merge by the higher, and travel with the board. */
export const BEATEN = 10;

/** What unfinished duels are saved under: against the computer or a recording, and between two people. */
export const AGAINST_DEVICE = 'duel';
export const TWO_ON_DEVICE = 'duel_two';
export const DUEL_SLOTS = [AGAINST_DEVICE, TWO_ON_DEVICE];

/**
 * The games that can be duelled are those of modern rules that last about two minutes.
 * @param {{mode: string}} result
 */
export function isDuelled(result) {
  const { limit, goal, digs } = modeOf(result);
  return limit + goal > 0 && !digs;
}

/**
 * 0 if they have beaten none.
 * @param {Person} person
 */
export function strongestBeaten(person, from = ledger) {
  const rows = from.rowsOf(from.sections, person).filter(({ tag }) => tag === BEATEN);
  return Math.min(Math.max(0, ...rows.map(({ revision }) => revision)), STRONGEST);
}

/** @param {number} strength */
export const markBeaten = (strength, from = ledger) =>
  from.sections.add([{ profile: storedMe(from).id, key: 0, tag: BEATEN, revision: strength, body: '' }]);

/**
 * A side is a profile, `cN` for the computer at strength N, or 0 for a guest. Joined profiles are one side.
 * @param {string} side
 * @param {import('./ledger.js').Ledger} from
 */
const whoIs = (side, from) => from.person(Number(side)) ?? side;

/**
 * A pair's notes, the latest first, each turned to the first side's point of view.
 * @param {string[]} sides
 * @param {import('./ledger.js').Ledger} from
 * @returns {{key: string, wins: number[], run: number, edge: number}[]}
 */
function notesOn(sides, from) {
  const [one, other] = sides.map((side) => whoIs(side, from));
  const notes = [...from.duels.rows.values()].sort((a, b) => b.stamp - a.stamp);
  return notes.flatMap(({ key, value: { wins, run, edge } }) => {
    const [first, second] = key.split(':').map((side) => whoIs(side, from));
    if (first === one && second === other) return [{ key, wins, run, edge }];
    return first === other && second === one ? [{ key, wins: [wins[1], wins[0]], run: -run, edge: -edge }] : [];
  });
}

/**
 * The games that each side has won.
 * @param {string[]} sides
 */
export const tallyOf = (sides, from = ledger) =>
  [0, 1].map((side) => notesOn(sides, from).reduce((sum, { wins }) => sum + wins[side], 0));

/**
 * @param {string[]} sides
 * @param {Verdict} verdict For the first side. A draw is not counted.
 * @param {number} [headStart] In a duel face to face: the first side's head start, or the second's as a negative number.
 */
export function countDuel(sides, verdict, headStart, from = ledger) {
  if (verdict === 'draw') return;
  const winner = verdict === 'won' ? 0 : 1;
  const key = sides.join(':');
  const [latest] = notesOn(sides, from);
  const wins = [...(from.duels.rows.get(key)?.value.wins ?? [0, 0])];
  wins[winner]++;
  const sign = winner ? -1 : 1;
  // Wins in a row at this head start: the first side's, or the second's as a negative number.
  const run = latest && latest.edge === headStart && Math.sign(latest.run) === sign ? latest.run + sign : sign;
  const form = headStart === undefined ? { run: latest?.run ?? 0, edge: latest?.edge ?? 0 } : { run, edge: headStart };
  writeNote(from.duels, [key, ...(latest ? [latest.key] : [])], { wins, ...form });
}

/**
 * The head start of the pair's last duel, moved one row toward whoever has lost the last two at it.
 * @param {string[]} sides
 */
export function suggestedHeadStart(sides, from = ledger) {
  const [{ run, edge } = { run: 0, edge: 0 }] = notesOn(sides, from);
  const moved = Math.abs(run) > 1 ? edge - Math.sign(run) : edge;
  return Math.max(-MAX_HEAD_START, Math.min(moved, MAX_HEAD_START)) || 0;
}
