// A table's pages as the text that a store holds under each key.

import { Table } from './table.js';

export const PREFIX = 'snowstack:';
const VERSION = 1;
/** Added to a key that a newer version has taken, so that both versions keep their data. */
export const BESIDE_NEWER = `~${VERSION}`;

/** The rows of a stored value, by its version. @type {Map<unknown, (value: any) => unknown>} */
const READERS = new Map([[1, (value) => value.rows]]);

/** @param {string} key */
export function parseKey(key) {
  const [, page = '', isNew, name] = /^snowstack:((new:)?(\w+)[^~]*)/.exec(key) ?? [];
  return { page, name, isNew: Boolean(isNew) };
}

/**
 * @param {Table<any>} table
 * @param {string} key
 */
export const writePage = (table, key) => JSON.stringify({ version: VERSION, rows: table.page(parseKey(key).page) });

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Loads whatever rows a stored value holds.
 * @param {Table<any>} table
 * @param {string} key
 * @param {unknown} text
 * @returns {'sound' | 'damaged' | 'newer'}
 */
export function readPage(table, key, text) {
  if (typeof text !== 'string') return 'damaged';
  const { page } = parseKey(key);
  const value = parse(text);
  const reader = READERS.get(value?.version);
  if (reader) return table.load(page, reader(value)) ? 'sound' : 'damaged';
  if (Number.isFinite(value?.version) && value.version > VERSION) return 'newer';
  // A value that was cut short still holds whole rows before the cut.
  table.load(page, (value ?? parse(`${text.slice(0, text.lastIndexOf('],['))}]]}`))?.rows);
  return 'damaged';
}

/**
 * True if the table knows something that a stored value lacks. Unread rows do not count, or this
 * version and a newer one in another tab could correct each other for ever.
 * @param {Table<any>} table
 * @param {string} key
 * @param {string} text
 */
export function isAheadOf(table, key, text) {
  const theirs = new Table(table.schema);
  readPage(theirs, key, text);
  const { page } = parseKey(key);
  return [...table.rows.values()].some(
    (row) => table.pageOf(row) === page && !table.isObsolete(row) && theirs.news(row),
  );
}
