import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';

/** From the top down. */
const RUST = [
  'web',
  'live',
  'formats',
  'family',
  'meet',
  'play',
  'input',
  'view',
  'journey',
  'duel',
  'solver',
  'coach',
  'replay',
  'bytes',
  'game',
  'snake',
  'blocks',
  'sim',
  'ordered',
];
const FEATURES = [
  'family-tab',
  'games',
  'today',
  'meet',
  'editor',
  'journey',
  'duel',
  'import',
  'gift',
  'live-board',
  'settings',
  'looks',
  'share',
  'scores',
  'learn',
  'puzzle',
  'solo',
  'cup',
  'players',
];
const JAVASCRIPT = ['app', ...FEATURES, 'game', 'live', 'exchange', 'ui', 'family', 'storage', 'audio', 'platform'];

/** Each feature is a layer of its own. */
const layerOf = (file) => file.replace(/^features\//, '').split('/')[0];

/** The first name of each path that starts at the crate's root, be it through `crate`, `super` or a `{group}`. */
function rustImports(file, code) {
  const depth = file.split('/').length - Number(file.endsWith('mod.rs'));
  const fromRoot = new RegExp(`\\b(?:crate::|(?:super::){${depth}})(\\w+|\\{[^;]*)`, 'g');
  return [...code.matchAll(fromRoot)].flatMap(([, path]) => {
    let group = path.replace(/^\{/, '');
    while (/\{[^{}]*\}/.test(group)) group = group.replace(/\{[^{}]*\}/, '');
    return group.split(',').flatMap((item) => /\w+/.exec(item) ?? []);
  });
}

/** Types in comments count too. */
const javascriptImports = (file, code) =>
  [...code.matchAll(/['"](\.\.?\/[^'"]+)['"]/g)].map(([, path]) => layerOf(posix.join(posix.dirname(file), path)));

function upwardImports(root, ending, layers, importsOf) {
  const files = readdirSync(root, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  const sources = files.filter((file) => file.endsWith(ending) && file.includes('/'));
  const imports = sources.flatMap((file) =>
    importsOf(file, readFileSync(`${root}/${file}`, 'utf8')).map((layer) => [file, layer]),
  );
  assert.ok(imports.length > 30);
  assert.deepEqual(
    sources.filter((file) => !layers.includes(layerOf(file))),
    [],
  );
  return imports.filter(([file, layer]) => layers.indexOf(layer) < layers.indexOf(layerOf(file)));
}

test('every way of writing an import is seen', () => {
  const rust =
    'use crate::{web, play::{Session, clock},\n view::Scene}; use super::Own; super::super::link::Link::read(); crate::sim::f()';
  assert.deepEqual(rustImports('game/engine.rs', rust), ['web', 'play', 'view', 'link', 'sim']);
  assert.deepEqual(rustImports('game/mod.rs', 'use super::play;'), ['play']);
  assert.deepEqual(
    javascriptImports('ui/a/b.js', "import '../../features/solo/x.js'; import('../c.js'); import '../../main.js'"),
    ['solo', 'ui', 'main.js'],
  );
});

test('Rust imports point one way', () => assert.deepEqual(upwardImports('src', '.rs', RUST, rustImports), []));

test('JavaScript imports point one way', () =>
  assert.deepEqual(upwardImports('www', '.js', JAVASCRIPT, javascriptImports), []));

/** Takes away the files that import nothing that is left, until only circles, and what imports them, remain. */
function filesOnCircles(importsByFile) {
  const left = new Map(Object.entries(importsByFile));
  for (let size = Infinity; left.size < size; ) {
    size = left.size;
    for (const [file, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(file);
  }
  return [...left.keys()];
}

test('no JavaScript imports run in a circle', () => {
  assert.deepEqual(filesOnCircles({ a: ['b'], b: ['c', 'd'], c: ['b'], d: [] }), ['a', 'b', 'c']);
  const options = { bundle: true, write: false, metafile: true, format: 'esm', packages: 'external' };
  const { inputs } = buildSync({ entryPoints: ['www/main.js'], ...options }).metafile;
  const imports = Object.entries(inputs).map(([file, { imports }]) => [file, imports.map(({ path }) => path)]);
  assert.ok(imports.length > 100);
  assert.deepEqual(filesOnCircles(Object.fromEntries(imports)), []);
});
