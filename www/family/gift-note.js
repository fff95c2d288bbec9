// The note that goes with a gift.

import { countCharacters, UNSAFE } from './names.js';

export const MAX_NOTE_LENGTH = 200;
/** Room for 200 of the longest emoji. */
const MAX_NOTE_UNITS = 4000;

/**
 * Without control characters or direction overrides. Line breaks stay.
 * @param {string} text
 */
export function cleanNote(text) {
  const lines = text.slice(0, MAX_NOTE_UNITS).split(/\r\n?|[\n\u2028\u2029]/);
  const cleaned = lines.map((line) => line.replace(/\s/g, ' ').replace(UNSAFE, '').trim());
  return cleaned
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** @param {string} text */
export const isNoteTooLong = (text) =>
  text.length > MAX_NOTE_UNITS || countCharacters(cleanNote(text)) > MAX_NOTE_LENGTH;
