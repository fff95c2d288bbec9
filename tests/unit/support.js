import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { initSync } from '#wasm';
import { boardLinks } from '../../www/exchange/sending.js';
import { Ledger } from '../../www/family/ledger.js';
import { RANKED_MODES } from '../../www/family/modes.js';

initSync({ module: readFileSync('target/bindings/snowstack_bg.wasm') });
fc.configureGlobal({ seed: 25, numRuns: 150 });

export const ADDRESS = 'https://the-family-games.example.org/snowstack/';
export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const recorded = (name) => JSON.parse(fixture(`replays-${name}.json`));
/** A finished game of each mode. */
export const RECORDED = { ...recorded('v1'), ...recorded('grown'), ...recorded('patience') };
export const FIRST_RANKED_MODES = RANKED_MODES.filter(({ id }) => id in recorded('v1'));

export const profile = (id, name, more) => ({ id, name, local: false, ...more });
export const result = (profile, id, more) => ({
  profile,
  id,
  mode: 'marathon',
  score: 0,
  lines: 0,
  ticks: 0,
  day: 0,
  proven: false,
  ...more,
});

/** Through the real reader of stored pages. */
export function ledgerOf({ players = [], results = [] } = {}) {
  const ledger = new Ledger();
  function load(table, rows, page = '') {
    const text = JSON.stringify({ version: 2, facts: { [table]: rows } });
    assert.equal(ledger.core.loadPage(`snowstack:2:${table}${page}`, text), 'sound');
  }
  load(
    'names',
    players.map(({ id, name }) => ({ profile: id, is_own: true, stamp: 1, text: name })),
  );
  load(
    'players',
    players.filter(({ local }) => local).map(({ id }) => ({ profile: id, since: 1, is_adopted: false })),
  );
  for (let page = 0; page < 16; page++) {
    const rows = results.filter(({ id }) => id % 16 === page);
    const columns = rows.map((row) => [
      row.profile,
      row.id,
      row.mode,
      row.score,
      row.lines,
      row.ticks,
      row.day,
      row.proven,
    ]);
    load('results', columns, `:${page}`);
  }
  return ledger;
}

/** The ledger reads the clock for itself, so this sets it to noon of `TODAY` for one call. */
export function onToday(deed) {
  const RealDate = Date;
  globalThis.Date = class extends RealDate {
    constructor() {
      super(2026, 11, 25, 12);
    }
  };
  try {
    return deed();
  } finally {
    globalThis.Date = RealDate;
  }
}

export const linksOf = (ledger, address = ADDRESS) => onToday(() => boardLinks(ledger, address));
export const boardOf = (ledger) => linksOf(ledger).join('\n');

/** An empty phone, after it has taken a transfer. */
export function afterTaking(transfer) {
  const ledger = new Ledger();
  onToday(() => ledger.core.take(transfer));
  return ledger;
}

/** The first id of a game begun at noon on a day of December 2026. */
export const idOn = (day) => ((Date.UTC(2026, 11, day, 12) - Date.UTC(2020, 0)) / 60_000) * 2 ** 14;

/** Who is on the board, with their results. */
export const contents = (ledger) =>
  ledger.listed().map(({ profiles, name }) => ({ profiles, name, results: ledger.core.resultsOf(profiles[0]) }));

/** All that a transfer brings, in a form that can be compared. */
export function unpacked(transfer) {
  const ledger = afterTaking(transfer);
  return { people: contents(ledger), settings: ledger.core.settings(), replays: transfer.replays() };
}

export const TODAY = 20_261_225;

/** Twelve people, the first of them this phone's, who have each played every Daily for this many days up to `TODAY`. */
export function devotedFamily(days) {
  const names = 'Anna Ben Clara Dad Ewa Filip Gran Hugo Iris Jan Kasia Leo'.split(' ');
  const players = names.map((name, index) => profile(4e9 + index, name, { local: index === 0 }));
  const results = [];
  for (let ago = 0; ago < days; ago++) {
    const day = Number(new Date(Date.UTC(2026, 11, 25 - ago)).toISOString().slice(0, 10).replaceAll('-', ''));
    for (const [index, { id }] of players.entries()) {
      const score = (ago * 7919 + index * 104_729) % 30_000;
      const game = { mode: 'daily', day, score, lines: score % 70, ticks: 7200 };
      results.push(result(id, idOn(25 - ago) + (score % 9000), game));
    }
  }
  return ledgerOf({ players, results });
}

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
