import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MAX_BOARD } from '#facts';
import { readInvitation } from '#wasm';
import { readFullBoard, writeFullBoard } from '../../www/exchange/full-board.js';
import { merge } from '../../www/exchange/importing.js';
import { writeLink } from '../../www/exchange/link.js';
import { prove } from '../../www/exchange/proof.js';
import { findMeetingCode, MEETING_MARK } from '../../www/exchange/reading.js';
import { transferOf } from '../../www/exchange/transfer.js';
import { provenResult, resultKey } from '../../www/family/results.js';
import { fixture, idOn, ledgerOf, profile, RECORDED, result, TODAY } from './support.js';

const [INVITATION] = fixture('meeting-codes-v1.txt').split('\n');
const watcher = { signal: new AbortController().signal };

/** Anna's phone, which has Ben's games too. */
function phoneWithGames() {
  const games = ['marathon', 'ultra', 'snake', 'dig', 'marathon'].map((mode, index) => ({
    ...provenResult({ profile: 1 + (index % 2), id: idOn(20) + index }, RECORDED[mode].final),
    replay: RECORDED[mode].replay,
  }));
  const results = [...games.map(({ replay, ...row }) => row), result(2, idOn(19), { score: 5 })];
  const ledger = ledgerOf({ players: [profile(1, 'Anna'), profile(2, 'Ben')], results });
  ledger.stars.add([{ profile: 2, level: 7, count: 3 }]);
  return { ledger, replays: new Map(games.map((game) => [resultKey(game), game.replay])) };
}

test('a meeting carries every result, replay and star, and the receiver proves them', async () => {
  const [{ ledger, replays }, other] = [phoneWithGames(), ledgerOf()];
  const transfer = await prove(readFullBoard(writeFullBoard(ledger, TODAY, replays), other, new Map()), watcher);
  merge(other, transfer);
  assert.deepEqual(other.results.rows, ledger.results.rows);
  assert.deepEqual(other.stars.rows, ledger.stars.rows);
  assert.deepEqual(new Map(transfer.games.map((game) => [resultKey(game), game.replay])), replays);
  assert.deepEqual(readFullBoard(writeFullBoard(ledger, TODAY, replays), other, replays).games, []);
});

test('a replay that is damaged or has no room stays behind, and its result still goes', () => {
  const { ledger, replays } = phoneWithGames();
  const [[key, replay]] = replays;
  const sent = (...args) => readFullBoard(writeFullBoard(ledger, TODAY, ...args), ledgerOf(), new Map());
  const damaged = sent(new Map([...replays, [key, replay.slice(1)]]));
  assert.deepEqual([damaged.games.length, damaged.results.length], [4, 6]);
  const cramped = sent(replays, 0);
  assert.deepEqual([cramped.games.length, cramped.results.length], [0, 6]);
});

test('a board of very many results keeps its bests, and leaves the room for replays', () => {
  const results = Array.from({ length: 50_000 }, (_, index) =>
    result(4e9, idOn(1) + index, { mode: 'snake_wrap', score: 9_000_000 - index, lines: 900, ticks: 900_000 }),
  );
  const data = writeFullBoard(ledgerOf({ players: [profile(4e9, 'Anna')], results }), TODAY, new Map());
  assert.ok(data.length < 0.4 * MAX_BOARD, String(data.length));
  const sent = readFullBoard(data, ledgerOf(), new Map()).results;
  assert.deepEqual([sent.length, sent[0].score], [30_001, 9_000_000]);
});

test('a board of more people than any family has is refused', () => {
  const players = Array.from({ length: 501 }, (_, id) => profile(id, `Player ${id}`));
  const read = (players) => readFullBoard(writeLink(transferOf({ players }), '').split('=')[1], ledgerOf(), new Map());
  assert.equal(read(players.slice(1)).players.length, 500);
  assert.throws(() => read(players), { code: 'large' });
});

test('a gift is not taken from the other phone', () => {
  const gift = { giver: 1, id: 1, wrapping: 0, name: 'Ben', from: 'Anna', note: 'Hello' };
  const data = writeLink(transferOf({ players: [profile(1, 'Anna')], gift }), '').split('=')[1];
  assert.deepEqual(readFullBoard(data, ledgerOf(), new Map()), transferOf({ players: [profile(1, 'Anna')] }));
});

test('a code is found as people paste it', () => {
  const code = MEETING_MARK + INVITATION;
  const pasted = [
    `\ufeff ${code}\r\n`,
    `Here it is: “${code}”. Hurry up!`,
    code.replace('s', 'S'),
    code.replace(/.{20}/g, '$&\n> '),
    code.replace(/.{20}/g, '$&\u200b\u00ad'),
    code.replace('-', '\u2011'),
    `https://${code}/`,
    `${MEETING_MARK}1Sg, no, this one: ${code}`,
  ];
  for (const text of pasted) assert.equal(readInvitation(findMeetingCode(text)), readInvitation(INVITATION), text);
  for (const text of ['hello', fixture('board-link-v1.txt'), code.repeat(1000)])
    assert.equal(findMeetingCode(text), undefined);
});
