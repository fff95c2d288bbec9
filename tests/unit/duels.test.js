import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '#wasm';
import { readBackup, writeBackup } from '../../www/exchange/backup.js';
import { merge, preview } from '../../www/exchange/importing.js';
import { readText } from '../../www/exchange/reading.js';
import { countDuel, markBeaten, strongestBeaten, suggestedHeadStart, tallyOf } from '../../www/family/duels.js';
import { me } from '../../www/family/players.js';
import { boardOf, fixture, ledgerOf, profile, send } from './support.js';

const phoneOf = (name) => ledgerOf({ players: [profile(name.length, name, { local: true })] });

test('the strongest computer beaten only rises, and travels as news that is not from a newer version', () => {
  const [anna, ben] = [phoneOf('Anna'), phoneOf('Ben')];
  for (const strength of [3, 2]) markBeaten(strength, anna);
  send(anna, ben);
  const old = readText(boardOf(anna)).transfer;
  markBeaten(5, anna);
  const { people, newer } = preview(ben, readText(boardOf(anna)).transfer, {});
  assert.deepEqual([people.map(({ beaten }) => beaten), newer], [[5], false]);
  send(anna, ben);
  merge(ben, old);
  assert.deepEqual([strongestBeaten(ben.named('Anna')[0], ben), strongestBeaten(me(ben), ben)], [5, 0]);
});

test("a pair's tally is the same from either side, and survives a backup", () => {
  const ledger = phoneOf('Anna');
  const anna = String(me(ledger).id);
  countDuel([anna, '0'], 'won', 0, ledger);
  countDuel(['0', anna], 'lost', 0, ledger);
  countDuel([anna, '0'], 'lost', 0, ledger);
  countDuel([anna, 'c2'], 'lost', 0, ledger);
  const restored = ledgerOf();
  merge(restored, readBackup(writeBackup(ledger, new Map(), 1).text));
  const tallies = [
    [anna, '0'],
    ['0', anna],
    [anna, 'c2'],
    [anna, 'c3'],
  ].map((sides) => tallyOf(sides, restored));
  assert.deepEqual(tallies, [
    [2, 1],
    [1, 2],
    [0, 1],
    [0, 0],
  ]);
});

test('a head start is suggested for whoever loses twice running, and goes again when they win twice', () => {
  const ledger = phoneOf('Anna');
  const sides = [String(me(ledger).id), '0'];
  const suggestions = [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1].map((winner) => {
    countDuel(sides, ['won', 'lost'][winner], suggestedHeadStart(sides, ledger), ledger);
    return suggestedHeadStart(sides, ledger);
  });
  assert.deepEqual(suggestions, [0, 0, 0, -1, -1, -2, -2, -3, -3, -3, -3, -2]);
  assert.equal(suggestedHeadStart(sides.toReversed(), ledger), 2);
});

test('a script can duel the computer, and only the player gets its board and queue', () => {
  const well = ['X.........', ...Array(4).fill('XXXXXXXXX.')];
  const game = new Game({ mode: 'duel', seed: 5, opponent: 8, board: well, queue: 'I' });
  assert.deepEqual(game.snapshot().opponent, { board: [], pieces: 0, sent: 0 });
  for (const action of ['rotate_cw', 'right', 'right', 'right', 'right', 'hard_drop']) game.act(action);
  assert.deepEqual([game.snapshot().sent, game.snapshot().incoming], [4, 0]);
  game.tick(200);
  const now = game.snapshot();
  assert.ok(now.opponent.pieces > 4);
  assert.deepEqual(Game.fromReplay(game.replay()).snapshot(), now);
  for (const opponent of [0, 9, 1.5, '2']) assert.throws(() => new Game({ mode: 'duel', opponent }), /from 1 to 8/);
});

test('a released link and backup with duels still open', () => {
  const [linked, restored] = [ledgerOf(), ledgerOf()];
  merge(linked, readText(fixture('board-link-v1-duels.txt')).transfer);
  merge(restored, readBackup(fixture('backup-v1-duels.txt')));
  for (const ledger of [linked, restored]) assert.equal(strongestBeaten(ledger.person(4), ledger), 5);
  assert.deepEqual([tallyOf(['4', '0'], restored), suggestedHeadStart(['4', '0'], restored)], [[2, 0], -2]);
});
