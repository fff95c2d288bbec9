/**
 * What a link or a backup carries.
 * @typedef {object} Transfer
 * @property {import('../family/schemas.js').Profile[]} players
 * @property {import('../family/results.js').Result[]} results
 * @property {{profile: number, id: number, replay: string}[]} games Their results follow from replaying them.
 * @property {{profile: number, person: number}[]} members Who is who to the sender. Other profiles go by their names.
 * @property {import('../family/schemas.js').Move[]} moves
 * @property {import('../family/schemas.js').Tries[]} tries
 * @property {import('../family/schemas.js').Stars[]} stars
 * @property {import('../family/schemas.js').Section[]} sections
 * @property {import('../family/gifts.js').Gift} [gift]
 * @property {[number, number]} [part] Which link of how many, for a board that was split.
 * @property {Belongings} [belongings] Only in a backup.
 */

/**
 * @typedef {object} Belongings
 * @property {import('../family/schemas.js').Note[]} settings
 * @property {import('../family/schemas.js').SavedGame[]} saves
 * @property {import('../family/schemas.js').Note[]} declined
 * @property {import('../family/schemas.js').Note[]} gifts
 * @property {import('../family/results.js').GameId[]} ended
 * @property {import('../family/schemas.js').Note[]} duels
 * @property {import('../family/schemas.js').Solved[]} solved
 * @property {[table: string, raws: unknown[][]][]} unread Rows that this version cannot read whole.
 * @property {number} current The profile that was playing.
 */

/**
 * @param {Partial<Transfer>} [contents]
 * @returns {Transfer}
 */
export const transferOf = (contents) => ({
  players: [],
  results: [],
  games: [],
  members: [],
  moves: [],
  tries: [],
  stars: [],
  sections: [],
  ...contents,
});

/**
 * Several links as one.
 * @param {Transfer[]} transfers
 * @returns {Transfer}
 */
export const combine = (transfers) => ({
  players: transfers.flatMap(({ players }) => players),
  results: transfers.flatMap(({ results }) => results),
  games: transfers.flatMap(({ games }) => games),
  members: transfers.flatMap(({ members }) => members),
  moves: transfers.flatMap(({ moves }) => moves),
  tries: transfers.flatMap(({ tries }) => tries),
  stars: transfers.flatMap(({ stars }) => stars),
  gift: transfers.find(({ gift }) => gift)?.gift,
  sections: transfers.flatMap(({ sections }) => sections),
  part: transfers.length === 1 ? transfers[0].part : undefined,
});

/** @typedef {'cut' | 'damaged' | 'large' | 'newer' | 'nothing' | 'unranked' | 'offDay'} Cause */

/** Why an import is refused. Errors from the wasm carry the same codes. */
export class Refusal extends Error {
  /** @param {Cause} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/**
 * Anything else is a bug, and is thrown on.
 * @param {any} error
 * @returns {Cause}
 */
export function causeOf(error) {
  if (typeof error?.code !== 'string') throw error;
  return error.code;
}
