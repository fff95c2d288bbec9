import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { merge, preview } from '../../www/exchange/importing.js';
import { transferOf } from '../../www/exchange/transfer.js';
import { cleanName, isNameTooLong, nameKey } from '../../www/family/names.js';
import { consequences, standings } from '../../www/family/ranking.js';
import { surplusReplays } from '../../www/family/replays.js';
import { newGameId, resultKey, startedAt } from '../../www/family/results.js';
import { clashingTransfer, contents, idOn, ledgerOf, profile, result } from './support.js';

const seen = (ledger) => ledger.people().map(({ name, results }) => [name, results.map(({ score }) => score).sort()]);

/** As a link would carry it. */
const asLink = ({ players, results }) =>
  transferOf({
    players: players.map((row) => ({ ...row, removals: 0, local: false })),
    results: results.filter(({ profile }) => players.some(({ id }) => id === profile)),
  });

function imported(...transfers) {
  const ledger = ledgerOf();
  for (const transfer of transfers) merge(ledger, asLink(transfer));
  return ledger;
}

test('two copies of a store join whatever the order, repeats and grouping', () => {
  fc.assert(
    fc.property(clashingTransfer, clashingTransfer, clashingTransfer, (a, b, c) => {
      const { players, results } = ledgerOf(c, b);
      const relayed = { players: [...players.rows.values()], results: [...results.rows.values()] };
      for (const other of [ledgerOf(c, a, b, a, c), ledgerOf(a, relayed)]) {
        assert.deepEqual(contents(other), contents(ledgerOf(a, b, c)));
      }
    }),
  );
});

test('imports leave the same names and results in any order', () => {
  // A link takes no name away, so a nameless row cannot be newer than a named one.
  const real = clashingTransfer.map(({ players, results }) => ({
    players: players.map((row) => ({ ...row, renames: row.name ? row.renames + 1 : 0 })),
    results,
  }));
  fc.assert(
    fc.property(real, real, real, (a, b, c) =>
      assert.deepEqual(contents(imported(c, a, b, a, c)), contents(imported(a, b, c))),
    ),
  );
});

test('a preview changes nothing, lists what Add then does, and finds nothing new afterwards', () => {
  fc.assert(
    fc.property(clashingTransfer, clashingTransfer.map(asLink), (own, incoming) => {
      const ledger = ledgerOf(own);
      const { after } = preview(ledger, incoming);
      assert.deepEqual(contents(ledger), contents(ledgerOf(own)));
      merge(ledger, incoming);
      assert.deepEqual([contents(ledger), seen(ledger)], [contents(after), seen(after)]);
      assert.deepEqual(preview(ledger, incoming).people, []);
    }),
  );
});

test("in the first release's data, spellings of a name are one person, and nameless players stay apart", () => {
  const players = [profile(1, 'ANNA'), profile(2, 'Anna'), profile(3, ''), profile(4, '')];
  const results = [1, 2, 3, 4].map((id) => result(id, 1, { score: id }));
  assert.deepEqual(seen(ledgerOf({ players, results })), [
    ['Anna', [1, 2]],
    ['', [3]],
    ['', [4]],
  ]);
});

test('a replay proves a bare result, and no claim displaces a proof', () => {
  const [claim, proof, boast] = [{ score: 7 }, { score: 7, proven: true }, { score: 999 }].map((more) => ({
    results: [result(1, 1, more)],
  }));
  assert.deepEqual([...ledgerOf(claim, proof, boast).results.rows.values()], proof.results);
});

test('names match across case, spacing, width and composition, in any script', () => {
  for (const pair of [
    [' anna  Maria ', 'ANNA\u00a0MARIA'],
    ['миша', 'МИША'],
    ['Zoe\u0308', 'ZOË'],
    ['Straße', 'STRASSE'],
    ['Ｂｏｂ', 'b\u200bob'],
    ['Νίκος', 'ΝΊΚΟΣ'],
  ]) {
    assert.equal(...pair.map((name) => nameKey(cleanName(name))));
  }
  assert.notEqual(nameKey('Renée'), nameKey('Renee'));
  assert.equal(cleanName('\u202eevil\u2066 \n name\0'), 'evil name');
  assert.equal(cleanName('\u200d\u3164 '), '');
  assert.deepEqual(
    [24, 25].map((count) => isNameTooLong(cleanName('👨‍👩‍👧‍👦'.repeat(count)))),
    [false, true],
  );
  assert.equal(isNameTooLong(`a${'\u0301'.repeat(500)}`), true);
});

