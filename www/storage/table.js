// A table is a set of rows, and two versions of a row join into one that does not depend on their
// order. Links, backups, other tabs and crash recovery all come through here.

/**
 * @template Row
 * @typedef {object} Schema
 * @property {string} name
 * @property {number} columns
 * @property {(row: Row) => string} key
 * @property {(row: Row) => string} page Rows of one page are stored together.
 * @property {(a: Row, b: Row) => Row} join Commutative, associative and idempotent.
 * @property {(row: Row) => unknown[]} write
 * @property {(raw: any[]) => Row | undefined} read Nothing if the shape is wrong.
 * @property {(row: Row) => boolean} [suitsFirstRelease] Absent if that release does not have the table.
 */

/** Starts the name of every page that the first release must not see, since it rewrites what it cannot read. */
export const NEW = 'new:';

/** @template Row */
export class Table {
  /** @type {Map<string, Row>} */
  rows = new Map();
  /** Counts changes, so that what is derived from the rows can be kept until the next. */
  revision = 0;
  /** Set by the store that keeps this table. @type {(page: string) => void} */
  save = () => {};
  /** Such a row is left out whenever its page is written. @type {(row: Row) => boolean} */
  isObsolete = () => false;
  /** Rows that this version cannot read whole, exactly as they came: by page, then by their key or else their text. @type {Map<string, Map<string, unknown[]>>} */
  #unread = new Map();

  /** @param {Schema<Row>} schema */
  constructor(schema) {
    this.schema = schema;
  }

  /** @param {Row} row */
  pageOf(row) {
    const { name, page, suitsFirstRelease } = this.schema;
    return `${suitsFirstRelease?.(row) ? '' : NEW}${name}${page(row) && ':'}${page(row)}`;
  }

  /**
   * @param {Row} row
   * @returns {Row | undefined} What adding the row would store, if that is a change.
   */
  news(row) {
    const { key, join, write } = this.schema;
    const known = this.rows.get(key(row));
    if (!known) return row;
    const joined = join(known, row);
    return JSON.stringify(write(joined)) === JSON.stringify(write(known)) ? undefined : joined;
  }

  /**
   * Joins rows in, and stores what changed.
   * @param {Row[]} rows
   */
  add(rows) {
    const changed = rows.flatMap((row) => this.#join(row) ?? []);
    for (const page of new Set(changed.map((row) => this.pageOf(row)))) this.save(page);
  }

  /**
   * Takes in what a store holds on a page. A row that this version would change or move stays there as it is.
   * @param {string} page
   * @param {unknown} raws
   * @returns {boolean} False if anything in it is damaged.
   */
  load(page, raws) {
    if (!Array.isArray(raws)) return false;
    let sound = true;
    for (const raw of raws) {
      const row = Array.isArray(raw) ? this.schema.read(raw) : undefined;
      if (row) this.#join(row);
      if (row && raw.length <= this.schema.columns && this.pageOf(row) === page) continue;
      if (row || (Array.isArray(raw) && page.startsWith(NEW))) this.#keep(page, raw);
      else sound = false;
    }
    return sound;
  }

  /**
   * Takes in rows that are known not to be damaged, and stores nothing.
   * @param {unknown[]} raws
   */
  sift(raws) {
    for (const raw of raws.filter(Array.isArray)) {
      const row = this.schema.read(raw);
      if (row) this.#join(row);
      if (!row || raw.length > this.schema.columns) this.#keep('', raw);
    }
  }

  /**
   * Stores rows that this version cannot read whole, where a later one will find them.
   * @param {unknown[][]} raws
   */
  keepUnread(raws) {
    const page = `${NEW}${this.schema.name}:unread`;
    for (const raw of raws) {
      // The columns that this version knows have been through its import, and must not come back another way.
      const row = this.schema.read(raw);
      const taken = row && this.rows.get(this.schema.key(row));
      if (!row) this.#keep(page, raw);
      else if (taken) this.#keep(page, [...this.schema.write(taken), ...raw.slice(this.schema.columns)]);
    }
    if (raws.length) this.save(page);
  }

  unread() {
    return [...this.#unread.values()].flatMap((raws) => [...raws.values()]);
  }

  /**
   * Sorted, so that equal tables give equal text.
   * @param {(page: string) => boolean} [isWanted]
   */
  written(isWanted = () => true) {
    const keys = [];
    for (const [key, row] of this.rows) if (isWanted(this.pageOf(row)) && !this.isObsolete(row)) keys.push(key);
    return keys.sort().map((key) => this.schema.write(/** @type {Row} */ (this.rows.get(key))));
  }

  /**
   * All that a store should hold on a page.
   * @param {string} page
   */
  page(page) {
    const known = this.written((other) => other === page);
    const unread = [...(this.#unread.get(page) ?? [])].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, raw]) => raw);
    if (!unread.length) return known;
    const isLive = (/** @type {unknown[]} */ raw) => {
      const row = this.schema.read(raw);
      return !row || !this.isObsolete(row);
    };
    const covered = new Set(unread.map((raw) => JSON.stringify(raw.slice(0, this.schema.columns))));
    return [...unread.filter(isLive), ...known.filter((raw) => !covered.has(JSON.stringify(raw)))];
  }

  /** @param {Row} row */
  #join(row) {
    const joined = this.news(row);
    if (joined) {
      this.rows.set(this.schema.key(row), joined);
      this.revision++;
    }
    return joined;
  }

  /**
   * @param {string} page
   * @param {unknown[]} raw
   */
  #keep(page, raw) {
    const { read, key, join, write } = this.schema;
    const kept = this.#unread.get(page) ?? new Map();
    const row = read(raw);
    const place = row ? key(row) : JSON.stringify(raw);
    const rival = row && kept.has(place) && read(kept.get(place));
    const isOutdated = row && rival && JSON.stringify(write(join(rival, row))) !== JSON.stringify(write(row));
    if (!isOutdated) this.#unread.set(page, kept.set(place, raw));
  }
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

/**
 * @param {unknown} value
 * @param {number} [limit]
 * @returns {value is number}
 */
export const isCount = (value, limit = 2 ** 52) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit;
