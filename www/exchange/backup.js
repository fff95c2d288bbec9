// The backup format: JSON with a version and a checksum.

import { allUnfinished, gamesInNotes } from '../family/games.js';
import { Ledger } from '../family/ledger.js';
import { byMerit } from '../family/ranking.js';
import { resultKey } from '../family/results.js';
import { isGameId } from '../family/schemas.js';
import { holdsStars } from '../family/stars.js';
import { isCount, NEW } from '../storage/table.js';
import { dataChecksum, FORMAT, recoverFile } from './backup-text.js';
import { Refusal } from './transfer.js';
import { starsIn } from './waiting.js';

/** The longest backup that is read, in characters. */
export const MAX_BACKUP = 200_000_000;
/** Leaves room for a million results, and for what an editor or mail adds. */
const ROOM_FOR_REPLAYS = MAX_BACKUP * 0.4;
const VERSION = 1;
/** The first release reads these lists, and refuses a backup for any row in them that it does not know. */
const FIRST_LISTS = ['players', 'results', 'settings', 'saves'];

/**
 * The best games' replays first, for as long as there is room.
 * @param {Ledger} ledger
 * @param {Map<string, string>} replays
 * @param {number} room
 */
function replayRows(ledger, replays, room) {
  const results = [...ledger.results.rows.values()].filter(
    (result) => !result.removed && replays.has(resultKey(result)),
  );
  let used = 0;
  const rows = results.sort(byMerit).flatMap((result) => {
    const replay = String(replays.get(resultKey(result)));
    used += replay.length;
    return used <= room ? [[result.profile, result.id, replay]] : [];
  });
  return { rows, complete: rows.length === results.length };
}

/**
 * Everything that the first release must not see, by table.
 * @param {Ledger} ledger
 */
function newLists(ledger) {
  const lists = ledger.all().map((table) => {
    const rows = [ledger.games, ledger.device, ledger.news].some((local) => local === table)
      ? []
      : table.written((page) => page.startsWith(NEW));
    return [table.schema.name, [...rows, ...table.unread()]];
  });
  return Object.fromEntries(lists.filter(([, rows]) => rows.length));
}

/**
 * @param {Ledger} ledger
 * @param {Map<string, string>} replays
 * @param {number} current The profile that is playing.
 * @returns {{text: string, complete: boolean}} Not complete if some replays had no room.
 */
export function writeBackup(ledger, replays, current, room = ROOM_FOR_REPLAYS) {
  const isOld = (/** @type {string} */ page) => !page.startsWith(NEW);
  const { rows, complete } = replayRows(ledger, replays, room);
  const data = {
    current,
    players: ledger.players.written(isOld),
    results: ledger.results.written(isOld),
    settings: ledger.settings.written(isOld),
    saves: allUnfinished(ledger).map(({ profile, id, mode, progress, rival, replay }) => [
      `${profile}:${mode}`,
      progress,
      { profile, id, replay, ...(rival && { rival }) },
    ]),
    replays: rows,
    new: newLists(ledger),
  };
  const json = JSON.stringify({ format: FORMAT, version: VERSION, checksum: dataChecksum(data), data });
  return { text: `${json.replace(/"(?:[^"\\]+|\\.)*"/g, plainString)}\n`, complete };
}

/**
 * Escapes whatever an editor could re-encode, or mail could wrap at or take for an address.
 * @param {string} quoted
 */
const plainString = (quoted) =>
  quoted.replace(/\\.|[^\w":-]/g, (found) =>
    found.length > 1 ? found : `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** @param {any} raw */
function readGame(raw) {
  const [profile, id, replay] = Array.isArray(raw) ? raw : [];
  return isGameId(profile, id) && typeof replay === 'string' ? [{ profile, id, replay }] : [];
}

/**
 * The checksum has shown that nothing is damaged, so a row that cannot be read is from a newer version.
 * @param {any} data
 * @returns {import('./transfer.js').Transfer}
 */
function readVersion1(data) {
  if (![...FIRST_LISTS, 'replays'].every((name) => Array.isArray(data?.[name]))) throw new Refusal('damaged');
  const { current, replays, new: newer, ...lists } = data;
  const read = new Ledger();
  for (const [name, raws] of [...Object.entries(lists), ...Object.entries(newer ?? {})]) {
    if (/^\w{1,40}$/.test(name) && Array.isArray(raws)) read.findOrMake(name).sift(raws);
  }
  /**
   * @template Row
   * @param {import('../storage/table.js').Table<Row>} table
   */
  const rowsOf = (table) => [...table.rows.values()];
  // One player can have several unfinished games under one key.
  const saves = data.saves.flatMap(
    (/** @type {any} */ raw) => (Array.isArray(raw) && read.saves.schema.read(raw)) || [],
  );
  return {
    players: rowsOf(read.players),
    results: rowsOf(read.results),
    games: replays.flatMap(readGame),
    members: rowsOf(read.members).map(({ key, value }) => ({ profile: Number(key), person: value.person })),
    moves: rowsOf(read.moves),
    tries: rowsOf(read.tries),
    stars: [...rowsOf(read.stars), ...starsIn(rowsOf(read.sections))],
    sections: rowsOf(read.sections).filter((section) => !holdsStars(section)),
    belongings: {
      settings: rowsOf(read.settings),
      saves: gamesInNotes(saves),
      declined: rowsOf(read.declined),
      gifts: rowsOf(read.gifts),
      ended: rowsOf(read.ended),
      duels: rowsOf(read.duels),
      solved: rowsOf(read.solved),
      unread: read.all().flatMap((table) => (table.unread().length ? [[table.schema.name, table.unread()]] : [])),
      current: isCount(current) ? current : 0,
    },
  };
}

const READERS = new Map([[1, readVersion1]]);

/** @param {string} text */
export function readBackup(text) {
  // A newer version may check itself differently, so its number is looked for first.
  const stated = Number(/"version"\s*:\s*(\d+)\s*,\s*"(?:checksum|data|format)"/.exec(text)?.[1]);
  if (stated > VERSION) throw new Refusal('newer');
  const { version, data } = recoverFile(text);
  const reader = READERS.get(version);
  if (!reader) throw new Refusal(version > VERSION ? 'newer' : 'damaged');
  return reader(data);
}
