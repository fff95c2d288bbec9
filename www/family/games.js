// Saved games, and what becomes of them when they end.

import { Game } from '#wasm';
import { addRows, setAside } from '../storage/store.js';
import { ledger } from './ledger.js';
import { modeOf } from './modes.js';
import { deviceNote, latestNote, me, noteKeys, noteOnDevice, writeNote } from './players.js';
import { keepReplays } from './replays.js';
import { newGameId, provenResult, resultKey } from './schemas.js';

/**
 * Whose game it is and which, from its start to its result.
 * @typedef {object} Ticket
 * @property {number} profile
 * @property {number} id
 * @property {string} [rival] The key of the result that it is played against.
 * @property {number} [crashes]
 */

/** @typedef {Ticket & {replay: string}} Save */

/** @param {number} profile @param {string} mode */
const slot = (profile, mode) => noteKeys(ledger.person(profile) ?? me(), `:${mode}`);

/** @param {string} [rival] @returns {Ticket} */
export function newTicket(rival) {
  const ticket = { profile: me().id, id: newGameId(Number(deviceNote().lastGame)), ...(rival && { rival }) };
  while (isFinished(ticket)) ticket.id++;
  noteOnDevice({ lastGame: ticket.id });
  return ticket;
}

/** @param {{profile: number, id: number}} ticket */
const isFinished = (ticket) => ledger.results.rows.has(resultKey(ticket));

/** A player's unfinished game. @param {string} mode @returns {Save | undefined} */
export function savedGame(mode, profile = me().id) {
  const save = /** @type {any} */ (latestNote(ledger.saves, slot(profile, mode))?.value);
  // Another tab may have finished it.
  return save?.replay !== undefined && !isFinished(save) ? save : undefined;
}

/** @param {Ticket} ticket @param {string} mode @param {string} replay */
export function saveGame(ticket, mode, replay) {
  if (!isFinished(ticket)) writeNote(ledger.saves, slot(ticket.profile, mode), { ...ticket, replay });
}

/** @param {Snapshot} now */
export const hasScored = (now) => now.score > 0 || now.lines > 0;

/** Lets a game run out at once, so that giving it up still leaves a proven result. @param {Ticket} ticket @param {string} replay */
export function concede(ticket, replay) {
  const game = Game.fromReplay(replay);
  const now = game.snapshot();
  if (!hasScored(now)) return forgetGame(ticket, now.mode);
  game.tick(Number.MAX_SAFE_INTEGER);
  finishGame(ticket, game.snapshot(), game.replay());
}

/** Takes in a saved game from a backup. Of two different games, the shorter is conceded. @param {Save} save @param {string} mode */
export function adoptSave(save, mode) {
  if (isFinished(save)) return;
  const own = savedGame(mode, save.profile);
  const [longer, shorter] = own && own.replay.length >= save.replay.length ? [own, save] : [save, own];
  try {
    if (shorter && shorter.id !== longer.id) concede(shorter, shorter.replay);
  } catch {
    if (shorter) shelveGame(shorter, mode, shorter.replay);
  }
  if (longer !== own) saveGame(longer, mode, longer.replay);
}

/** Leaves another tab's game in the same slot alone. @param {Ticket} ticket @param {string} mode */
export function forgetGame(ticket, mode) {
  const keys = slot(ticket.profile, mode);
  if (latestNote(ledger.saves, keys)?.value.id === ticket.id) writeNote(ledger.saves, keys, {});
}

/** Takes a game that cannot be played on out of the way, without destroying it. @param {Ticket} ticket @param {string} mode @param {string} replay */
export function shelveGame(ticket, mode, replay) {
  setAside(`saves:${ticket.profile}:${mode}`, replay);
  forgetGame(ticket, mode);
}

/** Stores a finished game. @param {Ticket} ticket @param {Snapshot} end @param {string} replay @returns Its result, if it ranks. */
export function finishGame(ticket, end, replay) {
  const result = end.practice || modeOf(end).coached ? undefined : provenResult(ticket, end);
  if (result) addResults([result], [[resultKey(result), replay]]);
  forgetGame(ticket, end.mode);
  return result;
}

/**
 * Merges results, and keeps each replay whose ending is the one that counts.
 * @param {import('./schemas.js').Result[]} results
 * @param {[key: string, replay: string][]} replays
 */
export function addResults(results, replays) {
  addRows(ledger.results, results);
  const counting = new Set(
    results
      .filter((result) => {
        const stored = ledger.results.rows.get(resultKey(result));
        return result.proven && stored?.score === result.score && stored.ticks === result.ticks;
      })
      .map(resultKey),
  );
  return keepReplays(replays.filter(([key]) => counting.has(key)));
}
