import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LIMITS, siteBytes } from '../../bench/sizes.js';

for (const [name, bytes] of Object.entries(siteBytes())) {
  test(`${name}: ${bytes} gzipped bytes, within ${LIMITS[name]}`, () => assert.ok(bytes <= LIMITS[name]));
}
