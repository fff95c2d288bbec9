import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Ledger } from '../../www/family/ledger.js';
import { ledgerOf, profile, result } from './support.js';

test('a person stays one object until something about them changes', () => {
  const ledger = ledgerOf({ players: [profile(1, 'Anna', { local: true }), profile(2, 'Ben')] });
  const [anna, ben] = [ledger.person(1), ledger.person(2)];
  assert.equal(ledger.me(), anna);
  ledger.change((core) => core.rename(2, 'Dad'));
  assert.equal(ledger.me(), anna);
  assert.notEqual(ledger.person(2), ben);
  assert.deepEqual([ledger.person(2).name, ledger.person(2).ownName], ['Dad', 'Ben']);
});

test('every change is followed by a call to store it, and a change to a copy is not', () => {
  const stored = [];
  const ledger = new Ledger({ onChange: () => stored.push(ledger.core.takeUnsaved()) });
  ledger.copy().change((core) => core.awardStars(1, 3));
  ledger.change((core) => core.markSolved(20_261_225));
  assert.deepEqual(stored, [['snowstack:2:players', 'snowstack:2:solved']]);
});

test('the largest score and id reach the page exactly, and text that is no key names no result', () => {
  const [id, score] = [2 ** 40 - 1, 2 ** 52 - 1];
  const { core } = ledgerOf({ players: [profile(1, 'Anna')], results: [result(1, id, { score })] });
  const found = core.result(`1-${id}`);
  assert.deepEqual([found.id, found.score, found.merit], [id, score, score]);
  for (const key of ['', '1', '1-', '-1-1', '1-x', `1-${'9'.repeat(30)}`]) assert.equal(core.result(key), undefined);
});
