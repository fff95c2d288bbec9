// Saved games, and what becomes of them. A game has one life: once it has ended, only a save that went further counts.

import { figuresOf, Game, progressOf, Seats } from '#wasm';
import { setAside } from '../storage/store.js';
import { ledger, resultKey } from './ledger.js';
import { modeOf } from './modes.js';
import { keepReplays } from './replays.js';

/** @typedef {import('#wasm').Context} Context */
/** @typedef {import('#wasm').SavedGame} SavedGame */
/**
 * Which game it is and what it is part of, from its start to its result. A saved game is its own ticket.
 * @typedef {{game: import('#wasm').GameId, context?: Context, crashes: number}} Ticket
 */

/**
 * @param {Context} [context]
 * @returns {Ticket}
 */
export const newTicket = (context) => ({ game: ledger.change((core) => core.newGameId()), context, crashes: 0 });

/**
 * The key of the result that a game is raced against, or empty.
 * @param {Ticket} ticket
 */
export const rivalOf = ({ context }) => (context && 'race' in context ? resultKey(context.race) : '');

/**
 * A duel's terms as its route states them, or empty.
 * @param {Ticket} ticket
 */
export const termsOf = ({ context }) => (context && 'duel' in context ? context.duel : '');

/** @param {{score: number, lines: number}} now */
export const hasScored = (now) => now.score > 0 || now.lines > 0;

/**
 * True once a piece has locked or a point is scored.
 * @param {Game[]} games
 */
export const hasProgress = (games) => games.map(figuresOf).some((now) => now.pieces > 0 || hasScored(now));

/**
 * @param {Ticket} ticket
 * @param {string} slot A mode's id, or the name of a level, a puzzle or a kind of duel.
 * @param {Game[]} games One for each seat.
 * @returns {SavedGame}
 */
export function asSaved({ game, context, crashes }, slot, games) {
  const seats = new Seats();
  for (const seat of games) seats.add(seat);
  return { ...seats.save(resultKey(game), slot, context), crashes };
}

/**
 * The player's unfinished games in a slot, the furthest first. Joined players, a backup or a late store can leave several.
 * @param {string} slot
 */
export const savedGames = (slot) => ledger.core.savedGames(slot);

/** The slots in which the player has an unfinished game. */
export const savedSlots = () => ledger.core.savedSlots();

/**
 * The furthest save of a game, whichever tab made it.
 * @param {Ticket} ticket
 */
export const storedSave = ({ game }) => ledger.core.savedGame(resultKey(game));

/**
 * The games to go on with, in order. One that was never begun is dropped if there is another.
 * @param {string} slot
 */
export function takeUpGames(slot) {
  for (const save of savedGames(slot).slice(1)) if (!save.is_begun) endGame(save);
  return savedGames(slot);
}

/** @param {SavedGame} save */
export const saveGame = (save) => ledger.change((core) => core.saveGame(save));

/**
 * True if its game has ended, here or elsewhere, no earlier than where this save stands.
 * @param {SavedGame} save
 */
export const hasEnded = (save) => ledger.core.hasEnded(save);

/**
 * Without a result.
 * @param {Pick<SavedGame, 'game' | 'progress'>} save
 */
export const endGame = ({ game, progress }) => ledger.change((core) => core.endGame(resultKey(game), progress));

/**
 * Takes a game that cannot be played on out of the way, without destroying it.
 * @param {SavedGame} save
 */
export function shelveGame(save) {
  setAside(`saves:${save.game.profile}:${save.slot}`, save.replays.join());
  endGame(save);
}

/**
 * True if a game would leave a result by ending now.
 * @param {Ticket} ticket
 * @param {Game} game
 */
export const wouldCount = (ticket, game) => ledger.core.wouldCount(resultKey(ticket.game), game);

/**
 * Stores a game that is over.
 * @param {Ticket} ticket
 * @param {Game} game
 * @returns Its result, if it has one.
 */
export function finishGame(ticket, game) {
  const key = resultKey(ticket.game);
  const result = ledger.change((core) => core.finishGame(key, game));
  // The same game may have gone further elsewhere, and then this replay is not its proof.
  const standing = ledger.core.result(key);
  if (result && standing?.score === result.score && standing.ticks === result.ticks) {
    keepReplays([{ key, replay: game.replay() }]);
  }
  return result;
}

/**
 * Plays a game to its end with no steering. Where nothing falls, waiting would take 24 hours, so the pieces are dropped.
 * @param {Game} game
 */
function runOut(game) {
  if (!modeOf(figuresOf(game)).clockless) return game.tick(Number.MAX_SAFE_INTEGER);
  while (game.snapshot().state === 'playing') game.act('hard_drop');
}

/**
 * Lets a copy of a game run out at once, so that giving it up still leaves a proven result.
 * @param {Ticket} ticket
 * @param {Game} game
 */
export function concede(ticket, game) {
  if (!hasScored(game.snapshot()) || !wouldCount(ticket, game)) {
    return endGame({ game: ticket.game, progress: progressOf(game) });
  }
  const copy = Game.fromReplay(game.replay());
  runOut(copy);
  finishGame(ticket, copy);
  copy.free();
}
