// Saved games, and what becomes of them when they end. A game has one life: once it has ended, no save of it counts.

import { figuresOf, Game, progressOf } from '#wasm';
import { setAside } from '../storage/store.js';
import { ledger } from './ledger.js';
import { writeNote } from './notes.js';
import { me, storedMe } from './players.js';
import { keepReplays } from './replays.js';
import { isOffDay, isOfRankedMode, newGameId, provenResult, resultKey } from './results.js';
import { GAMES } from './schemas.js';

/** @typedef {import('./results.js').GameId} GameId */
/** @typedef {import('./schemas.js').SavedGame} SavedGame */
/**
 * Whose game it is and which, from its start to its result.
 * @typedef {GameId & {rival: string, crashes: number}} Ticket
 */

let latestId = 0;

/**
 * @param {string} [rival]
 * @returns {Ticket}
 */
export function newTicket(rival = '') {
  const { id: profile, results } = storedMe();
  const played = results.filter((result) => result.profile === profile);
  const ticket = {
    profile,
    id: newGameId(played.reduce((latest, { id }) => Math.max(latest, id), latestId)),
    rival,
    crashes: 0,
  };
  while (ledger.hasEnded(ticket) || ledger.games.rows.has(resultKey(ticket))) ticket.id++;
  latestId = ticket.id;
  return ticket;
}

/** @param {{score: number, lines: number}} now */
export const hasScored = (now) => now.score > 0 || now.lines > 0;

/**
 * True once a piece has locked or a point is scored.
 * @param {Game[]} games
 */
export const hasProgress = (games) => games.map(figuresOf).some((now) => now.pieces > 0 || hasScored(now));

/** Stands between the replays of a game for two seats. No replay has one. */
const BETWEEN_SEATS = ',';

/**
 * @param {Ticket} ticket
 * @param {string} slot A mode's id, or the name of a level, a puzzle or a kind of duel.
 * @param {Game[]} games One for each seat.
 * @returns {SavedGame}
 */
export function asSaved({ profile, id, rival, crashes }, slot, games) {
  return {
    profile,
    id,
    rival,
    crashes,
    mode: slot,
    progress: games.reduce((sum, game) => sum + progressOf(game), 0),
    begun: hasProgress(games),
    replay: games.map((game) => game.replay()).join(BETWEEN_SEATS),
  };
}

/**
 * @param {string} replay A saved game's.
 */
export const gamesIn = (replay) => replay.split(BETWEEN_SEATS).map((text) => Game.fromReplay(text));

/**
 * The games in notes as the first release wrote them. How far they have got is not known until they are replayed.
 * @param {Iterable<import('./schemas.js').Note>} notes
 */
export const gamesInNotes = (notes) =>
  [...notes].flatMap(
    ({ key, value: { profile, id, crashes = 0, rival = '', replay } }) =>
      GAMES.read([profile, id, key.split(':')[1], 0, true, crashes, rival, replay]) ?? [],
  );

/**
 * Stores games from notes. One that cannot be read is stored as it is, for the screen that opens it to report.
 * @param {SavedGame[]} saves
 */
export function adoptGames(saves, from = ledger) {
  const fresh = saves.filter(
    (save) => !from.hasEnded(save) && from.games.rows.get(resultKey(save))?.replay !== save.replay,
  );
  from.games.add(fresh.map(measured));
}

/** @param {SavedGame} save */
function measured(save) {
  try {
    const games = gamesIn(save.replay);
    const { progress, begun } = asSaved(save, save.mode, games);
    for (const game of games) game.free();
    return { ...save, progress, begun };
  } catch {
    return save;
  }
}

/** Every game in either table that has not ended. One that is in both is listed twice. */
export const allUnfinished = (from = ledger) =>
  [...from.games.rows.values(), ...gamesInNotes(from.saves.rows.values())].filter((save) => !from.hasEnded(save));

/**
 * The player's unfinished games of a mode, the furthest first. Joined players, a backup or a late store can leave several.
 * @param {string} mode
 */
