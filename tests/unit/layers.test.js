import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

/** Imports of a layer above the file's own. `layers` go from the top down. */
function upwardImports(root, ending, layers, pattern) {
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith(ending));
  const imports = files.flatMap((file) =>
    [...readFileSync(`${root}/${file}`, 'utf8').matchAll(pattern)].map(([, layer]) => [file, layer]),
  );
  assert.ok(imports.length > 30);
  return imports.filter(([file, layer]) => layers.indexOf(layer) < layers.indexOf(file.split(/[/\\]/)[0]));
}

test('Rust imports point one way', () => {
  const layers = ['web', 'play', 'input', 'view', 'coach', 'replay', 'game', 'snake', 'blocks', 'sim'];
  assert.deepEqual(upwardImports('src', '.rs', layers, /crate::(\w+)/g), []);
});

test('JavaScript imports point one way', () => {
  const layers = ['screens', 'play', 'exchange', 'ui', 'family', 'storage', 'platform'];
  assert.deepEqual(upwardImports('www', '.js', layers, /['"]\.\.\/(\w+)\//g), []);
});
