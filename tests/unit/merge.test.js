import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { preview } from '../../www/exchange/importing.js';
import { cleanName, isNameTooLong, nameKey } from '../../www/family/names.js';
import { consequences, standings } from '../../www/family/ranking.js';
import { surplusReplays } from '../../www/family/replays.js';
import { newGameId, resultKey, startedAt } from '../../www/family/schemas.js';
import { clashingParcel, contents, ledgerOf, profile, result } from './support.js';

const seen = (ledger) => ledger.people().map(({ name, results }) => [name, results.map(({ score }) => score).sort()]);

test('merging ignores order, repeats and grouping', () => {
  fc.assert(
    fc.property(clashingParcel, clashingParcel, clashingParcel, (a, b, c) => {
      const expected = ledgerOf(a, b, c);
      const { players, results } = ledgerOf(c, b);
      const relayed = { players: [...players.rows.values()], results: [...results.rows.values()] };
      for (const other of [ledgerOf(c, a, b, a, c), ledgerOf(a, relayed)]) {
        assert.deepEqual(contents(other), contents(expected));
        assert.deepEqual(seen(other).sort(), seen(expected).sort());
      }
    }),
  );
});

test('a preview changes nothing, and finds nothing new in what was added', () => {
  fc.assert(
    fc.property(clashingParcel, clashingParcel, (own, incoming) => {
      const ledger = ledgerOf(own);
      preview(ledger, incoming);
      assert.deepEqual(contents(ledger), contents(ledgerOf(own)));
      assert.deepEqual(preview(ledgerOf(own, incoming), incoming), { people: [], removals: 0, belongings: false });
    }),
  );
});

test('spellings of a name from different phones are one person, and nameless players stay apart', () => {
  const players = [profile(1, 'ANNA'), profile(2, 'Anna'), profile(3, ''), profile(4, '')];
  const results = [1, 2, 3, 4].map((id) => result(id, 1, { score: id }));
  assert.deepEqual(seen(ledgerOf({ players, results })), [
    ['Anna', [1, 2]],
    ['', [3]],
    ['', [4]],
  ]);
});

test('an old link undoes neither a new name nor a removal, and duplicates nothing', () => {
  const link = {
    players: [profile(1, 'Anna'), profile(2, 'Bob')],
    results: [result(1, 1, { score: 5 }), result(1, 2), result(2, 1)],
  };
  const changes = {
    players: [profile(1, 'Ania', { renames: 2 }), profile(2, 'Bob', { removals: 1 })],
    results: [result(1, 2, { removed: true })],
  };
  const bobsOtherPhone = { players: [profile(9, 'bob')], results: [result(9, 1)] };
  assert.deepEqual(seen(ledgerOf(link, changes, link, bobsOtherPhone)), [['Ania', [5]]]);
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
  const daily = (profile, id, day, score) => result(profile, id, { mode: 'daily', day, score });
  const people = ledgerOf({
    players: [profile(1, 'A'), profile(2, 'B'), profile(3, 'C')],
    results: [
      sprint(1, 1, 900, 40),
      sprint(2, 2, 800, 41),
      sprint(3, 3, 10, 39),
      daily(1, 4, 1, 50),
      daily(2, 5, 2, 20),
      daily(3, 6, 2, 20),
    ],
  }).people();
  const table = (contest) => standings(people, contest).map(({ place, person }) => place + person.name);
  assert.deepEqual(table({ mode: 'sprint' }), ['1B', '2A']);
  assert.deepEqual(table({ mode: 'daily', day: 2 }), ['1B', '1C']);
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
    rank: 3,
    personalBest: true,
    shortOfBest: 0,
    leads: false,
    passed: ['P3'],
    next: ['P5', 150],
  });
  assert.deepEqual(after(70), {
    rank: 5,
    personalBest: false,
    shortOfBest: 30,
    leads: false,
    passed: [],
    next: ['P3', 100],
  });
  assert.deepEqual(after(901), {
    rank: 1,
    personalBest: true,
    shortOfBest: 0,
    leads: true,
    passed: ['P4', 'P5', 'P3'],
    next: undefined,
  });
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

test("a link that renames a living player to a removed one's name hides nobody", () => {
  const ledger = ledgerOf({
    players: [profile(1, 'Anna'), profile(2, 'Mum', { removals: 1 })],
    results: [result(1, 1)],
  });
  const { people, removals } = preview(ledger, { players: [profile(1, 'Mum', { renames: 2 })], results: [] });
  assert.deepEqual(
    [removals, people.map(({ person, formerName }) => [formerName, person.name])],
    [0, [['Anna', 'Mum']]],
  );
});
