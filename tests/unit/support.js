import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { initSync } from '#wasm';
import { boardLinks } from '../../www/exchange/board.js';
import { merge } from '../../www/exchange/importing.js';
import { readText } from '../../www/exchange/reading.js';
import { transferOf } from '../../www/exchange/transfer.js';
import { Ledger } from '../../www/family/ledger.js';
import { RANKED_MODES } from '../../www/family/modes.js';
import { cleanName } from '../../www/family/names.js';
import { newGameId } from '../../www/family/results.js';

initSync({ module: readFileSync('target/bindings/snowstack_bg.wasm') });
fc.configureGlobal({ seed: 25, numRuns: 150 });

export const ADDRESS = 'https://the-family-games.example.org/snowstack/';
export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
/** A finished game of each mode. */
export const RECORDED = { ...JSON.parse(fixture('replays-v1.json')), ...JSON.parse(fixture('replays-grown.json')) };

export const profile = (id, name, more) => ({ id, name, renames: 1, removals: 0, local: false, ...more });
export const result = (profile, id, more) => ({
  profile,
  id,
  mode: 'marathon',
  score: 0,
  lines: 0,
  ticks: 0,
  day: 0,
  proven: false,
  removed: false,
  ...more,
});

export function ledgerOf(...transfers) {
  const ledger = new Ledger();
  for (const { players = [], results = [] } of transfers) {
    ledger.players.add(players);
    ledger.results.add(results);
  }
  return ledger;
}

export const boardOf = (ledger) => boardLinks(ledger, TODAY, ADDRESS).join('\n');

/** Through the real writer, reader and import. */
export const send = (from, to, answers) => merge(to, readText(boardOf(from)).transfer, answers);

/** The first id of a game begun at noon on a day of December 2026. */
export const idOn = (day) => Math.floor(newGameId(0, Date.UTC(2026, 11, day, 12)) / 2 ** 14) * 2 ** 14;

const upTo = (most) => fc.integer({ min: 0, max: most });
const mode = fc.constantFrom(...RANKED_MODES.map(({ id }) => id));
const withDay = (row) => ({ ...row, day: row.mode === 'daily' ? row.day : 0 });

/** Drawn from so few values that versions of one row meet often. */
export const clashingTransfer = fc.record({
  players: fc.array(
    fc.record({
      id: upTo(3),
      name: fc.constantFrom('', 'Anna', 'anna', 'Bob'),
      renames: upTo(2),
      removals: upTo(2),
      local: fc.boolean(),
    }),
  ),
  results: fc.array(
    fc.record({
      profile: upTo(3),
      id: upTo(2),
      mode,
      score: upTo(2),
      lines: fc.constantFrom(0, 40),
      ticks: upTo(2),
      day: upTo(1),
      proven: fc.boolean(),
      removed: fc.boolean(),
    }),
  ),
});

/** Drawn from the whole range of each field, as a link carries it. */
export const anyTransfer = fc
  .uniqueArray(fc.tuple(upTo(2 ** 32 - 1), fc.string({ unit: 'grapheme', maxLength: 24 }), upTo(300)), {
    selector: ([id]) => id,
    minLength: 1,
  })
  .chain((players) => {
    const word = upTo(2 ** 32 - 1);
    const row = fc.record({
      profile: fc.constantFrom(...players.map(([id]) => id)),
      id: upTo(2 ** 40 - 1),
      mode,
      score: upTo(2 ** 50),
      lines: word,
      ticks: word,
      day: word,
    });
    return fc.uniqueArray(row, { selector: ({ id }) => id }).map((rows) =>
      transferOf({
        players: players.map(([id, name, renames]) => profile(id, cleanName(name), { renames })),
        results: rows.map((row) => result(0, 0, withDay(row))),
      }),
    );
  });

export const contents = (ledger) => [ledger.players.written(), ledger.results.written()];

export const TODAY = 20_261_225;

/** Strong players with long games, and an older Daily that beats today's. */
export function family(
  names = ['Александра', 'Babcia Małgorzata', '陳小明', 'Uncle Christopher', 'Владимир', 'Anna 🎄'],
  modes = RANKED_MODES,
) {
  const players = names.map((name, index) => profile(4e9 + index, name));
  const results = players.flatMap(({ id }) => [
    ...modes.map(({ id: mode, limit, goal, daily }, index) =>
      result(id, idOn(16) + index, {
        mode,
        score: 1_290_000,
        lines: goal || 320,
        ticks: limit || (goal ? 9000 : 216_000),
        day: daily ? TODAY - 9 : 0,
      }),
    ),
    result(id, idOn(25), { mode: 'daily', score: 20_000, lines: 60, ticks: 7200, day: TODAY }),
  ]);
  return ledgerOf({ players, results });
}
