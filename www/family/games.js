// Saved games, and what becomes of them when they end.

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

/** @param {number} profile @param {string} mode */
const slot = (profile, mode) => noteKeys(ledger.person(profile) ?? me(), `:${mode}`);

/** @param {string} [rival] @returns {Ticket} */
export function newTicket(rival) {
  const ticket = { profile: me().id, id: newGameId(Number(deviceNote().lastGame)), ...(rival && { rival }) };
  while (ledger.results.rows.has(resultKey(ticket))) ticket.id++;
  noteOnDevice({ lastGame: ticket.id });
  return ticket;
}

/** The current player's unfinished game. @param {string} mode @returns {(Ticket & {replay: string}) | undefined} */
export function savedGame(mode) {
  const save = /** @type {any} */ (latestNote(ledger.saves, slot(me().id, mode))?.value);
  // Another tab may have finished it.
  return save?.replay !== undefined && !ledger.results.rows.has(resultKey(save)) ? save : undefined;
}

/** @param {Ticket} ticket @param {string} mode @param {string} replay */
export const saveGame = (ticket, mode, replay) =>
  writeNote(ledger.saves, slot(ticket.profile, mode), { ...ticket, replay });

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
