export const MAX_NAME_LENGTH = 24;
/** Room for 24 of the longest emoji. Only a pile of combining marks goes past it. */
const MAX_NAME_UNITS = 400;

/** Joiners and tag characters stay, because scripts and emoji need them. */
export const UNSAFE = /[\p{Cc}\p{Cs}\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f]/gu;

/**
 * The same for every spelling of one name.
 * @param {string} name
 */
export const nameKey = (name) =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase()
    .toUpperCase()
    .replace(/\s+/g, ' ')
    .trim();

/**
 * Without stray spaces, control characters or direction overrides; empty if nothing shows.
 * @param {string} text
 */
export function cleanName(text) {
  const name = text.replace(/\s/g, ' ').replace(UNSAFE, '').replace(/ +/g, ' ').trim().normalize('NFC');
  return nameKey(name) ? name : '';
}

/**
 * A name from elsewhere, made fit to store. Cleaning can make it longer, so the cut comes after.
 * @param {string} text
 */
export const storableName = (text) => cleanName(cleanName(text.slice(0, 4 * MAX_NAME_UNITS)).slice(0, MAX_NAME_UNITS));

/**
 * Counts as a reader does.
 * @param {string} text
 */
export const countCharacters = (text) => [...new Intl.Segmenter().segment(text)].length;

/** @param {string} name */
export const isNameTooLong = (name) => name.length > MAX_NAME_UNITS || countCharacters(name) > MAX_NAME_LENGTH;
