import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { markOf, scoreToPass } from '#wasm';
import './support.js';

test('a Daily is ahead of another from the score that the HUD asks for, and not before', () => {
  const pars = fc.option(fc.nat(40_000), { nil: undefined });
  const property = fc.property(fc.nat(60_000), pars, pars, (score, theirPar, par) => {
    const mark = markOf(score, theirPar);
    const isAhead = (own) => markOf(own, par) > mark || (markOf(own, par) === mark && own > score);
    const needed = scoreToPass(score, mark, par);
    if (needed === Infinity) return assert.ok(!isAhead(1e9));
    assert.ok(isAhead(needed));
    assert.ok(needed === 0 || !isAhead(needed - 1));
  });
  fc.assert(property);
});
