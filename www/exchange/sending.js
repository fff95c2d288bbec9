// What leaves a phone. src/formats/ chooses what goes in, and writes it.

import { resultKey } from '../family/ledger.js';

/** @typedef {import('../family/ledger.js').Ledger} Ledger */
/** @typedef {import('../family/shown-games.js').ShownGame} Game */

/**
 * @typedef {object} Message
 * @property {import('../family/results.js').Result} [result] Goes in whatever else must be left out.
 * @property {Game[]} [games] The first of them that fits goes in.
 * @property {import('#wasm').Gift} [gift]
 * @property {number[]} [onBoard] The profiles that are known to be on the live board that the gift invites to.
 */

/**
 * One link, or several that each stand alone if the board is too large for one code.
 * @param {Ledger} ledger
 * @param {string} address The app's own, without a fragment.
 */
export const boardLinks = (ledger, address) => ledger.change((core) => core.boardLinks(address));

/**
 * One link for a chat: the board, with a game or a gift.
 * @param {Ledger} ledger
 * @param {Message} message
 * @param {{address: string, isLimited?: boolean}} options A link for a file or the clipboard has no limit.
 * @returns {{link: string, game?: Game, isWhole: boolean}} Not whole if some of the board had to be left out.
 */
export function messageLink(ledger, { result, games = [], gift, onBoard = [] }, { address, isLimited = true }) {
  const keys = games.map((game) => resultKey(game.result));
  const replays = games.map((game) => game.replay);
  const { link, game, isWhole } = ledger.change((core) =>
    core.messageLink(address, isLimited, keys, replays, { result: result && resultKey(result), gift, onBoard }),
  );
  return { link, game: game === undefined ? undefined : games[keys.indexOf(game)], isWhole };
}

/**
 * What two phones swap when they meet: a link's data, with every result and replay.
 * @param {Ledger} ledger
 * @param {Map<string, string>} replays
 */
export const writeFullBoard = (ledger, replays) =>
  ledger.change((core) => core.fullBoard([...replays.keys()], [...replays.values()]));

/**
 * @param {Ledger} ledger
 * @param {Map<string, string>} replays
 */
export const writeBackup = (ledger, replays) =>
  ledger.change((core) => core.backup([...replays.keys()], [...replays.values()]));
