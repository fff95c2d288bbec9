import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MODES } from '../../www/family/modes.js';
import { CHOICES } from '../../www/family/settings.js';
import { duration, t, useLanguage } from '../../www/platform/language.js';
import { COMMANDS } from '../../www/play/keys.js';

const load = (language) => JSON.parse(readFileSync(`www/locales/${language}.json`, 'utf8'));
const english = load('en');
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

for (const language of readdirSync('www/locales').map((file) => file.replace('.json', ''))) {
  test(`${language} has every key, placeholder and plural form`, () => {
    const words = load(language);
    assert.deepEqual(Object.keys(words), Object.keys(english));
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

test('every key that the code names exists', () => {
  const sources = readdirSync('www', { recursive: true }).filter((file) => /\.(js|html)$/.test(file));
  const code = sources.map((file) => readFileSync(`www/${file}`, 'utf8')).join('\n');
  const groups = new Set(Object.keys(english).map((key) => key.split('.')[0]));
  const named = [
    ...[...code.matchAll(/['"](\w+)(\.\w+)['"]/g)]
      .filter(([, group]) => groups.has(group))
      .map(([, group, rest]) => group + rest),
    ...[...code.matchAll(/\bt\('([^']+)'/g)].map(([, key]) => key),
    ...MODES.flatMap(({ id }) => [`mode.${id}`, `about.${id}`]),
    ...COMMANDS.map((command) => `action.${command}`),
    ...['tap', 'swipeUp', 'hand', 'theme'].flatMap((name) => [
      `setting.${name}`,
      ...CHOICES[name].map((value) => `${name}.${value}`),
    ]),
    ...[...readFileSync('src/coach/reason.rs', 'utf8').matchAll(/=> "(\w+)"/g)].map(([, name]) => `reason.${name}`),
  ];
  assert.ok(named.length > 200);
  assert.deepEqual(
    named.filter((key) => !(key in english)),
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
