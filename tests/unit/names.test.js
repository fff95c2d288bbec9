import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cleanNote, isNoteTooLong } from '../../www/family/gift-note.js';
import { cleanName, isNameTooLong, nameKey } from '../../www/family/names.js';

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

test("a gift's note keeps its lines, and is counted as a reader would", () => {
  assert.equal(cleanNote(' Hi\u202e <b>\r\n\r\n\r\n👨‍👩‍👧‍👦\0 '), 'Hi <b>\n\n👨‍👩‍👧‍👦');
  assert.deepEqual(
    [200, 201].map((count) => isNoteTooLong('👨‍👩‍👧‍👦'.repeat(count))),
    [false, true],
  );
});
