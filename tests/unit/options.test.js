import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '#wasm';
import './support.js';

const replayOf = (options) => new Game({ seed: 1, ...options }).replay();
const puzzleWith = (goal) => ({ mode: 'puzzle', queue: 'I', goal });

test('null is absent, and a mode ignores the options of others whatever they hold', () => {
  const plain = replayOf({ mode: 'marathon' });
  assert.equal(replayOf({ mode: 'marathon', level: null, board: null, queue: null }), plain);
  assert.equal(replayOf({ mode: 'marathon', goal: 'win', opponent: 'Ania', colour: Symbol() }), plain);
  assert.equal(replayOf({ mode: 'duel', opponent: null }), replayOf({ mode: 'duel', opponent: 1 }));
  assert.equal(replayOf(puzzleWith({ lines: 2, empty: null })), replayOf(puzzleWith({ lines: 2 })));
});

test('an error names the option at fault, and quotes only the start of a value', () => {
  for (const [options, cause] of [
    [null, /need a mode/],
    [{ mode: null }, /need a mode/],
    [{ mode: 7 }, /unknown mode: 7$/],
    [{ mode: 'x'.repeat(1e6) }, /unknown mode: x{40}$/],
    [{ mode: 'calm', seed: -1 }, /seed must be .* not -1$/],
    [{ mode: 'calm', level: '1' }, /level must be/],
    [{ mode: 'calm', board: '' }, /board must be/],
    [puzzleWith({ lines: 1.5 }), /goal's count/],
    ...[7, {}, { empty: false }, { lines: 1, spins: 1 }].map((goal) => [puzzleWith(goal), /goal must be one of/]),
  ]) {
    assert.throws(() => new Game(options), cause);
  }
});

test('a count of ticks beyond any game means the rest of it', () => {
  const game = new Game({ mode: 'ultra', seed: 1 });
  game.tick(1e300);
  assert.equal(game.snapshot().state, 'over');
});
