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
const base64 = (/** @type {Uint8Array} */ bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
const fromBase64 = (/** @type {string} */ text) => Uint8Array.from(atob(text), (unit) => unit.charCodeAt(0));

/**
 * @param {Transfer} transfer Every result and game must be of one of its players.
 * @param {string} address The app's own, without a fragment.
 */
export function writeLink(transfer, address) {
  const { players, results, games, members, moves, tries, stars, gift, sections, part = [1, 1] } = transfer;
  /** @type {LinkRow[]} */
  const rows = [['part', ...part]];
  for (const { id, renames, name } of players) rows.push(['profile', id, renames, utf8(name)]);
  for (const { profile, id, score, lines, ticks, day, mode } of results) {
    rows.push(['score', profile, id, score, lines, ticks, day, utf8(mode)]);
  }
  for (const { profile, id, replay } of games) rows.push(['game', profile, id, replay]);
  for (const { profile, person } of members) rows.push(['member', profile, person]);
  for (const { profile, id, revision, owner } of moves) rows.push(['move', profile, id, revision, owner]);
  for (const { profile, contest, count } of tries) rows.push(['tries', profile, contest, count]);
  for (const { profile, level, count } of [...stars].sort((a, b) => a.profile - b.profile)) {
    rows.push(['stars', profile, level, count]);
  }
  if (gift)
    rows.push([
      'gift',
      gift.giver,
      gift.id,
      gift.wrapping,
      utf8(gift.name),
      utf8(gift.from),
      utf8(gift.note),
      gift.recipient ?? 0,
    ]);
  for (const { profile, key, tag, revision, body } of sections) {
    rows.push(['section', profile, key, tag, revision, fromBase64(body)]);
  }
  return `${address}#import=${encodeLink(rows)}`;
}

/**
 * @template Row
 * @param {Row | undefined} row
 */
function sound(row) {
  if (!row) throw new Refusal('damaged');
  return row;
}

/** @param {string} data What follows `#import=`. It may run on into other words. */
export function readLink(data) {
  const transfer = transferOf();
  for (const row of decodeLink(data)) {
    const [kind, profile, second] = row;
    if (kind === 'part') transfer.part = [row[1], row[2]];
    if (kind === 'profile') transfer.players.push(sound(PROFILES.read([profile, fromUtf8(row[3]), second, 0, 0])));
    if (kind === 'score')
      transfer.results.push(sound(RESULTS.read([profile, second, fromUtf8(row[7]), ...row.slice(3, 7)])));
    if (kind === 'game') transfer.games.push({ profile, id: second, replay: row[3] });
    if (kind === 'member') transfer.members.push({ profile, person: second });
    if (kind === 'move') transfer.moves.push({ profile, id: second, revision: row[3], owner: row[4] });
    if (kind === 'tries') transfer.tries.push({ profile, contest: second, count: row[3] });
    if (kind === 'stars') transfer.stars.push({ profile, level: second, count: row[3] });
    if (kind === 'gift') {
      const [name, from] = [row[4], row[5]].map((bytes) => storableName(fromUtf8(bytes)));
      transfer.gift = { giver: profile, id: second, wrapping: row[3], name, from, note: cleanNote(fromUtf8(row[6])) };
      if (row[7]) transfer.gift.recipient = row[7];
    }
    if (kind === 'section')
      transfer.sections.push({ profile, key: second, tag: row[3], revision: row[4], body: base64(row[5]) });
  }
  const profiles = new Set(transfer.players.map(({ id }) => id));
  for (const { profile } of [...transfer.results, ...transfer.games]) sound(profiles.has(profile));
  const isPlausible = (/** @type {Transfer['tries'][0]} */ { profile, count }) =>
    profiles.has(profile) && count <= MOST_TRIES;
  transfer.tries = transfer.tries.filter(isPlausible).slice(0, MOST_CONTESTS * profiles.size);
  transfer.stars = transfer.stars.filter(({ profile }) => profiles.has(profile));
  return transfer;
}
