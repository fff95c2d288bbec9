// Who is who, across phones. Every link here is written, read and imported by the real code.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readBackup, writeBackup } from '../../www/exchange/backup.js';
import { merge, preview } from '../../www/exchange/importing.js';
import { readText } from '../../www/exchange/reading.js';
import { isPresent } from '../../www/family/ledger.js';
import { addPerson, join, moveResult, pinPeople, rename, separate, setPresent } from '../../www/family/people.js';
import { addPlayer, introduce, me, storedMe, switchTo } from '../../www/family/players.js';
import { resultKey } from '../../www/family/results.js';
import { boardOf, family, ledgerOf, profile, result, send } from './support.js';

/** Its owner has this profile, and one game whose score is the same number. */
function phoneOf(id, name) {
  const phone = ledgerOf();
  switchTo(addPerson(phone, profile(id, name, { local: true, renames: name ? 1 : 0 })), phone);
  phone.results.add([result(id, id, { score: id })]);
  return phone;
}

const board = (phone) =>
  phone
    .people()
    .map(({ name, results }) => `${name}:${results.map(({ score }) => score).sort()}`)
    .sort();
const questions = (from, to) => preview(to, readText(boardOf(from)).transfer).questions;
const answering = (from, to, kind, answer) =>
  new Map(questions(from, to).flatMap((asked) => (asked.kind === kind ? [[asked.key, answer]] : [])));

test("a removed person who takes the owner's name removes nobody, and is offered back", () => {
  const [a, b] = [phoneOf(1, 'Anna'), phoneOf(2, 'Ana')];
  send(b, a);
  setPresent(a, a.person(2), false);
  rename(b, me(b), 'Anna');
  send(b, a);
  assert.deepEqual([board(a), me(a).id], [['Anna:1'], 1]);
  send(b, a, answering(b, a, 'return', true));
  assert.deepEqual(board(a), ['Anna:1', 'Anna:2']);
});

test('a stranger with the name of a removed person appears', () => {
  const a = phoneOf(1, 'Anna');
  send(phoneOf(2, 'Tom'), a);
  setPresent(a, a.person(2), false);
  send(phoneOf(3, 'Tom'), a);
  assert.deepEqual(board(a), ['Anna:1', 'Tom:3']);
});

test('a new name joins nobody, here or on the next phone', () => {
  const [a, uncle, next] = [phoneOf(1, 'Anna'), phoneOf(3, 'Uncle'), ledgerOf()];
  for (const other of [phoneOf(2, 'Tom'), uncle]) send(other, a);
  rename(uncle, me(uncle), 'Tom');
  send(uncle, a);
  send(a, next);
  for (const phone of [a, next]) assert.deepEqual(board(phone), ['Anna:1', 'Tom:2', 'Tom:3']);
});

test('a known name starts on the same person, and either answer can be changed afterwards', () => {
  const [a, b] = [phoneOf(1, 'Alex'), phoneOf(2, 'alex')];
  assert.deepEqual(
    questions(b, a).map(({ kind, answer }) => [kind, answer]),
    [['arrival', 1]],
  );
  send(b, a);
  assert.deepEqual(board(a), ['Alex:1,2']);
  separate(a, me(a), 2);
  rename(a, me(a), 'Alexander');
  send(b, a);
  assert.deepEqual(board(a), ['Alexander:1', 'alex:2']);

  const c = phoneOf(3, 'Alex');
  send(b, c, answering(b, c, 'arrival', false));
  assert.deepEqual(board(c), ['Alex:3', 'alex:2']);
  // The sender has both, and keeps them apart.
  assert.deepEqual(
    questions(c, b).map(({ answer }) => answer),
    [false],
  );
  join(c, c.person(2), c.person(3));
  assert.deepEqual(board(c), ['Alex:2,3']);
});

