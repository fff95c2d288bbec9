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
