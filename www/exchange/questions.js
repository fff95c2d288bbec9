// What a transfer may not decide by itself. Each question starts on its safe answer.

import { highest, isPresent, nameAmong } from '../family/ledger.js';
import { nameKey } from '../family/names.js';
import { resultKey } from '../family/results.js';
import { PROFILES } from '../family/schemas.js';
import { Table } from '../storage/table.js';

/** @typedef {import('../family/ledger.js').Ledger} Ledger */
/** @typedef {import('../family/ledger.js').Person} Person */
/** @typedef {import('../family/schemas.js').Profile} Profile */
/** @typedef {import('./transfer.js').Transfer} Transfer */

/**
 * Profiles new to this phone that are one person to the sender. With candidates, it asks which of them
 * that is: the answer is a person's id, or false for someone else.
 * @typedef {{kind: 'arrival', key: string, answer: number | false, profiles: Profile[], name: string, candidates: Person[]}} Arrival
 */
/** Whether one of this phone's players takes a name from elsewhere. @typedef {{kind: 'rename', key: string, answer: boolean, person: Person, name: string, revision: number}} Rename */
/** Whether a removed person comes back. @typedef {{kind: 'return', key: string, answer: boolean, person: Person}} Return */
/**
 * Whether a result on this phone changes hands.
 * @typedef {{kind: 'move', key: string, answer: boolean, person: Person, name: string, move: import('../family/schemas.js').Move, result: import('../family/results.js').Result}} Handover
 */
/** @typedef {Arrival | Rename | Return | Handover} Question */
/** By the key of their question. @typedef {Map<string, any>} Answers */

/**
 * One row for each profile, however many links named it.
 * @param {Transfer} transfer
 */
export function profilesIn({ players }) {
  const table = new Table(PROFILES);
  table.add(players);
  return [...table.rows.values()];
}

/**
 * @param {Ledger} ledger
 * @param {string} key
 * @param {number} revision
 */
export const wasDeclined = (ledger, key, revision) => (ledger.declined.rows.get(key)?.stamp ?? -1) >= revision;

/**
 * The sender's people.
 * @param {Transfer} transfer
 */
function sendersPeople(transfer) {
  const stated = new Map(transfer.members.map(({ profile, person }) => [profile, person]));
  /** @type {Map<string | number, Profile[]>} */
  const groups = new Map();
  for (const profile of profilesIn(transfer)) {
    const key = stated.get(profile.id) ?? (nameKey(profile.name) || profile.id);
    if (!groups.get(key)?.push(profile)) groups.set(key, [profile]);
  }
  return groups;
}

/**
 * @param {Ledger} ledger
 * @param {Transfer} transfer
 * @returns {Arrival[]}
 */
function arrivals(ledger, transfer) {
  const mentioned = [...transfer.players.map(({ id }) => id), ...transfer.members.map(({ profile }) => profile)];
  // The sender knows these people, and would have said so if an arrival were one of them.
  const accountedFor = new Set(mentioned.flatMap((id) => ledger.person(id) ?? []));
  const people = ledger.people();
  return [...sendersPeople(transfer)].flatMap(([group, all]) => {
    const profiles = all.filter(({ id }) => !ledger.person(id));
    if (!profiles.length) return [];
    const name = nameAmong(all);
    const ids = [...all.map(({ id }) => id), ...(typeof group === 'number' ? [group] : [])];
    const vouchedFor = ids
      .flatMap((id) => ledger.person(id) ?? [])
      .sort((a, b) => Number(isPresent(b)) - Number(isPresent(a)));
    const isHidden = !isPresent({ removals: highest(profiles, 'removals') });
    const key = nameKey(name);
    const namesakes = name && !isHidden ? people.filter((person) => person.key === key) : [];
    const likeliest = vouchedFor[0] ?? namesakes.find((person) => !accountedFor.has(person));
    if (likeliest) accountedFor.add(likeliest);
    const candidates = [...new Set([...vouchedFor, ...namesakes])];
    return [
      { kind: 'arrival', key: `arrival:${profiles[0].id}`, answer: likeliest?.id ?? false, profiles, name, candidates },
    ];
  });
}

/**
 * @param {Ledger} ledger
 * @param {Transfer} transfer
 * @returns {Rename[]}
 */
function renames(ledger, transfer) {
  const renamed = profilesIn(transfer).filter((row) => {
    const stored = ledger.players.rows.get(String(row.id));
    return (
      ledger.person(row.id)?.local &&
      row.name &&
      row.name !== stored?.name &&
      ledger.players.news(row)?.name === row.name
    );
  });
  return ledger.everyone().flatMap((person) => {
    const rows = renamed.filter(({ id }) => ledger.person(id) === person);
    const [key, revision] = [`rename:${person.id}`, highest(rows, 'renames')];
    const name = nameAmong(rows.map((row) => ({ ...row, local: false })));
    if (!isPresent(person) || !name || name === person.name || ledger.declined.rows.get(key)?.value.name === name)
      return [];
    return [{ kind: 'rename', key, answer: false, person, name, revision }];
  });
}

/**
 * @param {Ledger} ledger
 * @param {Transfer} transfer
 * @returns {Return[]}
 */
function returns(ledger, { players }) {
  const people = new Set(players.flatMap((row) => (isPresent(row) && ledger.person(row.id)) || []));
  return [...people].flatMap((person) =>
    isPresent(person) ? [] : [{ kind: 'return', key: `return:${person.id}`, answer: false, person }],
  );
}

/** @param {import('../family/results.js').GameId} move */
export const moveKey = ({ profile, id }) => `move:${profile}:${id}`;

/**
 * @param {Ledger} ledger
 * @param {Transfer} transfer
 * @returns {Handover[]}
 */
function handovers(ledger, { moves, players }) {
  const latest = new Table(ledger.moves.schema);
  latest.add(moves);
  return [...latest.rows.values()].flatMap((move) => {
    const [result, person, taker] = [
      ledger.results.rows.get(resultKey(move)),
      ledger.ownerOf(move),
      ledger.person(move.owner),
    ];
    const isNews = ledger.moves.news(move) && !wasDeclined(ledger, moveKey(move), move.revision);
    if (!result || result.removed || !person || !isNews || taker === person) return [];
    const name = (taker ?? players.find(({ id }) => id === move.owner))?.name ?? '';
    const isSafe = !person.local && (!taker || isPresent(taker));
    return [{ kind: 'move', key: moveKey(move), answer: isSafe, person, name, move, result }];
  });
}

/**
 * @param {Ledger} ledger
 * @param {Transfer} transfer
 * @param {Answers} [answers] Those given so far.
 * @returns {Question[]}
 */
export function questionsOf(ledger, transfer, answers = new Map()) {
  const questions = [arrivals, renames, returns, handovers].flatMap(
    (find) => /** @type {Question[]} */ (find(ledger, transfer)),
  );
  return questions.map((question) => ({ ...question, answer: answers.get(question.key) ?? question.answer }));
}
