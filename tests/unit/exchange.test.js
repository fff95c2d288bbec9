import assert from 'node:assert/strict';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { Game } from '#wasm';
import { prove } from '../../www/exchange/proof.js';
import { qrModules } from '../../www/exchange/qr-encoder.js';
import { findPuzzle, readText } from '../../www/exchange/reading.js';
import { messageLink } from '../../www/exchange/sending.js';
import { RANKED_MODES } from '../../www/family/modes.js';
import { MANGLINGS } from './manglings.js';
import {
  ADDRESS,
  afterTaking,
  contents,
  FIRST_RANKED_MODES,
  family,
  fixture,
  idOn,
  ledgerOf,
  linksOf,
  profile,
  RECORDED,
  result,
  TODAY,
  unpacked,
} from './support.js';

const [BOARD, GAME, BACKUP] = ['board-link-v1.txt', 'game-link-v1.txt', 'backup-v1.txt'].map((name) =>
  fixture(name).trim(),
);
const watcher = { signal: new AbortController().signal };
const read = (text) => readText(text).transfer;
const refuses = (text, code) => assert.throws(() => readText(text), { code }, text.slice(-60));

/** Its sender claims a score of 1. */
function gameLink(replay, id = idOn(25)) {
  const claim = result(1, id, { score: 1, proven: true });
  const ledger = ledgerOf({ players: [profile(1, 'A')], results: [claim] });
  return messageLink(ledger, { games: [{ result: claim, replay }] }, { address: ADDRESS, isLimited: false }).link;
}

async function proven(text) {
  const transfer = read(text);
  await prove(transfer, watcher);
  return transfer;
}

test('a game link proves the score of each ranked mode', async () => {
  for (const { id } of RANKED_MODES) {
    const { replay, final } = RECORDED[id];
    const transfer = await proven(gameLink(replay));
    const key = `1-${idOn(25)}`;
    const found = transfer.result(key);
    assert.deepEqual(
      [found.mode, found.score, found.lines, found.ticks, found.day, found.proven],
      [id, final.score, final.lines, final.ticks, id === 'daily' ? TODAY : 0, true],
    );
    assert.deepEqual(transfer.replays(), [{ key, replay }]);
  }
});

test('unfinished, practice and Calm games prove nothing', async () => {
  const practice = new Game({ mode: 'marathon', queue: 'IIII' });
  practice.tick(1e6);
  for (const replay of [new Game({ mode: 'marathon' }).replay(), practice.replay(), RECORDED.calm.replay]) {
    await assert.rejects(prove(read(gameLink(replay)), watcher), { code: 'unranked' });
  }
});

test('the version 1 fixtures still open', async () => {
  const scores = JSON.parse(fixture('scores.json'));
  const rows = (transfer) =>
    contents(afterTaking(transfer)).flatMap(({ name, results }) =>
      results.map(({ mode, score, lines, ticks }) => [name, mode, score, lines, ticks].join()),
    );
  const all = scores.map(({ player, mode, score, lines, ticks }) => [player, mode, score, lines, ticks].join());
  assert.deepEqual(rows(await proven(BACKUP)).sort(), all.sort());
  assert.equal(rows(read(BOARD)).filter((row) => all.includes(row)).length, 13);
  assert.match(rows(await proven(GAME)).join(), /^Anna,marathon,21642,32,\d+$/);
});

test('six players in eight modes fit one link and a QR code of version 25', () => {
  assert.equal(FIRST_RANKED_MODES.length, 8);
  const ledger = family(undefined, FIRST_RANKED_MODES);
  const links = linksOf(ledger);
  assert.equal(links.length, 1);
  assert.ok(links[0].length <= 2000);
  assert.ok(qrModules(links[0]).length - 8 <= 17 + 4 * 25);
  assert.doesNotMatch(links[0], /[\w-]{201}/);
  assert.deepEqual(contents(afterTaking(read(links[0]))), contents(ledger));
});

test('a larger board is split into links that together hold all of it', () => {
  const ledger = family(Array.from({ length: 30 }, (_, index) => `${'👨‍👩‍👧‍👦'.repeat(index % 22)}${index}`));
  const links = linksOf(ledger);
  assert.deepEqual([...read(links[1]).part], [2, links.length]);
  for (const link of links) assert.ok(qrModules(link).length - 8 <= 17 + 4 * 25);
  assert.deepEqual(contents(afterTaking(read(links.join('\n\n')))), contents(ledger));
});

