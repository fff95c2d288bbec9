// Finds links and backups in text and files as people really bring them.

import { Transfer } from '#wasm';
import { SPELLING } from '../family/ledger.js';
import { looksLikeBackup, mayHoldBackup, readBackup } from './backup-text.js';
import { undoHtml, undoPercent, undoUrlDefense } from './mail.js';
import { MAX_PUZZLE, puzzleData, readPuzzle } from './puzzle-link.js';
import { causeOf, Refusal } from './refusal.js';

/** In characters. */
const MAX_BACKUP = 200_000_000;
const MAX_TEXT = 20_000_000;
export const MAX_LINKS = 200;
/** Enough of a text's start to tell whether it is a backup, which may be far longer than any other. */
const HEAD = 100_000;

/** @param {string} head */
const limitFor = (head) => (looksLikeBackup(head) ? MAX_BACKUP : MAX_TEXT);

/**
 * As UTF-8, or as the UTF-16 that a byte order mark announces.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function textOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal('damaged'));
    reader.readAsText(blob);
  });
}

/**
 * A file past its limit is refused unread.
 * @param {Blob} file
 */
export async function readFile(file) {
  if (file.size > limitFor(await textOf(file.slice(0, HEAD)))) throw new Refusal('large');
  const text = await textOf(file);
  if (!text.trim()) throw new Refusal('nothing');
  return text;
}

/**
 * Undoes what mail and chat do to a link, and drops every character that a link's data cannot hold.
 * @param {string} text
 */
function squeeze(text) {
  // Wrapping may split an escape, so it goes first.
  const unwrapped = undoHtml(text.replace(/=\r?\n(?=3D)/g, '=')).replace(/[^\w.#%*=&-]+/g, '');
  return undoPercent(undoUrlDefense(unwrapped.replace(/={1,2}3=?D/g, '='))).replace(/[^\w.#-]+/g, '');
}

/**
 * The data of each link in a text.
 * @param {string} text
 */
function findLinks(text) {
  const squeezed = squeeze(text);
  // A word such as #important is no link.
  const [before, ...links] = squeezed.split(/#import(?=\d)/, MAX_LINKS + 2);
  if (links.length > MAX_LINKS) throw new Refusal('large');
  if (links.length) return links;
  // The data of a link is enough, without its address.
  if (/^\d/.test(before) && before.includes('.end')) return [before];
  return text.includes('#import=') ? [squeezed.split('#import').at(-1) ?? ''] : [];
}

/** Each is played to see what it is, and only one is opened. */
const MOST_PUZZLES = 10;

/**
 * The data of the first sound puzzle link in a text, or failing that of the last. Scores and backups go before puzzles.
 * @param {string} text
 */
export function findPuzzle(text) {
  if (text.length > MAX_TEXT || mayHoldBackup(text)) return undefined;
  const squeezed = squeeze(text);
  if (/#import\d/.test(squeezed)) return undefined;
  const parts = squeezed.split(/#puzzle(?=\d)/, MOST_PUZZLES).map((data) => data.slice(0, 2 * MAX_PUZZLE));
  // The first part may be a link's data without its address.
  for (const data of parts) {
    try {
      return puzzleData(readPuzzle(data));
    } catch (error) {
      causeOf(error);
    }
  }
  return parts.slice(1).at(-1);
}

/** What the code of a meeting starts with. */
export const MEETING_MARK = 'snowstack-meet.';
/** In characters. A code has about 150. */
const MOST_AROUND_A_CODE = 100_000;

/**
 * The data of the last meeting's code in a text, which in a chat is the latest. It may run on into other words.
 * @param {string} text
 */
export function findMeetingCode(text) {
  if (text.length > MOST_AROUND_A_CODE) return undefined;
  const [, ...codes] = squeeze(text).split(/snowstack-?meet\./i);
  return codes.at(-1);
}

/** Chat apps show a link's start as its label. That is as far as these two must agree to be one link. */
const LABEL_LENGTH = 8;

/** What could be read, and what was wrong with anything else. @typedef {{transfer: Transfer, skipped?: import('./refusal.js').Cause}} Reading */

/**
 * A backup, or failing that all sound links as one transfer.
 * @param {string} text
 * @returns {Reading}
 */
export function readText(text) {
  if (text.length > limitFor(text.slice(0, HEAD))) throw new Refusal('large');
  if (!looksLikeBackup(text)) return readLinks(findLinks(text));
  try {
    return { transfer: readBackup(text) };
  } catch (error) {
    const cause = causeOf(error);
    const links = text.length > MAX_TEXT ? [] : findLinks(text);
    if (!links.length) throw error;
    const reading = readLinks(links);
    return mayHoldBackup(text) ? { ...reading, skipped: cause } : reading;
  }
}

/**
 * @param {string[]} links
 * @returns {Reading}
 */
function readLinks(links) {
  /** @type {Map<string, Transfer>} */
  const sound = new Map();
  /** @type {[data: string, cause: import('./refusal.js').Cause][]} */
  const faults = [];
  for (const data of links) {
    try {
      sound.set(data, Transfer.fromLink(data, SPELLING));
    } catch (error) {
      faults.push([data, causeOf(error)]);
    }
  }
  const isLabel = (/** @type {string} */ data) =>
    [...sound.keys()].some((whole) => whole.startsWith(data.slice(0, LABEL_LENGTH)));
  const skipped = faults.filter(([data, cause]) => cause !== 'cut' || !isLabel(data)).at(-1)?.[1];
  if (!sound.size) throw new Refusal(skipped ?? 'nothing');
  const [transfer, ...others] = sound.values();
  for (const other of others) transfer.combine(other);
  return { transfer, skipped };
}
