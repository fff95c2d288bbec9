// The journey's stars and the solved daily puzzles, as data.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readBackup, writeBackup } from '../../www/exchange/backup.js';
import { boardLinks } from '../../www/exchange/board.js';
import { merge, preview } from '../../www/exchange/importing.js';
import { writeLink } from '../../www/exchange/link.js';
import { messageLink } from '../../www/exchange/message.js';
import { readText } from '../../www/exchange/reading.js';
import { transferOf } from '../../www/exchange/transfer.js';
import { takeWaitingStars } from '../../www/exchange/waiting.js';
import { join, separate } from '../../www/family/people.js';
import { addPlayer, listedPeople, me } from '../../www/family/players.js';
import { markSolved, solvedDays } from '../../www/family/solved.js';
import { awardStars, starsOf } from '../../www/family/stars.js';
import { ADDRESS, boardOf, family, fixture, ledgerOf, profile, send, TODAY } from './support.js';

const read = (text) => readText(text).transfer;
const won = (ledger, id) => Object.fromEntries(starsOf(ledger.person(id), ledger));
const backupOf = (ledger) => readBackup(writeBackup(ledger, new Map(), 1).text);
/** As a version that does not know of stars keeps them. */
const section = (profile, bytes) => ({
  profile,
  key: 0,
  tag: 8,
  revision: 1,
  body: btoa(String.fromCharCode(...bytes)),
});

function phoneWith(rows) {
  const ledger = ledgerOf({ players: [profile(1, 'Anna'), profile(2, 'Tom')] });
  ledger.stars.add(rows.map(([profile, level, count]) => ({ profile, level, count })));
  return ledger;
}

const anyLevel = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 400 }));
const anyStars = fc.array(fc.tuple(fc.constantFrom(1, 2), anyLevel, fc.integer({ min: 1, max: 3 })));

test('links and backups in any order, repeated or relayed, leave the highest stars of each level', () => {
  fc.assert(
    fc.property(anyStars, anyStars, anyStars, (...lists) => {
      const highest = { 1: {}, 2: {} };
      for (const [id, level, count] of lists.flat()) highest[id][level] = Math.max(count, highest[id][level] ?? 0);
      const [a, b, c] = lists.map(phoneWith);
      const direct = ledgerOf();
      for (const from of [c, a, b, a]) send(from, direct);
      merge(b, backupOf(c));
      send(b, a);
      for (const ledger of [direct, a]) assert.deepEqual({ 1: won(ledger, 1), 2: won(ledger, 2) }, highest);
    }),
  );
});

test('joined people have the higher stars, and each takes back their own', () => {
  const ledger = phoneWith([
    [1, 1, 3],
    [1, 2, 1],
    [2, 1, 1],
    [2, 2, 2],
  ]);
  join(ledger, ledger.person(1), ledger.person(2));
  assert.deepEqual(won(ledger, 1), { 1: 3, 2: 2 });
  separate(ledger, ledger.person(1), 2);
  assert.deepEqual(
    [won(ledger, 1), won(ledger, 2)],
    [
      { 1: 3, 2: 1 },
      { 1: 1, 2: 2 },
    ],
  );
});

test('someone with only stars or a solved puzzle is a player, whom the next one does not replace', () => {
  for (const achieve of [(ledger) => awardStars(1, 2, ledger), (ledger) => markSolved(TODAY, ledger)]) {
    const ledger = ledgerOf();
    achieve(ledger);
    addPlayer('Tom', ledger);
    assert.deepEqual(
      listedPeople(ledger)
        .map(({ name }) => name)
        .sort(),
      ['', 'Tom'],
    );
    assert.deepEqual([starsOf(me(ledger), ledger).size, solvedDays(me(ledger), ledger)], [0, []]);
  }
});

test('a preview counts the new stars, and finds none the second time', () => {
  const [ledger, link] = [
    phoneWith([
      [1, 1, 1],
      [2, 1, 3],
    ]),
    read(
      boardOf(
        phoneWith([
          [1, 1, 3],
          [1, 9, 1],
          [2, 1, 2],
        ]),
      ),
    ),
  ];
  const changes = () => preview(ledger, link).people.map(({ person, stars }) => [person.name, stars]);
  assert.deepEqual(changes(), [['Anna', 3]]);
  merge(ledger, link);
  assert.deepEqual(changes(), []);
});

test('a link claims at most 400 levels, and only for its own players', () => {
  const sections = [1, 2].map((id) => section(id, Array(5000).fill(255)));
  const { stars } = read(writeLink(transferOf({ players: [profile(1, 'Anna')], sections }), ADDRESS));
  assert.deepEqual(
    stars,
    Array.from({ length: 400 }, (_, index) => ({ profile: 1, level: index + 1, count: 3 })),
  );
});

test('stars that an earlier version kept as a section are read, from the store or a backup, and sent once', () => {
  const [stored, restored] = [phoneWith([[1, 1, 2]]), ledgerOf()];
  stored.sections.add([section(1, [0b00_11_00_01, 0b10])]);
  assert.equal(preview(restored, backupOf(stored)).newer, false);
  merge(restored, backupOf(stored));
  takeWaitingStars(stored);
  for (const ledger of [stored, restored]) assert.deepEqual(won(ledger, 1), { 1: 2, 3: 3, 5: 2 });
  assert.equal(read(boardOf(stored)).stars.length, 3);
});

test('stars and solved days are stored where the first release does not look', () => {
  const [ledger, pages] = [phoneWith([]), []];
  ledger.saveWith((page) => pages.push(page));
  awardStars(1, 1, ledger);
  markSolved(TODAY, ledger);
  assert.deepEqual(pages.slice(-2), ['new:stars', 'new:solved']);
});

test('six players with ten modes and every star fit one chat message with a gift, and two codes', () => {
  const ledger = family();
  const levels = Array.from({ length: 60 }, (_, index) => index + 1);
  ledger.stars.add(ledger.people().flatMap(({ id }) => levels.map((level) => ({ profile: id, level, count: 3 }))));
  const gift = { id: 1, giver: 4e9, wrapping: 0, name: 'Tom', from: 'Anna', note: '' };
  const { link, isWhole } = messageLink(ledger, { gift }, { today: TODAY, address: ADDRESS });
  const codes = boardLinks(ledger, TODAY, ADDRESS);
  assert.deepEqual([isWhole, codes.length], [true, 2]);
  for (const text of [link, codes.join(' ')]) assert.equal(read(text).stars.length, 360);
});

test('the fixtures with stars still open', () => {
  for (const [name, days] of [
    ['board-link-v1-stars.txt', []],
    ['backup-v1-stars.txt', [20_261_224, 20_261_225]],
  ]) {
    const ledger = ledgerOf();
    merge(ledger, read(fixture(name)));
    assert.deepEqual([won(ledger, 1), won(ledger, 2)], [{ 1: 3, 2: 1, 7: 2, 60: 3, 99: 1 }, { 1: 2 }]);
    assert.deepEqual(solvedDays(ledger.person(1), ledger), days);
  }
});
