// localStorage, which a browser may block, and the place where unusable text is kept.

import { transact } from './database.js';

/** @typedef {[key: string, value: unknown][]} Entries */

export const PREFIX = 'snowstack:';

/**
 * @param {(key: string) => boolean} isWanted
 * @returns {Map<string, unknown>} Empty if it cannot be read.
 */
export function readLocalStorage(isWanted) {
  try {
    const keys = Object.keys(localStorage).filter(isWanted);
    return new Map(keys.map((key) => [key, localStorage.getItem(key)]));
  } catch {
    return new Map();
  }
}

/**
 * The journal can hold any value. One that is not text reads as damaged.
 * @param {unknown} value
 */
export const asText = (value) => (typeof value === 'string' ? value : '');

let latestAside = 0;

/**
 * A new one each time.
 * @param {string} key
 */
export function asideKey(key) {
  latestAside = Math.max(latestAside + 1, Date.now());
  return `${PREFIX}aside:${latestAside}:${key.replace(PREFIX, '')}`;
}

/**
 * Keeps something that cannot be used, in case it can be mended.
 * @param {string} name
 * @param {unknown} value
 * @returns {Promise<boolean>} False if neither store took it.
 */
export async function putAside(name, value) {
  const key = asideKey(name);
  const journalled = transact('journal', 'readwrite', (store) => store.put(value, key)).then(
    () => true,
    () => false,
  );
  try {
    localStorage.setItem(key, asText(value));
  } catch {
    return journalled;
  }
  await journalled;
  return true;
}
