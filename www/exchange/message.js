// One link for a chat: the board, with a game or a gift.

import { contestOf } from '../family/ranking.js';
import { introduced, wholeBoard } from './board.js';
import { writeLink } from './link.js';

/** @typedef {import('./transfer.js').Transfer} Transfer */
/** @typedef {import('../family/shown-games.js').ShownGame} Game */

/** Discord's limit, the lowest of the common chat apps. */
export const MAX_CHAT_LINK = 2000;

/**
 * @typedef {object} Message
 * @property {import('../family/results.js').Result} [result] Goes in whatever else must be left out.
 * @property {Game[]} [games] The first of them that fits goes in.
 * @property {import('../family/gifts.js').Gift} [gift]
 */

/**
 * @param {import('../family/ledger.js').Ledger} ledger
 * @param {Message} message
 * @param {{today: number, address: string, limit?: number}} options
 * @returns {{link: string, game?: Game, isWhole: boolean}} Not whole if some of the board had to be left out.
 */
export function messageLink(ledger, { result, games = [], gift }, { today, address, limit = MAX_CHAT_LINK }) {
  const board = wholeBoard(ledger, today);
  const results = [...new Set([...(result ? [result] : []), ...board.results])];
  /**
   * @param {typeof results} chosen
   * @param {Game} [game]
   */
  function write(chosen, game) {
    const all = game && !chosen.includes(game.result) ? [...chosen, game.result] : chosen;
    const isWhole = chosen.length === results.length;
    const owners = all.flatMap((row) => ledger.ownerOf(row) ?? []);
    const others = isWhole ? board.players.flatMap(({ id }) => ledger.person(id) ?? []) : [];
    const extras = isWhole ? { tries: board.tries, sections: board.sections } : {};
    const games = game ? [{ ...game.result, replay: game.replay }] : [];
    return writeLink({ ...introduced(ledger, [...others, ...owners], all), ...extras, games, gift }, address);
  }

  for (const game of [...games.filter(({ replay }) => replay.length < limit), undefined]) {
    const link = write(results, game);
    if (link.length <= limit) return { link, game, isWhole: true };
  }
  // The contest that the message is about goes first, and the oldest Dailies are the first to be left out.
  const about = result && JSON.stringify(contestOf(result));
  const isAbout = (/** @type {(typeof results)[0]} */ row) =>
    row.mode === result?.mode && JSON.stringify(contestOf(row)) === about;
  const ordered = [...results.filter(isAbout), ...results.filter((row) => !isAbout(row))];
  let [fitting, tooMany] = [result ? 1 : 0, ordered.length];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    if (write(ordered.slice(0, middle)).length <= limit) fitting = middle;
    else tooMany = middle;
  }
  return { link: write(ordered.slice(0, fitting)), isWhole: fitting === ordered.length };
}
