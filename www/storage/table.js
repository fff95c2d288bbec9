// The one merge. A table is a set of rows, and two versions of a row join into one that does not
// depend on their order. Links, backups, other tabs and crash recovery all come through `add`.

/**
 * @template Row
 * @typedef {object} Schema
 * @property {string} name
 * @property {(row: Row) => string} key
 * @property {(row: Row) => string} page Rows of one page are stored together.
 * @property {(a: Row, b: Row) => Row} join Commutative, associative and idempotent.
 * @property {(row: Row) => unknown[]} write
 * @property {(raw: any[]) => Row | undefined} read Nothing if the shape is wrong.
 */

/** @template Row */
export class Table {
  /** @type {Map<string, Row>} */
  rows = new Map();
  /** Counts changes, so that what is derived from the rows can be kept until the next. */
  revision = 0;

  /** @param {Schema<Row>} schema */
  constructor(schema) {
    this.schema = schema;
  }

  /** @param {Row} row @returns {Row | undefined} What adding the row would store, if that is a change. */
  news(row) {
    const { key, join, write } = this.schema;
    const known = this.rows.get(key(row));
    if (!known) return row;
    const joined = join(known, row);
    return JSON.stringify(write(joined)) === JSON.stringify(write(known)) ? undefined : joined;
  }

  /** @param {Row[]} rows @returns {Set<string>} The pages that changed. */
  add(rows) {
    const pages = new Set();
    for (const row of rows) {
      const joined = this.news(row);
      if (!joined) continue;
      this.rows.set(this.schema.key(row), joined);
      pages.add(this.schema.page(row));
      this.revision++;
    }
    return pages;
  }

  /** Sorted, so that equal tables give equal text. @param {string} [page] All rows if absent. */
  written(page) {
    const keys = [];
    for (const [key, row] of this.rows) if (page === undefined || this.schema.page(row) === page) keys.push(key);
    return keys.sort().map((key) => this.schema.write(/** @type {Row} */ (this.rows.get(key))));
  }
}

/**
 * @template Row
 * @param {Schema<Row>} schema
 * @param {unknown} raws
 * @returns {{rows: Row[], whole: boolean}} The sound rows, and whether that is all of them.
 */
export function readRows(schema, raws) {
  if (!Array.isArray(raws)) return { rows: [], whole: false };
  const rows = [];
  for (const raw of raws) {
    const row = Array.isArray(raw) && schema.read(raw);
    if (row) rows.push(row);
  }
  return { rows, whole: rows.length === raws.length };
}

/**
 * The row whose list of marks is the greater, compared in order.
 * @template Row
 * @param {Row} a
 * @param {Row} b
 * @param {(row: Row) => (number | string | boolean)[]} marks
 */
export function greater(a, b, marks) {
  const [ofA, ofB] = [marks(a), marks(b)];
  const index = ofA.findIndex((mark, at) => mark !== ofB[at]);
  return ofB[index] > ofA[index] ? b : a;
}

/** @param {unknown} value @param {number} [limit] @returns {value is number} */
export const isCount = (value, limit = 2 ** 52) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit;
