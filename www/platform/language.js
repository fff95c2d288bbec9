// Words, numbers and dates in the active language.

import { TICKS_PER_SECOND } from '#facts';

/** @typedef {Record<string, string | Record<string, string>>} Words A plural is an object keyed by category. */

/** @type {Words} */
let words = {};
let language = 'en';
/** @type {Intl.NumberFormat} */
let numbers;

/**
 * @param {string} tag
 * @param {Words} loaded
 */
export function useLanguage(tag, loaded) {
  language = tag;
  words = loaded;
  numbers = new Intl.NumberFormat(tag);
}

/** The packs whose words are wanted, in whatever language. */
const packs = new Set(['start']);
/** @type {Map<string, Words>} */
const files = new Map();

/**
 * @param {string} pack
 * @param {string} tag
 * @returns {Promise<Words>}
 */
async function fetchWords(pack, tag) {
  const file = BUILD_WORDS[pack][tag];
  const loaded = files.get(file) ?? (await (await fetch(file)).json());
  files.set(file, loaded);
  return loaded;
}

/**
 * Adds a pack's words to those of the active language.
 * @param {string} pack
 * @returns {Promise<void>}
 */
export async function loadWords(pack) {
  packs.add(pack);
  const tag = language;
  const loaded = await fetchWords(pack, tag);
  if (tag !== language) return loadWords(pack);
  Object.assign(words, loaded);
}

/**
 * The words of every pack in use, in another language.
 * @param {string} tag
 * @returns {Promise<Words>}
 */
export async function fetchLanguage(tag) {
  /** @type {Words} */
  const all = {};
  // A pack that is asked for meanwhile joins the set, and so the loop.
  for (const pack of packs) Object.assign(all, await fetchWords(pack, tag));
  return all;
}

export const activeLanguage = () => language;

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export const number = (value, options) => (options ? value.toLocaleString(language, options) : numbers.format(value));

/** @param {Date} value */
export const date = (value) => value.toLocaleDateString(language, { dateStyle: 'medium' });

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language).format(items.map(isolate));

/**
 * @param {number} ticks
 * @param {boolean} [precise] With hundredths of a second.
 */
export function duration(ticks, precise) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const two = (/** @type {number} */ value) => String(Math.floor(value)).padStart(2, '0');
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two((seconds / 60) % 60)}`;
  const fraction = precise ? number(0.5)[1] + two(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND) : '';
  return `${minutes}:${two(seconds % 60)}${fraction}`;
}

/**
 * Keeps a right-to-left name from reordering the sentence around it.
 * @param {string} text
 */
const isolate = (text) => (/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text);

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] For `{name}` in the text. `n` also picks the plural form.
 * @returns {string}
 */
export function t(key, values = {}) {
  const entry = words[key] ?? key;
  if (entry === key) console.error(`No words for ${key}`);
  const text = typeof entry === 'string' ? entry : entry[new Intl.PluralRules(language).select(Number(values.n))];
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? number(value) : isolate(value);
  });
}
