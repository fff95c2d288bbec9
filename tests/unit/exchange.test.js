import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import jsQR from 'jsqr';
import { Game } from '#wasm';
import { readBackup, writeBackup } from '../../www/exchange/backup.js';
import { boardLinks } from '../../www/exchange/board.js';
import { writeLink } from '../../www/exchange/link.js';
import { prove } from '../../www/exchange/proof.js';
import { qrModules } from '../../www/exchange/qr-encoder.js';
import { readText } from '../../www/exchange/reading.js';
import { transferOf } from '../../www/exchange/transfer.js';
import { findMode, RANKED_MODES } from '../../www/family/modes.js';
import { bestOf } from '../../www/family/ranking.js';
import { MANGLINGS } from './manglings.js';
import {
  ADDRESS,
  anyTransfer,
  contents,
  family,
  fixture,
  idOn,
  ledgerOf,
  profile,
  RECORDED,
  result,
  TODAY,
} from './support.js';

const [BOARD, GAME, BACKUP] = ['board-link-v1.txt', 'game-link-v1.txt', 'backup-v1.txt'].map((name) =>
  fixture(name).trim(),
);
const watcher = { signal: new AbortController().signal };
const read = (text) => readText(text).transfer;
const refuses = (text, code) => assert.throws(() => readText(text), { code }, text.slice(-60));
const gameLink = (replay, id = idOn(25)) =>
  writeLink(transferOf({ players: [profile(1, 'A')], games: [{ profile: 1, id, replay }] }), ADDRESS);

test('any board survives a link', () => {
  fc.assert(
    fc.property(anyTransfer, (transfer) =>
      assert.deepEqual(contents(ledgerOf(read(writeLink(transfer, ADDRESS)))), contents(ledgerOf(transfer))),
    ),
  );
});

test('any ledger survives a backup', () => {
  const value = fc.dictionary(fc.string(), fc.oneof(fc.string({ unit: 'binary' }), fc.integer(), fc.boolean()), {
    noNullPrototype: true,
  });
  fc.assert(
    fc.property(anyTransfer, value, (transfer, value) => {
      const ledger = ledgerOf(transfer);
      ledger.settings.add([{ key: '7', stamp: 3, value }]);
      const restored = readBackup(writeBackup(ledger, new Map(), 7).text);
      assert.deepEqual(contents(ledgerOf(restored)), contents(ledger));
      assert.deepEqual(
        [restored.belongings.settings, restored.belongings.current],
        [[{ key: '7', stamp: 3, value }], 7],
      );
    }),
  );
});