for (const [name, mangle] of Object.entries(MANGLINGS)) {
  test(`a link ${name} reads like a clean one`, () => {
    for (const link of [BOARD, GAME, gameLink(RECORDED.ultra.replay)]) {
      assert.deepEqual(unpacked(read(mangle(link))), unpacked(read(link)));
      assert.equal(readText(mangle(link)).skipped, undefined);
    }
  });
}

test('a file saved again with a BOM or CRLF reads like a clean one', () => {
  for (const text of [GAME, BACKUP, JSON.stringify(JSON.parse(BACKUP), null, 2)]) {
    const windows = `${text}\n`.replaceAll('\n', '\r\n');
    for (const saved of [windows, `\ufeff${windows}`]) assert.deepEqual(unpacked(read(saved)), unpacked(read(text)));
  }
});

test('a backup whose keys a tool has reordered is still sound', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  assert.deepEqual(unpacked(read(JSON.stringify(JSON.parse(BACKUP), reversed))), unpacked(read(BACKUP)));
});

test('a refusal names its cause', () => {
  const start = BOARD.indexOf('=') + 1;
  for (let length = start; length < BOARD.length - '.end'.length; length++) {
    refuses(BOARD.slice(0, length), 'cut');
    if (length > start) refuses(`${BOARD.slice(0, length)} … ${'and then some more words '.repeat(20)}`, 'cut');
  }
  for (let length = 30; length < BACKUP.length; length++) refuses(BACKUP.slice(0, length), 'cut');
  for (let at = start + 1; at < BOARD.length - '.end'.length; at++) {
    refuses(BOARD.slice(0, at) + (BOARD[at] === 'x' ? 'y' : 'x') + BOARD.slice(at + 1), 'damaged');
  }
  refuses(BACKUP.replace('21642', '91642'), 'damaged');
  refuses(BACKUP.replace('"results":[', '"results":'), 'damaged');
  refuses(BACKUP.replace(/\]\}\}$/, ',]}}'), 'damaged');
  refuses(BOARD.replace('=1', '=3'), 'newer');
  refuses(BACKUP.replace('"version":1', '"version":3'), 'newer');
  refuses('x'.repeat(20_000_001), 'large');
  refuses(`${BOARD} `.repeat(201), 'large');
  refuses('Merry Christmas!', 'nothing');
});

test('a gift that is cut anywhere is refused, and never opens as plain scores', () => {
  const gift = fixture('gift-link-v2.txt').trim();
  assert.ok(read(gift).gift.note);
  for (let length = gift.indexOf('=') + 2; length < gift.length - '.end'.length; length++) {
    refuses(gift.slice(0, length), 'cut');
    refuses(`${gift.slice(0, length)} … Read more`, 'cut');
  }
  for (let lost = 1; lost <= '.end'.length; lost++) assert.deepEqual(read(gift.slice(0, -lost)).gift, read(gift).gift);
});

test('a link opens from a message that also names a backup', () => {
  const puzzle = fixture('puzzle-link-v1.txt').trim();
  assert.ok(findPuzzle(puzzle));
  for (const words of ['snowstack-backup', '"snowstack-backup"', '“snowstack-backup-20261225.txt”']) {
    for (const link of [BOARD, fixture('board-link-v2.txt').trim()]) {
      for (const text of [`Not ${words}, but ${link}`, `${link} I lost ${words}`]) {
        assert.deepEqual(unpacked(read(text)), unpacked(read(link)));
        assert.equal(readText(text).skipped, undefined);
      }
    }
    assert.equal(findPuzzle(`Not ${words}, but ${puzzle}`), findPuzzle(puzzle));
  }
  assert.equal(readText(`${BOARD} ${BACKUP.slice(0, 900)}`).skipped, 'cut');
});

test('a Daily of another day is left out of a link, and the import is told', async () => {
  const transfer = read(gameLink(RECORDED.daily.replay, idOn(22)));
  await assert.rejects(prove(transfer, watcher), { code: 'offDay' });
  assert.deepEqual(transfer.replays(), []);
});

test('jsQR reads a code of every size that a board can have', () => {
  for (let length = 60; length <= 1273; length += 71) {
    const text = BOARD.repeat(4).slice(0, length);
    const lines = qrModules(text).flatMap((line) => [line, line]);
    const pixels = Uint8ClampedArray.from(lines.flat().flatMap((dark) => Array(8).fill(dark ? 0 : 255)));
    assert.equal(jsQR(pixels, lines.length, lines.length)?.data, text);
  }
});
