// The backup format: JSON with a version and a checksum.

import { checksum } from '#wasm';
import { GAME_IDS, PROFILES, RESULTS, resultKey, SAVES, SETTINGS } from '../family/schemas.js';
import { isCount, readRows } from '../storage/table.js';
import { Refusal } from './parcel.js';

const VERSION = 1;
const FORMAT = 'snowstack-backup';

/** @param {string} _ @param {any} value */
const withSortedKeys = (_, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same however a JSON tool lays the file out. @param {unknown} data */
export const dataChecksum = (data) => checksum(JSON.stringify(data ?? null, withSortedKeys));

/** @param {string} text */
export const looksLikeBackup = (text) => text.includes(`"${FORMAT}"`);

/**
 * @param {import('../family/ledger.js').Ledger} ledger
 * @param {Map<string, string>} replays
 * @param {number} current The profile that is playing.
 */
export function writeBackup(ledger, replays, current) {
  const data = {
    current,
    players: ledger.players.written(),
    results: ledger.results.written(),
    settings: ledger.settings.written(),
    saves: ledger.saves.written(),
    replays: [...ledger.results.rows.values()].flatMap((result) => {
      const replay = result.removed ? undefined : replays.get(resultKey(result));
      return replay ? [[result.profile, result.id, replay]] : [];
    }),
  };
  const text = JSON.stringify({ format: FORMAT, version: VERSION, checksum: dataChecksum(data), data });
  // Plain ASCII comes through whatever encoding an editor saves it in.
  return `${text.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

/** @template Row @param {import('../storage/table.js').Schema<Row>} schema @param {unknown} raws */
function allRows(schema, raws) {
  const { rows, whole } = readRows(schema, raws);
  if (!whole) throw new Refusal('damaged');
  return rows;
}

/** @param {any} raw */
function readGame(raw) {
  const [profile, id, replay] = Array.isArray(raw) ? raw : [];
  if (!isCount(profile, 2 ** 32) || !isCount(id, GAME_IDS) || typeof replay !== 'string') throw new Refusal('damaged');
  return { profile, id, replay };
}

/** @param {string} text @returns {import('./parcel.js').Parcel} */
export function readBackup(text) {
  if (Number(/"version"\s*:\s*(\d+)/.exec(text)?.[1]) > VERSION) throw new Refusal('newer');
  let file;
  let sum;
  try {
    // No value holds a line break or an invisible mark, so any that mail or an editor added can go.
    file = JSON.parse(
      text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/[\r\n]+[> ]*|[\u200b-\u200f\ufeff]/g, ''),
    );
    sum = dataChecksum(file.data);
  } catch {
    throw new Refusal(text.replaceAll('{', '').length < text.replaceAll('}', '').length ? 'cut' : 'damaged');
  }
  const { version, data } = file;
  if (version !== VERSION || file.checksum !== sum || !Array.isArray(data?.replays)) throw new Refusal('damaged');
  return {
    players: allRows(PROFILES, data.players),
    results: allRows(RESULTS, data.results),
    games: data.replays.map(readGame),
    belongings: {
      settings: allRows(SETTINGS, data.settings),
      saves: allRows(SAVES, data.saves),
      current: isCount(data.current) ? data.current : 0,
    },
  };
}
