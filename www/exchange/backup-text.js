// Finds a backup's JSON in a text that mail or an editor has handled. The checksum says when it is right.

import { Transfer } from '#wasm';
import { SPELLING } from '../family/ledger.js';
import { undoHtml, undoPercent, undoQuotedPrintable } from './mail.js';
import { causeOf, Refusal } from './refusal.js';

const FORMAT = 'snowstack-backup';

const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const LINE_BREAK = / ?[\r\n][\s>]*/g;
/** Stands for a line break until it is known what was there. A backup's own text is ASCII. */
const BREAK = '\ue000';
const BREAKS = new RegExp(BREAK, 'g');
/** These bound the guessing at a text: the ways tried, and the characters in them. */
const MOST_GUESSES = 512;
const GUESSING_EFFORT = 10_000_000;

/** Wrapping, and what is escaped around it, can fall anywhere in the name of the format. */
const FORMAT_IN_QUOTES = new RegExp(`(?:["“”]|&quot;|&#34;|%22)${[...FORMAT].join('[\\s>=\u00ad\u200b]{0,12}')}`);

/** @param {string} text */
export const looksLikeBackup = (text) => FORMAT_IN_QUOTES.test(text);

/**
 * False for a message that only quotes the name of the format.
 * @param {string} text
 */
export const mayHoldBackup = (text) => looksLikeBackup(text) && /\{|%7B/i.test(text);

/**
 * From the file's opening brace to the one that matches it, whatever is written around.
 * @param {string} text
 * @returns {string | undefined} Nothing if it never closes.
 */
function outerObject(text) {
  const start = Math.max(0, text.search(/\{[\s\ue000]*"[\ue000a-z]{4,12}"[\s\ue000]*:/));
  let [depth, inString] = [0, false];
  const marks = /\\\ue000?.|["{}]/g;
  marks.lastIndex = start;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    if (mark[0] === '"') inString = !inString;
    if (inString) continue;
    if (mark[0] === '{') depth++;
    if (mark[0] === '}' && --depth === 0) return text.slice(start, marks.lastIndex);
  }
}

const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
/** What comes just before a name, or before a list of keys. */
const BEFORE_SPACED_STRING = /(?:\[\d+,|"key_\w+":)$/;
/** In characters: enough to hold that, however it is indented. */
const LOOK_BACK = 60;

/**
 * The positions of the breaks that may have been spaces. The first release wrote spaces as they are, in names and in
 * lists of keys.
 * @param {string} json
 */
function doubtfulBreaks(json) {
  const positions = [];
  for (const { 0: string, index: start } of json.matchAll(JSON_STRING)) {
    if (!string.includes(BREAK)) continue;
    const before = json.slice(Math.max(0, start - LOOK_BACK), start).replace(/[\s\ue000]/g, '');
    if (!BEFORE_SPACED_STRING.test(before)) continue;
    for (const found of string.matchAll(BREAKS)) positions.push(start + found.index);
  }
  return positions;
}

/**
 * A line break is usually an addition, but mail also puts one in place of a space.
 * @param {string} json
 */
function* waysToRejoin(json) {
  yield json.replaceAll(BREAK, '');
  const doubtful = doubtfulBreaks(json);
  const waysWithSpaces = 2 ** doubtful.length - 1;
  const ways = Math.min(waysWithSpaces, MOST_GUESSES, Math.ceil(GUESSING_EFFORT / json.length));
  for (let way = 0; way < ways; way++) {
    // Each binary digit of `way` decides one doubtful break: 0 makes it a space.
    const spaces = new Set(doubtful.filter((_, digit) => Math.floor(way / 2 ** digit) % 2 === 0));
    yield json.replace(BREAKS, (_, position) => (spaces.has(position) ? ' ' : ''));
  }
}

/**
 * Nothing if this is not the text that was written.
 * @param {string} json
 */
function checked(json) {
  try {
    return Transfer.fromBackup(json, SPELLING);
  } catch (error) {
    if (causeOf(error) === 'newer') throw error;
    return undefined;
  }
}

/** Each is tried on what the one before left. @type {((text: string) => string)[]} */
const REPAIRS = [
  (text) => text,
  (text) => text.replace(INVISIBLE, '').replaceAll('\u00a0', ' '),
  (text) => text.replace(/[“”„«»]/g, '"'),
  undoQuotedPrintable,
  undoHtml,
  undoPercent,
];

/** @param {string} text */
export function readBackup(text) {
  let [repaired, closes] = [text, false];
  for (const [index, repair] of REPAIRS.entries()) {
    const before = repaired;
    repaired = repair(before);
    if (index > 0 && repaired === before) continue;
    const json = outerObject(repaired.replace(LINE_BREAK, BREAK));
    closes ||= Boolean(json);
    for (const way of json ? waysToRejoin(json) : []) {
      const transfer = checked(way);
      if (transfer) return transfer;
    }
  }
  throw new Refusal(closes ? 'damaged' : 'cut');
}
