import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { REASONS } from '#facts';
import { MODES } from '../../www/family/modes.js';
import { CHOICES } from '../../www/family/settings.js';
import { COMMANDS } from '../../www/game/keys.js';
import { date, duration, t, useLanguage } from '../../www/platform/language.js';
import { LANGUAGES, packsOf } from './words.js';

const load = (language) => Object.assign({}, ...Object.values(packsOf(language)));
const english = load('en');
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

for (const language of LANGUAGES) {
  test(`${language} has every key, placeholder and plural form`, () => {
    const words = load(language);
    assert.deepEqual(Object.values(packsOf(language)).map(Object.keys), Object.values(packsOf('en')).map(Object.keys));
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

/** As www/screens/packs.js loads them. */
const NEEDS = {
  menus: ['ending'],
  duel: ['menus', 'ending'],
  challenge: ['ending'],
  journey: ['challenge', 'ending'],
  editor: ['challenge', 'menus', 'ending'],
};
const GROUPS = new Set(Object.keys(english).map((key) => key.split('.')[0]));
const SOURCES = readdirSync('www', { recursive: true }).filter((file) => file.endsWith('.js'));
const codeOf = (files) => files.map((file) => readFileSync(`www/${file}`, 'utf8')).join('\n');

function keysIn(code) {
  const dotted = [...code.matchAll(/['"](\w+)(\.\w+)['"]/g)].filter(([, group]) => GROUPS.has(group));
  return [
    ...dotted.map(([, group, rest]) => group + rest),
    ...[...code.matchAll(/\bt\('([^']+)'/g)].map(([, key]) => key),
  ];
}

test('every key that the code names exists, in a pack that is loaded by then', () => {
  const { start, ...packs } = packsOf('en');
  const isIn = (pack, file) => file.replaceAll('\\', '/').startsWith(`screens/${pack}/`);
  const atStart = [
    ...keysIn(codeOf(SOURCES.filter((file) => !Object.keys(packs).some((pack) => isIn(pack, file))))),
    ...MODES.flatMap(({ id, listed }) => [`mode.${id}`, ...(listed ? [`about.${id}`] : [])]),
  ];
  assert.ok(atStart.length > 100);
  const missing = atStart.filter((key) => !(key in start));
  for (const [pack, words] of Object.entries(packs)) {
    const named = keysIn(codeOf(SOURCES.filter((file) => isIn(pack, file))));
    const loaded = Object.assign({}, start, words, ...(NEEDS[pack] ?? []).map((needed) => packs[needed]));
    missing.push(...named.filter((key) => !(key in loaded)));
  }
  missing.push(...REASONS.map((reason) => `reason.${reason}`).filter((key) => !(key in packs.ending)));
  missing.push(...COMMANDS.map((command) => `action.${command}`).filter((key) => !(key in english)));
  const choices = ['tap', 'swipeUp', 'hand', 'theme'].flatMap((name) =>
    CHOICES[name].map((value) => `${name}.${value}`),
  );
  assert.deepEqual([...missing, ...choices.filter((key) => !(key in english))], []);
});

test('no words are left that the code cannot name', () => {
  const code = codeOf(SOURCES);
  const named = new Set(keysIn(code));
  const isComputed = (key) => code.includes(`\`${key.split('.')[0]}.\${`) || key.split('.')[0] in CHOICES;
  assert.deepEqual(
    Object.keys(english).filter((key) => !named.has(key) && !isComputed(key)),
    [],
  );
});

test('plurals, numbers and times follow the language', () => {
  useLanguage('pl', load('pl'));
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
