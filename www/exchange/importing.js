// What a transfer would change, and changing it. The preview is the real import, made on a copy.

import { today } from '#wasm';
import { BEATEN, strongestBeaten } from '../family/duels.js';
import { adoptGames, keepProofs } from '../family/games.js';
import { highest, isPresent, ledger as phone } from '../family/ledger.js';
import { findMode } from '../family/modes.js';
import { latestNote, newNote, noteKeys, writeNote } from '../family/notes.js';
import { ITEMS_KEPT, newsBetween } from '../family/overtakings.js';
import { pinPeople, regroup, setPresent } from '../family/people.js';
import { me, storedMe, switchTo } from '../family/players.js';
import { resultKey } from '../family/results.js';
import { starTotal } from '../family/stars.js';
import { moveKey, profilesIn, questionsOf, wasDeclined } from './questions.js';

/** @typedef {import('../family/ledger.js').Ledger} Ledger */
/** @typedef {import('../family/ledger.js').Person} Person */
/** @typedef {import('./questions.js').Answers} Answers */
/** @typedef {import('./questions.js').Question} Question */
/** @typedef {import('./transfer.js').Transfer} Transfer */

/**
 * Only names travel to people whom the phone knows, and not to the profiles that play here.
 * @param {Ledger} ledger
 * @param {Transfer} transfer
 */
function takeNames(ledger, transfer) {
  const rows = profilesIn(transfer).flatMap(({ id, name, renames }) => {
    const stored = ledger.person(id)?.profiles.find((profile) => profile.id === id);
    return stored && name && (!stored.local || stored.name === name) ? [{ ...stored, name, renames }] : [];
  });
  ledger.players.add(rows);
}

/**
 * @param {Ledger} ledger
 * @param {import('./questions.js').Arrival[]} arrivals
 */
function takeArrivals(ledger, arrivals) {
  /** @type {Map<unknown, {id: number}[]>} */
  const groups = new Map();
  const rows = arrivals.flatMap(({ answer, profiles }) => {
    const person = answer === false ? undefined : ledger.person(answer);
    const group = person ?? profiles;
    groups.set(group, [...(groups.get(group) ?? person?.profiles ?? []), ...profiles]);
    // An arrival takes on the standing of the person that it joins, and never the other way round.
    const removals = person?.removals ?? highest(profiles, 'removals');
    return profiles.map((profile) => ({ ...profile, removals, local: profile.local && !person }));
  });
  regroup(ledger, [...groups.values()]);
  ledger.players.add(rows);
}

/**
 * @param {Ledger} ledger
 * @param {Question} question
 */
function obey(ledger, question) {
  if (question.kind === 'arrival') return;
  const person = /** @type {Person} */ (ledger.person(question.person.id));
  if (question.kind === 'return') return setPresent(ledger, person, question.answer);
  if (question.kind === 'move') {
    if (!question.answer) ledger.declined.add([{ key: question.key, stamp: question.move.revision, value: {} }]);
    return;
  }
  const { key, answer, name, revision } = question;
  if (!answer) ledger.declined.add([{ key, stamp: revision, value: { name } }]);
  // A name that is kept becomes the latest, so that the other phones come back to it.
  const own = person.profiles.filter(({ local }) => local);
  const renames = Math.min(Math.max(revision + Number(!answer), highest(own, 'renames') + 1), 2 ** 52 - 1);
  ledger.players.add(own.map((profile) => ({ ...profile, name: answer ? name : person.name, renames })));
}

/**
 * @param {Ledger} ledger
 * @param {import('./transfer.js').Belongings} belongings
 */
function takeBelongings(ledger, { settings, saves, declined, gifts, ended, solved, duels, unread }) {
  ledger.declined.add(declined);
  ledger.gifts.add(gifts);
  ledger.ended.add(ended);
  ledger.duels.add(duels);
  ledger.solved.add(solved);
  adoptGames(saves, ledger);
  for (const [table, raws] of unread) ledger.findOrMake(table).keepUnread(raws);
  // A backup fills in settings, and overrides none that were chosen on this phone.
  for (const { key, value } of [...settings].sort((a, b) => b.stamp - a.stamp)) {
    const person = ledger.person(Number(key));
    const own = person && latestNote(ledger.settings, noteKeys(person))?.value;
    const isNews = Object.keys(value).some((name) => !own || !Object.hasOwn(own, name));
    if (person && isNews) ledger.settings.add([newNote(ledger.settings, noteKeys(person), { ...value, ...own })]);
  }
}

