import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { initSync } from '#wasm';
import { Ledger } from '../../www/family/ledger.js';
import { RANKED_MODES } from '../../www/family/modes.js';
import { cleanName } from '../../www/family/names.js';

initSync({ module: readFileSync('target/bindings/snowstack_bg.wasm') });
fc.configureGlobal({ seed: 25, numRuns: 150 });

export const ADDRESS = 'https://the-family-games.example.org/snowstack/';
export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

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

export function ledgerOf(...parcels) {
  const ledger = new Ledger();
  for (const { players = [], results = [] } of parcels) {
    ledger.players.add(players);
    ledger.results.add(results);
  }
  return ledger;
}

const upTo = (most) => fc.integer({ min: 0, max: most });
const mode = fc.constantFrom(...RANKED_MODES.map(({ id }) => id));
const withDay = (row) => ({ ...row, day: row.mode === 'daily' ? row.day : 0 });

/** Drawn from so few values that versions of one row meet often. */
export const clashingParcel = fc.record({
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
export const anyParcel = fc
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
    return fc.uniqueArray(row, { selector: ({ id }) => id }).map((rows) => ({
      players: players.map(([id, name, renames]) => profile(id, cleanName(name), { renames })),
      results: rows.map((row) => result(0, 0, withDay(row))),
      games: [],
    }));
  });

export const contents = (ledger) => [ledger.players.written(), ledger.results.written()];

export const TODAY = 20_261_225;

/** Strong players with long games, and an older Daily that beats today's. */
export function family(
  names = ['Александра', 'Babcia Małgorzata', '陳小明', 'Uncle Christopher', 'Владимир', 'Anna 🎄'],
) {
  const players = names.map((name, index) => profile(4e9 + index, name));
  const results = players.flatMap(({ id }) => [
    ...RANKED_MODES.map(({ id: mode, limit, goal, daily }, index) =>
      result(id, 6e10 + index, {
        mode,
        score: 1_290_000,
        lines: goal ?? 320,
        ticks: limit ?? (goal ? 9000 : 216_000),
        day: daily ? TODAY - 9 : 0,
      }),
    ),
    result(id, 7e10, { mode: 'daily', score: 20_000, lines: 60, ticks: 7200, day: TODAY }),
  ]);
  return ledgerOf({ players, results });
}
