// The link format: a parcel as bytes, sealed with a version, a length and a checksum.

import { seal, unseal } from '#wasm';
import { MODES } from '../family/modes.js';
import { PROFILES, RESULTS } from '../family/schemas.js';
import { ByteReader, ByteWriter } from './bytes.js';
import { causeOf, Refusal } from './parcel.js';

/** @typedef {import('./parcel.js').Parcel} Parcel */

const VERSION = 1;
/** Chat apps trim `-` and `_` from the end of a link, and its absence shows a link to be cut off. */
const ENDING = '.end';
/** iMessage breaks a link at an unbroken run of about 300 characters. */
const RUN = /.{1,200}/g;
/** A mode shares a number with the count of lines. */
const MODE_SLOTS = 16;
/** Days are stored as their distance from this, which saves a byte. */
const FIRST_DAY = 20_260_000;

/** @param {Parcel} parcel @param {string} address The app's own, without a fragment. */
export function writeLink({ players, results, games, part = [1, 1] }, address) {
  const out = new ByteWriter();
  for (const count of [...part, players.length]) out.number(count);
  for (const { id, renames, name } of players) {
    const [own, replays] = [
      results.filter(({ profile }) => profile === id),
      games.filter(({ profile }) => profile === id),
    ];
    out.fixed(id, 4);
    out.number(renames);
    out.block(new TextEncoder().encode(name));
    out.number(own.length);
    for (const result of own) {
      const mode = MODES.findIndex((known) => known.id === result.mode);
      out.fixed(result.id, 5);
      for (const value of [result.lines * MODE_SLOTS + mode, result.score, result.ticks]) out.number(value);
      if (MODES[mode].daily) out.number((result.day - FIRST_DAY) >>> 0);
    }
    out.number(replays.length);
    for (const game of replays) {
      const version = Number(game.replay[0]);
      out.fixed(game.id, 5);
      out.number(version);
      out.block(unseal(version, game.replay));
    }
  }
  return `${address}#import=${seal(VERSION, Uint8Array.from(out.bytes)).match(RUN)?.join('.')}${ENDING}`;
}

/** @template Row @param {Row | undefined} row */
function sound(row) {
  if (!row) throw new Refusal('damaged');
  return row;
}

/** @param {Uint8Array} bytes @returns {Parcel} */
function readPayload(bytes) {
  const from = new ByteReader(bytes);
  /** @type {Parcel} */
  const parcel = { part: [from.number(), from.number()], players: [], results: [], games: [] };
  for (let players = from.number(); players > 0; players--) {
    const [profile, renames, name] = [from.fixed(4), from.number(), new TextDecoder().decode(from.block())];
    parcel.players.push(sound(PROFILES.read([profile, name, renames, 0, 0])));
    for (let results = from.number(); results > 0; results--) {
      const [id, packed, score, ticks] = [from.fixed(5), from.number(), from.number(), from.number()];
      const mode = MODES[packed % MODE_SLOTS];
      if (!mode) throw new Refusal('newer');
      const day = mode.daily ? (from.number() + FIRST_DAY) >>> 0 : 0;
      parcel.results.push(
        sound(RESULTS.read([profile, id, mode.id, score, Math.floor(packed / MODE_SLOTS), ticks, day, 0, 0])),
      );
    }
    for (let games = from.number(); games > 0; games--) {
      const [id, version] = [from.fixed(5), from.number()];
      sound(version >= 1 && version <= 9);
      parcel.games.push({ profile, id, replay: seal(version, from.block()) });
    }
  }
  sound(from.position === bytes.length);
  return parcel;
}

/** @param {string} data What follows `#import=`. It may run on into other words. */
export function readLink(data) {
  let payload;
  try {
    payload = unseal(VERSION, data.replaceAll('.', ''));
  } catch (error) {
    // The words after a cut can make up the missing length, so only the ending tells the two apart.
    throw causeOf(error) === 'newer' ? error : new Refusal(data.includes(ENDING) ? 'damaged' : 'cut');
  }
  return readPayload(payload);
}