export function savedGames(mode) {
  const player = me();
  const own = allUnfinished().filter((save) => save.mode === mode && ledger.person(save.profile) === player);
  return own.sort((a, b) => Number(b.begun) - Number(a.begun) || b.progress - a.progress);
}

/**
 * The games to go on with, in order. One that was never begun is dropped if there is another.
 * @param {string} mode
 */
export function takeUpGames(mode) {
  adoptGames(savedGames(mode));
  const saves = savedGames(mode).filter((save) => ledger.games.rows.get(resultKey(save)) === save);
  for (const save of saves.slice(1)) if (!save.begun) endGame(save);
  return saves.filter((save) => !ledger.hasEnded(save));
}

/** @param {SavedGame} save */
export function saveGame(save) {
  if (ledger.hasEnded(save)) return;
  ledger.games.add([save]);
  const { profile, id, replay, rival } = save;
  updateNotes(save, { profile, id, replay, ...(rival && { rival }) });
}

/**
 * A tab of the first release may still have this game open. It follows its own note, or it could end the game at an old score.
 * @param {GameId} game
 * @param {object} value
 */
function updateNotes(game, value) {
  const notes = [...ledger.saves.rows.values()].filter(
    (note) => note.value.profile === game.profile && note.value.id === game.id,
  );
  for (const { key } of notes) writeNote(ledger.saves, [key], value);
}

/** @param {GameId} game */
export function endGame({ profile, id }) {
  if (!ledger.hasEnded({ profile, id })) ledger.ended.add([{ profile, id }]);
  const save = ledger.games.rows.get(resultKey({ profile, id }));
  updateNotes({ profile, id }, {});
  // Writing the page again leaves the game out.
  if (save) ledger.games.save(ledger.games.pageOf(save));
}

/**
 * Takes a game that cannot be played on out of the way, without destroying it.
 * @param {SavedGame} save
 */
export function shelveGame(save) {
  setAside(`saves:${save.profile}:${save.mode}`, save.replay);
  endGame(save);
}

/**
 * The result that a game would leave by ending now, if it leaves one.
 * @param {GameId} ticket
 * @param {Snapshot} now
 */
export function resultOf(ticket, now) {
  const result = provenResult(ticket, now);
  return now.practice || !isOfRankedMode(now) || isOffDay(result) ? undefined : result;
}

/**
 * Stores a finished game, unless it has already ended elsewhere.
 * @param {GameId} ticket
 * @param {Game} game
 * @returns Its result, if it has one.
 */
export function finishGame(ticket, game) {
  const result = ledger.hasEnded(ticket) ? undefined : resultOf(ticket, game.snapshot());
  if (result) addResults([result], [[resultKey(result), game.replay()]]);
  endGame(ticket);
  return result;
}

/**
 * Lets a copy of a game run out at once, so that giving it up still leaves a proven result.
 * @param {GameId} ticket
 * @param {Game} game
 */
export function concede(ticket, game) {
  const now = game.snapshot();
  if (!hasScored(now) || !resultOf(ticket, now)) return endGame(ticket);
  const copy = Game.fromReplay(game.replay());
  copy.tick(Number.MAX_SAFE_INTEGER);
  finishGame(ticket, copy);
  copy.free();
}

/**
 * Merges results, and keeps each replay whose ending is the one that counts.
 * @param {import('./results.js').Result[]} results
 * @param {[key: string, replay: string][]} replays
 */
export function addResults(results, replays) {
  ledger.results.add(results);
  return keepProofs(results, replays);
}

/**
 * @param {import('./results.js').Result[]} results Already merged.
 * @param {[key: string, replay: string][]} replays
 */
export function keepProofs(results, replays) {
  const counting = results.filter((result) => {
    const stored = ledger.results.rows.get(resultKey(result));
    return result.proven && stored?.score === result.score && stored.ticks === result.ticks;
  });
  const keys = new Set(counting.map(resultKey));
  return keepReplays(replays.filter(([key]) => keys.has(key)));
}
