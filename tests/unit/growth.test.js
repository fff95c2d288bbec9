// What a later version writes, this one keeps and passes on.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBackup, writeBackup } from '../../www/exchange/backup.js';
import { dataChecksum } from '../../www/exchange/backup-text.js';
import { merge, preview } from '../../www/exchange/importing.js';
import { writeLink } from '../../www/exchange/link.js';
import { readText } from '../../www/exchange/reading.js';
import { transferOf } from '../../www/exchange/transfer.js';
import { isAheadOf, readPage, writePage } from '../../www/storage/pages.js';
import { seal } from './envelope.js';
import { ADDRESS, boardOf, fixture, ledgerOf, profile, result, send } from './support.js';

const page = (rows) => JSON.stringify({ version: 1, rows });
const section = (tag, revision, text) => ({ profile: 1, key: 5, tag, revision, body: btoa(text) });

test('a link with a later mode, section and game gives up the rest, and what travels on is passed on', () => {
  const [middle, far] = [ledgerOf(), ledgerOf()];
  const link = (more) => readText(writeLink(transferOf({ players: [profile(1, 'Anna')], ...more }), ADDRESS)).transfer;
  const newer = link({
    results: [result(1, 1, { score: 5 }), result(1, 2, { mode: 'curling', score: 7 })],
    games: [{ profile: 1, id: 3, replay: seal(9, [1, 2, 3]) }],
    sections: [section(40, 2, 'medals'), section(41, 1, 'a private note')],
  });
  assert.equal(preview(middle, newer).newer, true);
  merge(middle, newer);
  merge(middle, link({ sections: [section(40, 1, 'fewer medals')] }));
  assert.deepEqual(
    middle.people().map(({ results }) => results),
    [[result(1, 1, { score: 5 })]],
  );
  assert.deepEqual([...middle.sections.rows.values()].map(({ tag }) => tag).sort(), [1, 40, 41]);

  send(middle, far);
  assert.deepEqual(far.results.written(), middle.results.written());
  assert.deepEqual([...far.sections.rows.values()], [section(40, 2, 'medals')]);
});

test('what is not understood stays behind if it is too long for a code', () => {
  const ledger = ledgerOf({ players: [profile(1, 'Anna')] });
  ledger.sections.add([section(40, 1, 'x'.repeat(5000))]);
  ledger.results.add(Array.from({ length: 150 }, (_, index) => result(1, index, { mode: `later${index}` })));
  assert.ok(boardOf(ledger).length < 200);
});

test('later rows, columns and tables of a backup come out in the next one, where the first release does not look', () => {
  const file = JSON.parse(fixture('backup-v1.txt'));
  const [wide, ofLaterMode] = [
    [...file.data.results[0], { medal: 'gold' }],
    [864809452, 9, 'curling', 1, 2, 3, 0, 1, 0],
  ];
  const count = file.data.results.length;
  file.data.results = [wide, ...file.data.results.slice(1), ofLaterMode, ['another', 'shape']];
  file.data.new = { medals: [[1, 'a', 3]] };
  const ledger = ledgerOf();
  merge(ledger, readBackup(JSON.stringify({ ...file, checksum: dataChecksum(file.data) })));
  assert.equal(ledger.people().flatMap(({ results }) => results).length, count);

  const { data } = JSON.parse(writeBackup(ledger, new Map(), 0).text);
  assert.deepEqual(data.results, JSON.parse(fixture('backup-v1.txt')).data.results);
  assert.deepEqual([data.new.results, data.new.medals], [[ofLaterMode, wide, ['another', 'shape']], [[1, 'a', 3]]]);
});

test('a stored page keeps later rows and columns when it is written again', () => {
  const { results } = ledgerOf();
  const key = 'snowstack:results:0';
  const later = [
    [1, 16, 'snake', 10, 0, 9, 0, 1, 0, 'extra'],
    [1, 32, 'curling', 10, 0, 9, 0, 1, 0],
  ];
  assert.equal(readPage(results, key, page(later)), 'sound');
  assert.equal(isAheadOf(results, key, page(later)), false);
  results.add([result(1, 48)]);
  assert.deepEqual(JSON.parse(writePage(results, key)).rows, [...later, [1, 48, 'marathon', 0, 0, 0, 0, 0, 0]]);
  assert.equal(isAheadOf(results, key, page(later)), true);
});

test('what the first release could not rewrite goes to pages that it does not know', () => {
  const ledger = ledgerOf();
  const pages = [];
  ledger.saveWith((name) => pages.push(name));
  ledger.results.add([result(1, 1), result(1, 1 + 16, { mode: 'curling' })]);
  ledger.settings.add([{ key: '1', stamp: 1, value: { tunes: ['a'] } }]);
  assert.deepEqual(pages, ['results:1', 'new:results:1', 'new:settings:1']);
});

test('a row with a later column cannot slip past the import, and its older versions do not pile up', () => {
  const { players } = ledgerOf({ players: [profile(1, 'Anna')] });
  players.keepUnread([[1, 'Gone', 9, 1, 0, 'extra']]);
  assert.deepEqual(players.unread(), [[1, 'Anna', 1, 0, 0, 'extra']]);
  for (const renames of [2, 4, 3]) readPage(players, 'snowstack:players', page([[1, 'Ania', renames, 0, 0, renames]]));
  assert.deepEqual(players.page('players'), [[1, 'Ania', 4, 0, 0, 4]]);
});