test('a game link proves the score of each ranked mode', async () => {
  for (const { id } of RANKED_MODES) {
    const { replay, final } = RECORDED[id];
    const { results, games } = await prove(read(gameLink(replay)), watcher);
    const { score, lines, ticks } = final;
    assert.deepEqual(results, [
      result(1, idOn(25), { mode: id, score, lines, ticks, day: id === 'daily' ? TODAY : 0, proven: true }),
    ]);
    assert.equal(games[0].replay, replay);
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
  const rows = (ledger) =>
    ledger
      .people()
      .flatMap(({ name, results }) =>
        results.map(({ mode, score, lines, ticks }) => [name, mode, score, lines, ticks].join()),
      );
  const all = scores.map(({ player, mode, score, lines, ticks }) => [player, mode, score, lines, ticks].join());
  assert.deepEqual(rows(ledgerOf(await prove(read(BACKUP), watcher))).sort(), all.sort());
  assert.equal(rows(ledgerOf(read(BOARD))).filter((row) => all.includes(row)).length, 13);
  assert.match(rows(ledgerOf(await prove(read(GAME), watcher))).join(), /^Anna,marathon,21642,32,\d+$/);
});

test('six players in eight modes fit one link and a QR code of version 25', () => {
  const { players, results } = family();
  const ofEightModes = [...results.rows.values()].filter(({ mode }) => findMode(mode).inFirstRelease);
  assert.equal(new Set(ofEightModes.map(({ mode }) => mode)).size, 8);
  const ledger = ledgerOf({ players: [...players.rows.values()], results: ofEightModes });
  const links = boardLinks(ledger, TODAY, ADDRESS);
  assert.equal(links.length, 1);
  assert.ok(links[0].length <= 2000);
  assert.ok(qrModules(links[0]).length - 8 <= 17 + 4 * 25);
  assert.doesNotMatch(links[0], /[\w-]{201}/);
  assert.deepEqual(contents(ledgerOf(read(links[0]))), contents(ledger));
});

test('a larger board is split into links that together hold all of it', () => {
  const ledger = family(Array.from({ length: 30 }, (_, index) => `${'👨‍👩‍👧‍👦'.repeat(index % 22)}${index}`));
  const links = boardLinks(ledger, TODAY, ADDRESS);
  assert.deepEqual(read(links[1]).part, [2, links.length]);
  for (const link of links) assert.ok(qrModules(link).length - 8 <= 17 + 4 * 25);
  assert.deepEqual(contents(ledgerOf(read(links.join('\n\n')))), contents(ledger));
});

for (const [name, mangle] of Object.entries(MANGLINGS)) {
  test(`a link ${name} reads like a clean one`, () => {
    for (const link of [BOARD, GAME]) {
      assert.deepEqual(contents(ledgerOf(read(mangle(link)))), contents(ledgerOf(read(link))));
      assert.deepEqual(read(mangle(link)).games[0], read(link).games[0]);
      assert.equal(readText(mangle(link)).skipped, undefined);
    }
  });
}

test('a file saved again with a BOM or CRLF reads like a clean one', () => {
  for (const text of [GAME, BACKUP, JSON.stringify(JSON.parse(BACKUP), null, 2)]) {
    const windows = `${text}\n`.replaceAll('\n', '\r\n');
    for (const saved of [windows, `\ufeff${windows}`]) assert.deepEqual(read(saved), read(text));
  }
});

test('a backup whose keys a tool has reordered is still sound', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  assert.deepEqual(read(JSON.stringify(JSON.parse(BACKUP), reversed)), read(BACKUP));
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
  refuses(BOARD.replace('=1', '=2'), 'newer');
  refuses(BACKUP.replace('"version":1', '"version":2'), 'newer');
  refuses('x'.repeat(20_000_001), 'large');
  refuses(`${BOARD} `.repeat(201), 'large');
  refuses('Merry Christmas!', 'nothing');
});

test('a Daily of another day is left out of a link, and stays stored but unranked in a backup', async () => {
  const daily = (id, day) => result(1, idOn(25) + id, { mode: 'daily', day, score: id });
  const results = [daily(1, TODAY), daily(2, TODAY + 1), daily(3, TODAY + 2), daily(4, TODAY - 1), daily(5, 7)];
  const transfer = transferOf({ players: [profile(1, 'A')], results });
  const taken = await prove(read(writeLink(transfer, ADDRESS)), watcher);
  assert.deepEqual([taken.results.map(({ score }) => score), taken.offDay], [[1, 2], 3]);
  await assert.rejects(prove(read(gameLink(RECORDED.daily.replay, idOn(22))), watcher), { code: 'offDay' });

  const [person] = ledgerOf(await prove(read(writeBackup(ledgerOf(transfer), new Map(), 1).text), watcher)).people();
  assert.deepEqual([person.results.length, bestOf(person.results, { mode: 'daily' }).score], [5, 2]);
});

test('jsQR reads a code of every size that a board can have', () => {
  for (let length = 60; length <= 1273; length += 71) {
    const text = BOARD.repeat(4).slice(0, length);
    const lines = qrModules(text).flatMap((line) => [line, line]);
    const pixels = Uint8ClampedArray.from(lines.flat().flatMap((dark) => Array(8).fill(dark ? 0 : 255)));
    assert.equal(jsQR(pixels, lines.length, lines.length)?.data, text);
  }
});
