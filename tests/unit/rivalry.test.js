import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { cleanNote, isNoteTooLong } from '../../www/exchange/gift-note.js';
import { merge } from '../../www/exchange/importing.js';
import { writeLink } from '../../www/exchange/link.js';
import { messageLink } from '../../www/exchange/message.js';
import { readText } from '../../www/exchange/reading.js';
import { transferOf } from '../../www/exchange/transfer.js';
import { cups } from '../../www/family/cup.js';
import { newsBetween } from '../../www/family/overtakings.js';
import { moveResult } from '../../www/family/people.js';
import { triesOf } from '../../www/family/tries.js';
import { ADDRESS, family, fixture, idOn, ledgerOf, profile, result, send, TODAY } from './support.js';

const daily = (profile, day, score, index = 0) =>
  result(profile, idOn(day) + index, { mode: 'daily', day: 20_261_200 + day, score });
const tables = (ledger) =>
  cups(ledger.people()).map(({ monday, table }) => [
    monday,
    table.map((row) => `${row.place}${row.person.name}${row.points}`),
  ]);
const options = { today: TODAY, address: ADDRESS };

test("phones agree on this week's cup and last week's after one link each, and an older winner is kept", () => {
  const games = fc.array(fc.tuple(fc.integer({ min: 14, max: 25 }), fc.nat(5)), { maxLength: 15 });
  fc.assert(
    fc.property(games, games, games, (...played) => {
      const phones = played.map((own, index) =>
        ledgerOf({
          players: [profile(index, 'ABC'[index])],
          results: own.map(([day, score], at) => daily(index, day, score, at)),
        }),
      );
      const all = ledgerOf(
        ...phones.map(({ players, results }) => ({
          players: [...players.rows.values()],
          results: [...results.rows.values()],
        })),
      );
      for (const from of phones) for (const to of phones) send(from, to);
      for (const phone of phones) assert.deepEqual(tables(phone), tables(all));
    }),
    { numRuns: 40 },
  );
  const ledger = ledgerOf({
    players: [profile(1, 'A'), profile(2, 'B')],
    results: [
      daily(1, 1, 5),
      daily(2, 21, 9),
      daily(1, 21, 3),
      daily(1, 22, 20),
      daily(1, 22, 1, 1),
      { ...daily(2, 22, 99), day: 7 },
    ],
  });
  assert.deepEqual(tables(ledger), [
    [20_261_221, ['1A2', '2B2']],
    [20_261_130, ['1A1']],
  ]);
});

test('tries travel with the board, and never go down or count twice', () => {
  const results = [1, 2, 3].map((id) => result(1, id, { score: id }));
  const [own, middle, far] = [
    ledgerOf({
      players: [profile(1, 'A')],
      results: [...results, daily(1, 25, 1), daily(1, 25, 2, 1), daily(1, 24, 1)],
    }),
    ledgerOf(),
    ledgerOf(),
  ];
  for (const [from, to] of [
    [own, middle],
    [middle, far],
    [far, own],
    [own, far],
  ])
    send(from, to);
  for (const phone of [own, far]) {
    const counts = [{ mode: 'marathon' }, { mode: 'daily', day: TODAY }, { mode: 'daily' }].map((contest) =>
      triesOf(phone, phone.person(1), contest),
    );
    assert.deepEqual(counts, [3, 2, 3]);
  }
});

test('news says who passed whom, the player first', () => {
  const before = ledgerOf({
    players: [profile(1, 'Me', { local: true }), profile(2, 'Tom'), profile(3, 'Mum')],
    results: [
      result(1, 1, { score: 50 }),
      result(2, 1, { score: 10 }),
      result(3, 1, { score: 70 }),
      result(3, 2, { mode: 'snake', score: 5 }),
    ],
  });
  const after = before.copy();
  after.results.add([
    result(2, 3, { mode: 'classic', score: 1 }),
    result(2, 4, { mode: 'snake', score: 9 }),
    result(2, 2, { score: 80 }),
    result(3, 3, { score: 60 }),
  ]);
  const news = newsBetween(before, after, TODAY).map(({ best, passed }) => [best.score, passed?.score]);
  assert.deepEqual(news, [
    [80, 50],
    [9, 5],
    [1, undefined],
  ]);
});

