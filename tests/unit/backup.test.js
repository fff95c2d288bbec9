import assert from 'node:assert/strict';
import { test } from 'node:test';
import { prove } from '../../www/exchange/proof.js';
import { readText } from '../../www/exchange/reading.js';
import { writeBackup } from '../../www/exchange/sending.js';
import { resultKey } from '../../www/family/results.js';
import { dataChecksum, seal } from './envelope.js';
import { afterTaking, boardOf, contents, family, fixture, ledgerOf, profile, result, unpacked } from './support.js';

const watcher = { signal: new AbortController().signal };
const read = (text) => readText(text).transfer;

/** The fixture after a change, laid out as the first release did it. */
function altered(change) {
  const file = JSON.parse(fixture('backup-v1.txt'));
  change(file.data);
  const json = JSON.stringify({ ...file, checksum: dataChecksum(file.data) });
  return json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const OLD = altered(({ players, settings }) => {
  players[0][1] = 'Uncle Tom {the} "Great"';
  players[2][1] = 'Babcia Małgorzata';
  settings[3][2].key_rotate_cw = 'ArrowUp KeyX';
});
const NEW = writeBackup(family(['Uncle Tom', 'www.example.org', '100% "a\\b" =3D &amp;']), new Map()).text;

const hardWrap = (text, width, between) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(between);
const wordWrap = (text, width, between) =>
  text
    .match(new RegExp(`.{1,${width}}(?: |$)|.{${width}}`, 'g'))
    .map((line) => line.replace(/ $/, ''))
    .join(between);
const MANGLINGS = {
  'wrapped at every space': (text) => text.replaceAll(' ', '\r\n'),
  'wrapped at spaces where there are any, and quoted': (text) => `> ${wordWrap(text, 72, '\n> ')}`,
  'wrapped at any width': (text) => hardWrap(text, 13, '\n'),
  'between a greeting and a smiley': (text) => `Hi {mum} :-{ "here" it is\n${text}\n:-}\n-- \nSent from my phone`,
  'quoted-printable': (text) => hardWrap(text.replaceAll('=', '=3D'), 75, '=\r\n'),
  'as HTML': (text) =>
    `<div>${hardWrap(text, 900, '\n').replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('\n', '<br>')}</div>`,
  'with curled quotes': (text) => text.replace(/(?<=[{[,:])"/g, '“').replaceAll('"', '”'),
  'with hard spaces and invisible marks': (text) => hardWrap(text.replaceAll(' ', '\u00a0'), 50, '\u200b'),
  'percent-encoded': (text) => encodeURIComponent(text),
};
for (const [name, mangle] of Object.entries(MANGLINGS)) {
  test(`a backup ${name} reads like a clean one`, () => {
    for (const text of [OLD, NEW]) assert.deepEqual(unpacked(read(mangle(text.trim()))), unpacked(read(text)));
  });
}

test('a new backup holds nothing for mail to wrap at or to take for an address', () => {
  assert.match(NEW, /^[\w"{}[\]:,\\-]+\n$/);
});

test('a backup past 20 MB is read, and other text is not', () => {
  const results = Array.from({ length: 11 }, (_, index) => result(1, index, { score: index, proven: true }));
  const ledger = ledgerOf({ players: [profile(1, 'A')], results });
  const replays = new Map(results.map((row) => [resultKey(row), '1'.repeat(2_000_000)]));
  const whole = writeBackup(ledger, replays);
  assert.deepEqual([whole.isComplete, read(whole.text).replays().length], [true, 11]);
  assert.throws(() => readText('x'.repeat(20_000_001)), { code: 'large' });
});

test('a name that grows when it is normalised survives a link and a backup', () => {
  const ledger = afterTaking(read(altered(({ players }) => players[0].splice(1, 1, '\u0958'.repeat(201)))));
  const names = (from) => from.listed().map(({ name }) => name);
  assert.ok(names(ledger).includes('\u0915\u093c'.repeat(200)));
  assert.deepEqual(contents(afterTaking(read(writeBackup(ledger, new Map()).text))), contents(ledger));
  assert.deepEqual(names(afterTaking(read(boardOf(ledger)))), names(ledger));
});

test('a result whose replay fails its check loses the proven mark, unless the replay is of a later version', async () => {
  const text = altered(({ replays }) => {
    replays[0][2] = replays[0][2].slice(0, -9);
    replays[1][2] = seal(9, [1]);
  });
  const transfer = read(text);
  const [broken, later] = transfer.replays();
  await prove(transfer, watcher);
  const results = contents(afterTaking(transfer)).flatMap((person) => person.results);
  assert.deepEqual(results.filter(({ proven }) => !proven).map(resultKey), [broken.key]);
  assert.deepEqual(
    [broken, later].map(({ replay }) => transfer.replays().some((game) => game.replay === replay)),
    [false, true],
  );
});