test('a namesake who was joined and renamed by mistake gets his name back everywhere', () => {
  const [a, b] = [phoneOf(1, 'Alex'), phoneOf(2, 'Alex')];
  send(b, a);
  rename(a, me(a), 'Sasha');
  separate(a, me(a), 2);
  send(a, b);
  send(b, a);
  for (const phone of [a, b]) assert.deepEqual(board(phone), ['Alex:2', 'Sasha:1']);
});

test('namesakes in different parts of a large board stay apart', () => {
  const [large, other] = [family(['Tom', ...'ABCDEFG', 'Tomek']), ledgerOf()];
  rename(large, large.people().at(-1), 'Tom');
  const links = boardOf(large).split('\n');
  const parts = links.map((link) => readText(link).transfer);
  for (const part of parts) merge(other, part);
  const withTom = parts.filter(({ players }) => players.some(({ name }) => name === 'Tom'));
  assert.deepEqual([withTom.length, other.named('Tom').length], [2, 2]);
});

test('typing an old name at the first prompt does not undo a rename', () => {
  const [a, b] = [phoneOf(1, 'Anna'), phoneOf(3, '')];
  send(phoneOf(2, 'Tommy'), a);
  send(a, b);
  rename(a, a.person(2), 'Tom');
  assert.equal(introduce(me(b), 'Tommy', b), true);
  send(b, a);
  assert.deepEqual(board(a), ['Anna:1', 'Tom:2,3']);
});

test('whoever was one person in the first release stays one through a rename', () => {
  const a = ledgerOf({ players: [profile(1, 'Tom'), profile(2, 'TOM')], results: [result(1, 1, { score: 1 })] });
  const b = phoneOf(2, 'TOM');
  rename(b, me(b), 'Thomas');
  send(b, a);
  assert.deepEqual(board(a), ['Thomas:1,2']);
});

test("a phone's own player is renamed only by choice, and asked only once for each name", () => {
  const [a, b] = [phoneOf(1, 'Anna'), phoneOf(2, 'Tom')];
  send(a, b);
  rename(b, b.person(1), 'Stinky');
  assert.deepEqual(
    questions(b, a).map(({ kind, answer }) => [kind, answer]),
    [['rename', false]],
  );
  send(b, a);
  assert.deepEqual([me(a).name, questions(b, a)], ['Anna', []]);
  send(a, b);
  assert.equal(b.person(1).name, 'Anna');
  rename(b, b.person(1), 'Ania');
  send(b, a, answering(b, a, 'rename', true));
  assert.equal(me(a).name, 'Ania');
});

test('a name typed by the next player leaves the nameless one their scores', () => {
  const phone = phoneOf(1, '');
  addPlayer('Bob', phone);
  assert.deepEqual([board(phone), me(phone).name], [[':1', 'Bob:'], 'Bob']);
});

test('asking who is playing stores nothing', () => {
  const phone = ledgerOf();
  const { id } = me(phone);
  assert.deepEqual(
    phone.all().flatMap((table) => table.written()),
    [],
  );
  assert.equal(storedMe(phone).id, id);
});

test('a moved result follows with the next link, and leaves the phone that played it only by choice', () => {
  const [a, b, c, fresh] = [phoneOf(1, 'Anna'), phoneOf(9, 'Tom'), phoneOf(3, 'Mum'), ledgerOf()];
  send(b, a);
  send(a, c);
  moveResult(a, result(9, 9), me(a));
  for (const phone of [b, c, fresh]) send(a, phone);
  assert.deepEqual(
    [board(c), board(fresh)],
    [
      ['Anna:1,9', 'Mum:3', 'Tom:'],
      ['Anna:9', 'Tom:'],
    ],
  );
  assert.deepEqual([board(b), questions(a, b)], [['Anna:', 'Tom:9'], []]);
});