test('a message carries the board and the first game that fits, and never passes 2,000 characters', () => {
  const { replay } = JSON.parse(fixture('replays-v1.json')).snake;
  const sizes = [2, 6, 12, 40].map((count) => {
    const ledger = family(Array.from({ length: count }, (_, index) => `Player number ${index}`));
    const own = ledger
      .people()
      .at(-1)
      .results.find(({ mode }) => mode === 'snake');
    const games = [
      { result: own, replay: replay.padEnd(2500, 'A') },
      { result: own, replay },
    ];
    const { link, game, isWhole } = messageLink(ledger, { result: own, games }, options);
    const taken = ledgerOf();
    merge(taken, readText(link).transfer);
    assert.ok(link.length <= 2000);
    assert.equal(
      taken.person(own.profile).results.some(({ mode }) => mode === 'snake'),
      true,
    );
    assert.equal(taken.results.rows.size === ledger.results.rows.size, isWhole);
    return [game === games[1], isWhole, taken.people().length === count];
  });
  assert.deepEqual(
    [sizes[0], sizes[2]],
    [
      [true, true, true],
      [false, false, true],
    ],
  );
});

test('a gift from a large family has its giver and a game, and a boast leaves out whole weeks', () => {
  const { replay } = JSON.parse(fixture('replays-v1.json')).snake;
  const days = Array.from({ length: 12 }, (_, index) => 14 + index);
  const ids = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const ledger = ledgerOf({
    players: ids.map((id) => profile(id, `Player ${id}`)),
    results: ids.flatMap((id) => [
      result(id, 1, { mode: 'snake', score: id }),
      ...days.map((day) => daily(id, day, 9000 + ((id * day) % 11) + day * 20)),
    ]),
  });
  const own = ledger.results.rows.get('8-1');
  const take = (message) => ledgerOf(readText(messageLink(ledger, message, options).link).transfer);
  assert.deepEqual(tables(take({ result: own })), tables(ledger).slice(0, 1));

  const gift = { id: 1, giver: 8, wrapping: 0, name: 'Ania', from: '', note: 'ж'.repeat(200) };
  const { link, game } = messageLink(ledger, { gift, games: [{ result: own, replay }] }, options);
  assert.deepEqual([link.length <= 2000, game.result], [true, own]);
  const large = family(Array.from({ length: 40 }, (_, index) => `Player number ${index}`));
  const crowded = messageLink(large, { gift: { ...gift, giver: 4e9 + 39 } }, options).link;
  assert.ok(crowded.length <= 2000 && ledgerOf(readText(crowded).transfer).person(4e9 + 39).results.length > 1);
});

test('a moved result is one try, and counts that nothing could lower again are not taken', () => {
  const own = ledgerOf({
    players: [profile(1, 'A'), profile(2, 'B')],
    results: [1, 2, 3].map((id) => result(1, id, { score: id })),
  });
  const other = ledgerOf();
  send(own, other);
  moveResult(own, result(1, 3), own.person(2));
  send(own, other);
  send(other, own);
  for (const phone of [own, other])
    assert.deepEqual(
      [1, 2].map((id) => triesOf(phone, phone.person(id), { mode: 'marathon' })),
      [2, 1],
    );
  const tries = [
    { profile: 1, contest: 0, count: 2 ** 32 - 1 },
    { profile: 9, contest: 0, count: 2 },
  ];
  assert.deepEqual(readText(writeLink(transferOf({ players: [profile(1, 'A')], tries }), ADDRESS)).transfer.tries, []);
});

test('a note keeps its lines and emoji, loses what could disguise it, and is counted as a reader counts', () => {
  const gift = {
    id: 1,
    giver: 2,
    wrapping: 9,
    name: 'Ania',
    from: '',
    note: cleanNote(' Hi\u202e <b>\r\n\r\n\r\n👨‍👩‍👧‍👦\0 '),
  };
  assert.equal(gift.note, 'Hi <b>\n\n👨‍👩‍👧‍👦');
  assert.deepEqual(readText(messageLink(ledgerOf(), { gift }, options).link).transfer.gift, gift);
  assert.deepEqual(
    [200, 201].map((count) => isNoteTooLong('👨‍👩‍👧‍👦'.repeat(count))),
    [false, true],
  );
});

test('a score of nothing is not news', () => {
  const players = [profile(1, 'A', { local: true }), profile(2, 'B')];
  const newsOf = (score) =>
    newsBetween(ledgerOf({ players }), ledgerOf({ players, results: [result(2, 1, { score })] }), TODAY);
  assert.deepEqual([newsOf(0).length, newsOf(10).length], [0, 1]);
});
