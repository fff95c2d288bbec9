// The build lowers syntax, and `tsc` allows no built-in after ES2022. This looks for what neither would notice.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

/** Tempting features that iOS 16.4, Chrome 108 or Firefox 125 lacks. */
const TOO_NEW = {
  '.css':
    /color-mix\(|light-dark\(|okl(ab|ch)\(|(rgb|hsl)\(from |subgrid|@(scope|property|starting-style)|field-sizing|\dr?lh\b/,
  '.js': /AbortSignal\.any|URL\.(canParse|parse)|checkVisibility|[pP]opover|requestIdleCallback|startViewTransition/,
};

test('no style or script uses a listed feature that the oldest browsers lack', () => {
  const paths = readdirSync('www', { recursive: true }).map((name) => `www/${name}`);
  for (const [ending, pattern] of Object.entries(TOO_NEW)) {
    for (const path of [...paths, 'service-worker.js'].filter((path) => path.endsWith(ending))) {
      assert.equal(pattern.exec(readFileSync(path, 'utf8'))?.[0], undefined, path);
    }
  }
});