test('a backup brings back namesakes, joins, moves and removals as they were', () => {
  const [a, restored] = [phoneOf(1, 'Alex'), ledgerOf()];
  for (const [id, name] of [
    [2, 'Tom'],
    [3, 'Uncle'],
    [4, 'Gone'],
    [5, 'Al'],
  ])
    send(phoneOf(id, name), a);
  join(a, a.person(2), a.person(3));
  setPresent(a, a.person(4), false);
  rename(a, a.person(5), 'Alex');
  moveResult(a, result(2, 2), me(a));
  merge(restored, readBackup(writeBackup(a, new Map(), 1).text));
  assert.deepEqual([board(restored), me(restored).id], [['Alex:1,2', 'Alex:5', 'Tom:3'], 1]);
});

const NAMES = ['Anna', 'ANNA', 'Tom', 'Alex'];
const step = fc.record({
  kind: fc.constantFrom('play', 'play', 'rename', 'remove', 'restore', 'join', 'split', 'write', 'add', 'add', 'add'),
  phone: fc.nat(3),
  first: fc.nat(99),
  second: fc.nat(99),
});
const pick = (list, index) => list[index % list.length];

/** What a link must leave as it is: for each known profile, whom it is with, whether it shows, and its own player's name. */
function standing(phone, profiles) {
  return profiles.map((id) => {
    const person = phone.person(id);
    const fellows = person.profiles.flatMap((row) => (profiles.includes(row.id) ? row.id : []));
    return [fellows, isPresent(person), person.local && person.name.toUpperCase()];
  });
}

function addUnasked(phone, link) {
  const profiles = phone.everyone().flatMap((person) => person.profiles.map(({ id }) => id));
  const owners = phone.everyone().flatMap((person) => person.results.map((row) => [resultKey(row), person.id]));
  const [before, player] = [standing(phone, profiles), me(phone).id];
  merge(phone, readText(link).transfer);
  assert.deepEqual([standing(phone, profiles), me(phone).id], [before, player]);
  for (const [key, owner] of owners) assert.ok(phone.person(owner).results.some((row) => resultKey(row) === key));
}

test('in any history of four phones, no link loses or moves a score, and the boards converge', () => {
  const history = fc.array(step, { minLength: 20, maxLength: 60 });
  fc.assert(
    fc.property(fc.array(fc.constantFrom('', ...NAMES), { minLength: 4, maxLength: 4 }), history, (names, steps) => {
      const phones = names.map((name, index) => phoneOf(index + 1, name));
      const links = phones.map(boardOf);
      for (const [time, { kind, phone: index, first, second }] of steps.entries()) {
        const phone = phones[index];
        const [one, other] = [first, second].map((at) => pick(phone.people(), at));
        if (kind === 'play') phone.results.add([result(index + 1, 10 + time, { score: 10 * first + index })]);
        if (kind === 'rename') rename(phone, one, pick(NAMES, second));
        if (kind === 'remove' && !one.local) setPresent(phone, one, false);
        if (kind === 'restore') setPresent(phone, pick(phone.everyone(), first), true);
        if (kind === 'join' && one !== other) join(phone, one, other);
        if (kind === 'split' && one.profiles.length > 1) separate(phone, one, pick(one.profiles, second).id);
        if (kind === 'write') links.push(boardOf(phone));
        if (kind === 'add') addUnasked(phone, pick(links, first));
      }

      // Who is who is each phone's own choice. Once the choices agree, a round of links makes the boards equal.
      for (const phone of phones) {
        for (const from of phones) addUnasked(phone, boardOf(from));
        pinPeople(phone);
        for (const person of phone.everyone()) setPresent(phone, person, true);
        for (const id of [1, 2, 3, 4]) if (phone.person(id).profiles.length > 1) separate(phone, phone.person(id), id);
      }
      for (const from of [...phones, ...phones]) for (const to of phones) addUnasked(to, boardOf(from));
      const bests = (phone) =>
        [1, 2, 3, 4].map((id) => Math.max(...phone.person(id).results.map(({ score }) => score)));
      for (const phone of phones) assert.deepEqual(bests(phone), bests(phones[0]));
      for (const id of [1, 2, 3, 4]) {
        assert.equal(new Set(phones.flatMap((phone) => (phone.person(id).local ? [] : phone.person(id).name))).size, 1);
      }
    }),
  );
});