/**
 * Everything but the replays.
 * @param {Ledger} ledger
 * @param {Transfer} transfer One that `prove` has returned.
 * @param {Answers} [answers] A question without one takes its safe answer.
 */
export function merge(ledger, transfer, answers) {
  const { belongings } = transfer;
  const questions = questionsOf(ledger, transfer, answers);
  // A backup can bring other players of this phone, and the one at the controls must stay there.
  const player = ledger.person(me(ledger).id) && storedMe(ledger);
  pinPeople(ledger);
  takeNames(ledger, transfer);
  takeArrivals(
    ledger,
    questions.filter((question) => question.kind === 'arrival'),
  );
  for (const question of questions) obey(ledger, question);
  ledger.moves.add(transfer.moves.filter((move) => !wasDeclined(ledger, moveKey(move), move.revision)));
  ledger.results.add(transfer.results);
  ledger.tries.add(transfer.tries);
  ledger.stars.add(transfer.stars);
  ledger.sections.add(transfer.sections);
  if (!belongings) return;
  takeBelongings(ledger, belongings);
  const owner = ledger.person(belongings.current);
  if (owner && isPresent(owner) && !player?.name) switchTo(owner, ledger);
}

/**
 * @param {Ledger} before
 * @param {Transfer} transfer
 * @param {Answers} [answers]
 */
export function preview(before, transfer, answers) {
  const after = before.copy();
  merge(after, transfer, answers);
  const people = after.people().flatMap((person) => {
    const known = person.profiles.flatMap(({ id }) => before.person(id) ?? []).find(isPresent);
    const had = new Set(known?.results);
    const results = person.results.filter((result) => !had.has(result));
    const stars = starTotal(person, after) - (known ? starTotal(known, before) : 0);
    const strongest = strongestBeaten(person, after);
    const beaten = strongest > (known ? strongestBeaten(known, before) : 0) ? strongest : 0;
    const isNew = !known && Boolean(person.name || results.length || stars);
    const formerName = known && known.name !== person.name ? known.name : undefined;
    const hasChanged = results.length || stars || beaten || isNew || formerName !== undefined;
    return hasChanged ? [{ person, results, stars, beaten, isNew, formerName }] : [];
  });
  const isRemoved = (/** @type {import('../family/results.js').Result} */ result) =>
    after.results.rows.get(resultKey(result))?.removed;
  const newSections = transfer.sections.filter((section) => section.tag !== BEATEN && before.sections.news(section));
  const ofNewerModes = transfer.results.filter((result) => !findMode(result.mode) && before.results.news(result));
  return {
    after,
    people,
    questions: questionsOf(before, transfer, answers).filter(
      (asked) => asked.kind !== 'arrival' || asked.candidates.length,
    ),
    /** Results on this phone that a backup has as removed. */
    removals: before.people().flatMap(({ results }) => results.filter(isRemoved)).length,
    belongings: after.settings.revision + after.games.revision + after.solved.revision + after.duels.revision > 0,
    /** Something in it is kept for a newer version to show. */
    newer: ofNewerModes.length + newSections.length + (transfer.belongings?.unread.length ?? 0) > 0,
  };
}

/**
 * Resolves once all of it is stored.
 * @param {Transfer} transfer
 * @param {Answers} answers
 */
export function accept(transfer, answers) {
  const before = phone.copy();
  merge(phone, transfer, answers);
  const items = newsBetween(before, phone, today()).map(({ best, passed }) =>
    [best, ...(passed ? [passed] : [])].map(resultKey),
  );
  const game = transfer.games.length === 1 ? resultKey(transfer.games[0]) : '';
  const isNewGame = game && !before.results.rows.get(game)?.proven;
  const earlierParts = Number(transfer.part?.[0]) > 1 ? (latestNote(phone.news, [''])?.value.items ?? []) : [];
  // A link that changes nothing leaves the last one's news standing.
  if (!transfer.belongings && (items.length || isNewGame))
    writeNote(phone.news, [''], { items: [...earlierParts.slice(0, ITEMS_KEPT), ...items], game });
  return keepProofs(
    transfer.results,
    transfer.games.map((game) => [resultKey(game), game.replay]),
  );
}
