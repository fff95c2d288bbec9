// One link for a chat: the board, with a game or a gift.

import { mondayOf } from '#wasm';
import { bestsOf, introduced, wholeBoard } from './board.js';
import { writeLink } from './link.js';

/** @typedef {import('../family/results.js').Result} Result */
/** @typedef {import('../family/shown-games.js').ShownGame} Game */

/** Discord's limit, the lowest of the common chat apps. */
export const MAX_CHAT_LINK = 2000;
/** The characters of a replay that are its version, length and checksum. */
const ENVELOPE = 12;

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
  const everyone = board.players.flatMap(({ id }) => ledger.person(id) ?? []);
  const giver = gift && ledger.person(gift.giver);
  /**
   * @param {Result[]} chosen
   * @param {{game?: Game, isBare?: boolean}} [options] A bare link has only the people whose results it holds.
   */
  function write(chosen, { game, isBare } = {}) {
    const all = [...new Set([...(result ? [result] : []), ...chosen, ...(game ? [game.result] : [])])];
    const owners = all.flatMap((row) => ledger.ownerOf(row) ?? []);
    const people = isBare ? [...(giver ? [giver] : []), ...owners] : [...everyone, ...owners];
    const extras = isBare ? {} : { tries: board.tries, stars: board.stars, sections: board.sections };
    const games = game ? [{ ...game.result, replay: game.replay }] : [];
    return writeLink({ ...introduced(ledger, people, all), ...extras, games, gift }, address);
  }
  /** @param {Result[]} chosen */
  function withGame(chosen) {
    const room = limit - write(chosen).length;
    // A game takes less room in a link than by itself, but never by more than its envelope.
    const game = games.find((game) => game.replay.length < room + ENVELOPE && write(chosen, { game }).length <= limit);
    return game && { link: write(chosen, { game }), game, isWhole: chosen === board.results };
  }
  /** @param {Result[]} chosen */
  function withoutGame(chosen) {
    const link = write(chosen);
    return link.length <= limit ? { link, isWhole: chosen === board.results } : undefined;
  }

  // Half a week would give a wrong cup, so a week's Dailies go or stay together.
  const bests = new Set(everyone.flatMap(({ results }) => bestsOf(results, today)));
  const since = (/** @type {number} */ day) =>
    board.results.filter((row) => !row.day || row.day >= day || bests.has(row));
  const boards = [board.results, since(mondayOf(today)), since(Infinity)];
  // For a gift, a game to beat matters more than the cup.
  for (const chosen of gift ? boards : boards.slice(0, 1)) {
    const message = withGame(chosen);
    if (message) return message;
  }
  for (const chosen of boards) {
    const message = withoutGame(chosen);
    if (message) return message;
  }
  const ordered = byImportance(ledger, boards[2], result ?? games[0]?.result, giver);
  let [fitting, tooMany] = [0, ordered.length + 1];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    if (write(ordered.slice(0, middle), { isBare: true }).length <= limit) fitting = middle;
    else tooMany = middle;
  }
  return { link: write(ordered.slice(0, fitting), { isBare: true }), isWhole: false };
}

/**
 * The contest that a message is about, then the giver's results, then everyone's first, everyone's second and so on.
 * @param {import('../family/ledger.js').Ledger} ledger
 * @param {Result[]} results
 * @param {Result} [subject]
 * @param {import('../family/ledger.js').Person} [giver]
 */
function byImportance(ledger, results, subject, giver) {
  const counts = new Map();
  const ranked = results.map((row) => {
    const owner = ledger.ownerOf(row);
    counts.set(owner, (counts.get(owner) ?? 0) + 1);
    const isSubject = row.mode === subject?.mode && row.day === subject.day;
    if (isSubject) return { row, rank: -1 };
    return { row, rank: owner === giver ? 0 : counts.get(owner) };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ row }) => row);
}
