/**
 * What a link or a backup carries.
 * @typedef {object} Parcel
 * @property {import('../family/schemas.js').Profile[]} players
 * @property {import('../family/schemas.js').Result[]} results
 * @property {{profile: number, id: number, replay: string}[]} games Their results follow from replaying them.
 * @property {[number, number]} [part] Which link of how many, for a board that was split.
 * @property {Belongings} [belongings] Only in a backup.
 */

/**
 * @typedef {object} Belongings
 * @property {import('../family/schemas.js').Note[]} settings
 * @property {import('../family/schemas.js').Note[]} saves
 * @property {number} current The profile that was playing.
 */

/** @typedef {'cut' | 'damaged' | 'large' | 'newer' | 'nothing' | 'unranked'} Cause */

/** Why an import is refused. Errors from the wasm carry the same codes. */
export class Refusal extends Error {
  /** @param {Cause} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/** Anything else is a bug, and is thrown on. @param {any} error @returns {Cause} */
export function causeOf(error) {
  if (typeof error?.code !== 'string') throw error;
  return error.code;
}
