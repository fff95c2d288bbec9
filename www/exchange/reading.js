// Finds links and backups in text and files as people really bring them.

import { looksLikeBackup, readBackup } from './backup.js';
import { readLink } from './link.js';
import { causeOf, Refusal } from './parcel.js';

export const MAX_IMPORT_BYTES = 20_000_000;
const MAX_LINKS = 200;

/** UTF-8, or UTF-16 of either order, with or without a byte order mark. @param {Uint8Array} bytes */
export function decodeFile(bytes) {
  const zerosAt = (/** @type {number} */ parity) =>
    bytes.subarray(0, 400).filter((byte, index) => !byte && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  const mark = bytes[0] * 256 + bytes[1];
  if (mark === 0xfffe || (mark !== 0xfeff && odd > even + 4)) return new TextDecoder('utf-16le').decode(bytes);
  return new TextDecoder(mark === 0xfeff || even > odd + 4 ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** Undoes what mail and chat do to a link, and drops every character that a link's data cannot hold. @param {string} text */
function squeeze(text) {
  return (
    text
      .replace(/=\r?\n(?=3D)|=3D/g, '')
      .replace(/<\/?(?:w?br|p|div)\s*\/?>|&(?:gt|lt|quot|nbsp|shy);/g, '')
      // Wrapping may split an escape, so it goes first.
      .replace(/[^\w.#%-]+/g, '')
      .replace(/%(?:25){0,3}([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
      .replace(/[^\w.#-]+/g, '')
  );
}

/**
 * @param {string} text
 * @returns {{parcel: import('./parcel.js').Parcel, skipped?: import('./parcel.js').Cause}}
 *   All sound links as one parcel, and what was wrong with any other.
 */
export function readText(text) {
  if (text.length > MAX_IMPORT_BYTES) throw new Refusal('large');
  if (looksLikeBackup(text)) return { parcel: readBackup(text) };
  const squeezed = squeeze(text);
  const [before, ...links] = squeezed.split('#import', MAX_LINKS + 2);
  if (links.length > MAX_LINKS) throw new Refusal('large');
  // The data of a link is enough, without its address.
  if (!links.length && /^\d/.test(before) && before.includes('.end')) links.push(before);

  const parcels = [];
  let skipped;
  for (const data of links) {
    try {
      parcels.push(readLink(data));
    } catch (error) {
      skipped = causeOf(error);
    }
  }
  if (!parcels.length) throw new Refusal(skipped ?? 'nothing');
  const parcel = {
    players: parcels.flatMap(({ players }) => players),
    results: parcels.flatMap(({ results }) => results),
    games: parcels.flatMap(({ games }) => games),
    part: parcels.length === 1 ? parcels[0].part : undefined,
  };
  return { parcel, skipped };
}