test('races rank by time and only if won, the Daily by day, and equals share a place', () => {
  const sprint = (profile, id, ticks, lines) => result(profile, id, { mode: 'sprint', ticks, lines });
  const daily = (profile, day, score) => result(profile, idOn(day), { mode: 'daily', day: 20_261_200 + day, score });
  const people = ledgerOf({
    players: [profile(1, 'A'), profile(2, 'B'), profile(3, 'C')],
    results: [
      sprint(1, 1, 900, 40),
      sprint(2, 2, 800, 41),
      sprint(3, 3, 10, 39),
      daily(1, 1, 50),
      daily(2, 2, 20),
      daily(3, 2, 20),
    ],
  }).people();
  const table = (contest) => standings(people, contest).map(({ place, person }) => place + person.name);
  assert.deepEqual(table({ mode: 'sprint' }), ['1B', '2A']);
  assert.deepEqual(table({ mode: 'daily', day: 20_261_202 }), ['1B', '1C']);
});

test('a result knows whom it passed and who is next', () => {
  const scores = [
    [1, 100],
    [2, 50],
    [3, 200],
    [4, 900],
    [5, 400],
  ];
  const after = (score) => {
    const latest = result(1, 9, { score });
    const ledger = ledgerOf({
      players: scores.map(([id]) => profile(id, `P${id}`)),
      results: [...scores.map(([id, score]) => result(id, 1, { score })), latest],
    });
    const { passed, next, ...rest } = consequences(ledger.people(), ledger.person(1), latest);
    return { ...rest, passed: passed.map(({ name }) => name), next: next && [next.person.name, next.gap] };
  };
  assert.deepEqual(after(250), {
    place: 3,
    of: 5,
    bestToday: false,
    personalBest: true,
    shortOfBest: 0,
    leads: false,
    passed: ['P3'],
    next: ['P5', 150],
  });
  assert.deepEqual(after(70), {
    place: 4,
    of: 5,
    bestToday: false,
    personalBest: false,
    shortOfBest: 30,
    leads: false,
    passed: [],
    next: ['P3', 100],
  });
  assert.deepEqual(after(901), {
    place: 1,
    of: 5,
    bestToday: false,
    personalBest: true,
    shortOfBest: 0,
    leads: true,
    passed: ['P4', 'P5', 'P3'],
    next: undefined,
  });
});

test("a first Daily is a personal best only against every other day's", () => {
  const daily = (day, index, score) => result(1, idOn(day) + index, { mode: 'daily', day: 20_261_200 + day, score });
  const news = (...results) => {
    const ledger = ledgerOf({ results });
    const { personalBest, bestToday } = consequences(ledger.people(), ledger.person(1), results.at(-1));
    return [personalBest, bestToday];
  };
  assert.deepEqual(news(daily(24, 0, 21_004), daily(25, 0, 194)), [false, false]);
  assert.deepEqual(news(daily(24, 0, 21_004), daily(25, 0, 194), daily(25, 1, 300)), [false, true]);
  assert.deepEqual(news(daily(24, 0, 21_004), daily(25, 0, 22_000)), [true, false]);
});

test("replays are kept for each player's ten best in a mode and for the latest fifty", () => {
  const results = Array.from({ length: 100 }, (_, index) => result(1, index + 10, { score: 1000 - index }));
  const others = [result(1, 1, { mode: 'snake' }), result(2, 2)];
  const ledger = ledgerOf({ results: [...results, ...others] });
  const keys = [...results, ...others].map(resultKey);
  assert.deepEqual(surplusReplays(ledger, [...keys, 'unknown']), results.slice(10, 50).map(resultKey));
});

test('game ids rise, and carry the date', () => {
  const first = newGameId(Number.NaN);
  assert.ok(newGameId(first) > first);
  assert.ok(Math.abs(startedAt({ id: first }) - Date.now()) < 120_000);
});
