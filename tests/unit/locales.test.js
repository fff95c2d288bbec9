import assert from 'node:assert/strict';
import { test } from 'node:test';
import ts from 'typescript';
import { STRONGEST } from '#facts';
import { DEFAULTS } from '../../www/family/settings.js';
import { COMMANDS } from '../../www/game/keys.js';
import { chooseLanguage } from '../../www/platform/first-paint.js';
import { date, duration, t, useLanguage } from '../../www/platform/language.js';
import { characterName } from '../../www/ui/wording.js';
import { checkKeys } from './key-uses.js';
import { LANGUAGES, wordsOf } from './words.js';

const english = wordsOf('en');
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

for (const language of LANGUAGES) {
  test(`${language} has every key, placeholder and plural form`, () => {
    const words = wordsOf(language);
    assert.deepEqual(Object.keys(words).sort(), Object.keys(english).sort());
    for (const [key, entry] of Object.entries(words)) {
      const isPlural = typeof english[key] === 'object';
      if (isPlural)
        assert.deepEqual(
          Object.keys(entry).sort(),
          new Intl.PluralRules(language).resolvedOptions().pluralCategories.sort(),
          key,
        );
      for (const text of isPlural ? Object.values(entry) : [entry]) {
        assert.ok(text, key);
        assert.deepEqual(placeholders(text), placeholders(isPlural ? english[key].other : english[key]), key);
      }
    }
  });
}

test('no two modes share a name in any language', () => {
  const modes = Object.keys(english).filter((key) => key.startsWith('mode.'));
  for (const language of LANGUAGES) {
    const words = wordsOf(language);
    const names = modes.map((key) => words[key]);
    assert.deepEqual([...new Set(names)], names, language);
  }
});

const { options, fileNames } = ts.parseJsonConfigFileContent(
  ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
  ts.sys,
  '.',
);

// That each key in the code exists is for `tsc` to prove.
test('every key is used, and none is hidden from the type checker', () => {
  const program = ts.createProgram(fileNames, options);
  assert.deepEqual(checkKeys(program, Object.keys(english)), { unused: [], unchecked: [] });
});

test('the check of keys finds an unused one, an any and a cast', () => {
  const sample = [
    "/** @typedef {'plain' | 'side.left' | 'side.right' | 'listed' | 'spare' | 'forced'} Key */",
    'const t = (/** @type {Key} */ key) => key;',
    "t('plain');",
    `const side = (/** @type {'left' | 'right'} */ name) => t(\`side.\${name}\`);`,
    "/** @type {Key[]} */ const list = ['listed'];",
    "list.map((key) => key !== 'plain' && t(key));",
    "const notAKey = 'spare';",
    "t(JSON.parse('0'));",
    "t(/** @type {'forced'} */ (String(0)));",
  ].join('\n');
  const sampleOptions = { ...options, lib: ['lib.es5.d.ts'] };
  const host = ts.createCompilerHost(sampleOptions);
  host.readFile = (name) => (name === 'sample.js' ? sample : ts.sys.readFile(name));
  const keys = ['plain', 'side.left', 'side.right', 'listed', 'spare', 'forced'];
  assert.deepEqual(checkKeys(ts.createProgram(['sample.js'], sampleOptions, host), keys), {
    unused: ['spare', 'forced'],
    unchecked: ['sample.js:8', 'sample.js:9'],
  });
});

test('every computer opponent has a name of its own', () => {
  useLanguage('en', english);
  const names = Array.from({ length: STRONGEST }, (_, index) => characterName(index + 1));
  assert.equal(new Set(names).size, STRONGEST);
});

test('every key binding is among the commands that have words', () => {
  const bindings = Object.keys(DEFAULTS).filter((name) => name.startsWith('key_'));
  assert.deepEqual(
    COMMANDS.map((command) => `key_${command}`),
    bindings,
  );
});

test('plurals, numbers and times follow the language', () => {
  useLanguage('pl', wordsOf('pl'));
  assert.deepEqual(
    [1, 22, 25].map((n) => t('count.points', { n })),
    ['1 punkt', '22 punkty', '25 punktów'],
  );
  assert.equal(duration(3735, true), '1:02,25');
  useLanguage('en', english);
  assert.deepEqual([t('count.points', { n: 12_345 }), duration(219_660)], ['12,345 points', '1:01:01']);
});

test("a date follows the browser's country within the language", () => {
  useLanguage('en', english);
  const inBrowser = (...languages) => {
    Object.defineProperty(globalThis, 'navigator', { value: { languages }, configurable: true });
    return date(new Date(2026, 11, 25));
  };
  assert.deepEqual(
    [inBrowser('pl', 'en-GB'), inBrowser('pl'), inBrowser('en-US@posix')],
    ['25 Dec 2026', 'Dec 25, 2026', 'Dec 25, 2026'],
  );
});

test('the language follows the setting, then the browser, and Chinese its script', () => {
  globalThis.BUILD_LANGUAGES = Object.fromEntries(LANGUAGES.map((language) => [language, '']));
  const inBrowser = (setting, ...languages) => {
    Object.defineProperty(globalThis, 'navigator', { value: { languages }, configurable: true });
    return chooseLanguage(setting);
  };
  const byBrowser = {
    'pt-PT': 'pt',
    'es-419': 'es',
    'zh-CN': 'zh-Hans',
    zh: 'zh-Hans',
    'zh-Hans-HK': 'zh-Hans',
    'zh-HK': 'zh-Hant',
    'zh-Hant-CN': 'zh-Hant',
    nl: 'en',
  };
  for (const [tag, language] of Object.entries(byBrowser)) assert.equal(inBrowser('system', tag), language, tag);
  assert.deepEqual([inBrowser('zh-Hant', 'zh-CN'), inBrowser(undefined, 'nl', 'de-AT')], ['zh-Hant', 'de']);
});
