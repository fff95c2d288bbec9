// Words, numbers and dates in the active language.

import { TICKS_PER_SECOND } from '#facts';

/** @typedef {Record<Key, string | Record<string, string>>} Words A plural is an object keyed by category. */

/** @type {Words} */
let words;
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

export const activeLanguage = () => language;

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export const number = (value, options) => (options ? value.toLocaleString(language, options) : numbers.format(value));

/**
 * In the order of the browser's country, if it has the same language.
 * @param {Date} value
 */
export function date(value) {
  // A browser may list a tag that Intl refuses, such as en-US@posix.
  const local = navigator.languages.find((tag) => tag.replace(/-[A-Z]{2}$/, '') === language);
  return value.toLocaleDateString(local ?? language, { dateStyle: 'medium' });
}

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language).format(items.map(isolate));

/**
 * One after another. Chinese and Japanese leave no space after a full stop.
 * @param {string[]} sentences
 */
export const paragraph = (...sentences) => sentences.join(' ').replace(/([。！？]) /g, '$1');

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
 * @param {Key} key
 * @param {Record<string, string | number>} [values] For `{name}` in the text. `n` also picks the plural form.
 * @returns {string}
 */
export function t(key, values = {}) {
  const entry = words[key];
  const text = typeof entry === 'string' ? entry : entry[new Intl.PluralRules(language).select(Number(values.n))];
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? number(value) : isolate(value);
  });
}
