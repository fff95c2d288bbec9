// Transfers as links. The bytes are the business of src/link/.

import { decodeLink, encodeLink } from '#wasm';
import { storableName } from '../family/names.js';
import { PROFILES, RESULTS } from '../family/schemas.js';
import { cleanNote } from './gift-note.js';
import { Refusal, transferOf } from './transfer.js';

/** @typedef {import('./transfer.js').Transfer} Transfer */

/** Counts past these are left out, since nothing could lower them again. */
const MOST_TRIES = 99_999;
const MOST_CONTESTS = 32;

export const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);
export const fromUtf8 = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);
const base64 = (/** @type {number[]} */ bytes) => btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
const fromBase64 = (/** @type {string} */ text) => Array.from(atob(text), (unit) => unit.charCodeAt(0));

/**
 * @param {Transfer} transfer Every result and game must be of one of its players.
 * @param {string} address The app's own, without a fragment.
 */
export function writeLink(transfer, address) {
  const { players, results, games, members, moves, tries, stars, gift, sections, part = [1, 1] } = transfer;
  const data = encodeLink({
    part,
    profiles: players,
    scores: results,
    games,
    members,
    moves,
    tries,
    stars: [...stars].sort((a, b) => a.profile - b.profile),
    gift,
    sections: sections.map((section) => ({ ...section, body: fromBase64(section.body) })),
  });
  return `${address}#import=${data}`;
}

/**
 * @template Row
 * @param {Row | undefined} row
 */
function sound(row) {
  if (!row) throw new Refusal('damaged');
  return row;
}

/** @param {import('#wasm').Gift} gift */
function tidyGift({ name, from, note, recipient, ...identity }) {
  const gift = { ...identity, name: storableName(name), from: storableName(from), note: cleanNote(note) };
  return recipient ? { ...gift, recipient } : gift;
}

/** @param {string} data What follows `#import=`. It may run on into other words. */
export function readLink(data) {
  const { profiles: players, scores, gift, sections, ...alike } = decodeLink(data);
  const transfer = transferOf({
    ...alike,
    players: players.map(({ id, name, renames }) => sound(PROFILES.read([id, name, renames, 0, 0]))),
    results: scores.map(({ profile, id, mode, score, lines, ticks, day }) =>
      sound(RESULTS.read([profile, id, mode, score, lines, ticks, day])),
    ),
    sections: sections.map((section) => ({ ...section, body: base64(section.body) })),
  });
  if (gift) transfer.gift = tidyGift(gift);
  const profiles = new Set(transfer.players.map(({ id }) => id));
  for (const { profile } of [...transfer.results, ...transfer.games]) sound(profiles.has(profile));
  const isPlausible = (/** @type {Transfer['tries'][0]} */ { profile, count }) =>
    profiles.has(profile) && count <= MOST_TRIES;
  transfer.tries = transfer.tries.filter(isPlausible).slice(0, MOST_CONTESTS * profiles.size);
  transfer.stars = transfer.stars.filter(({ profile }) => profiles.has(profile));
  return transfer;
}
