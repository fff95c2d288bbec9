import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { HOURS } from '../../www/game/scenery/hours.js';
import { SEASONS } from '../../www/platform/season.js';
import { LOOKS } from '../../www/ui/looks.js';

const SHEET = ['theme', 'seasons', 'landscape', 'looks']
  .map((name) => readFileSync(new URL(`../../www/ui/${name}.css`, import.meta.url), 'utf8'))
  .join('')
  .replace(/\/\*.*?\*\//gs, '');
/** The luminance of the sky where it comes closest to the pieces. It shows only in the plain themes. */
const SKY = 0.045;

/** A class, or the value of an attribute. */
const CONDITION = /:root|\.([\w-]+)|(?::where\()?\[[\w-]+="(\w+)"\]\)?/g;

/** Each selector that can match the root, from the weakest. */
const RULES = [...SHEET.matchAll(/([^{}]+)\{([^}]*)\}/g)]
  .flatMap(([, selectors, body]) => selectors.split(',\n').map((selector) => ({ selector: selector.trim(), body })))
  .filter(({ selector }) => !selector.replace(CONDITION, ''))
  .map(({ selector, body }) => {
    const conditions = [...selector.matchAll(CONDITION)];
    const needs = conditions.flatMap(([, name, value]) => name ?? value ?? []);
    return { needs, weight: conditions.filter(([text]) => !text.startsWith(':where')).length, body };
  })
  .sort((a, b) => a.weight - b.weight);

/** The colours of a root with these classes, season and look, by the rules of the cascade. */
function coloursOf(marks) {
  const rules = RULES.filter(({ needs }) => needs.every((name) => marks.includes(name)));
  return Object.fromEntries(
    rules.flatMap(({ body }) => [...body.matchAll(/--([\w-]+): #(\w+)/g)].map((match) => match.slice(1))),
  );
}

const channels = (hex) =>
  (hex.length === 3 ? hex.replace(/./g, '$&$&') : hex).match(/../g).map((pair) => Number.parseInt(pair, 16));
const weigh = ([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;
const linear = (value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
const luminance = (hex) => weigh(channels(hex).map(linear));
const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

const SEASONAL = SEASONS.flatMap((season) => [[season], [season, 'colour-blind']]);
const EARNED = LOOKS.filter(({ feat }) => feat).map(({ id }) => [id]);

for (const scheme of ['dark', 'light']) {
  for (const looks of [...SEASONAL, ...EARNED, ['large'], ['large', 'colour-blind']]) {
    const classes = [scheme, ...looks];
    const colours = coloursOf(classes);
    const isPlain = looks.includes('large') || looks.includes('colour-blind');

    test(`every piece stands out from the field: ${classes.join(', ')}`, () => {
      const least = looks.join() === 'large' ? 3.5 : 3;
      for (const behind of [luminance(colours.field), ...(isPlain ? [] : [SKY])]) {
        for (const piece of 'IOTJLSZN') {
          const ratio = contrast(luminance(colours[piece]), behind);
          assert.ok(ratio >= least, `${piece} has ${ratio.toFixed(2)}:1`);
        }
      }
    });

    test(`the field is dark, and its words stand out: ${classes.join(', ')}`, () => {
      for (const shade of [colours.field, colours.glow ?? colours.field]) assert.ok(luminance(shade) < SKY, shade);
      assert.ok(contrast(luminance(colours['field-ink']), SKY) >= 7);
    });

    if (!looks.includes('colour-blind')) continue;
    test(`pieces differ in greyscale: ${classes.join(', ')}`, () => {
      const greys = [...'IOTJLSZ'].map((piece) => weigh(channels(colours[piece]))).sort((a, b) => a - b);
      assert.ok(
        greys.slice(1).every((grey, index) => grey - greys[index] > 14),
        greys.join(),
      );
    });
  }
}

function assertReadable(colours, inks, grounds, least) {
  for (const ink of inks) {
    for (const ground of grounds) {
      const ratio = contrast(luminance(colours[ink]), luminance(colours[ground] ?? ground));
      assert.ok(ratio >= least, `${ink} on ${ground} has ${ratio.toFixed(2)}:1`);
    }
  }
}

for (const scheme of ['dark', 'light']) {
  for (const season of [...SEASONS, 'large']) {
    test(`text stands out from whatever is behind it: ${scheme}, ${season}`, () => {
      const colours = coloursOf([scheme, season]);
      const surfaces = ['sky', 'horizon', 'card', 'control', 'well'];
      assertReadable(colours, ['ink', 'soft', 'accent'], surfaces, 4.5);
      assertReadable(colours, ['alert'], ['sky', 'horizon', 'card'], 4.5);
      assertReadable(colours, ['on-gold'], ['gold'], 4.5);
      assertReadable(colours, ['chosen'], surfaces, 3);
      if (season === 'large') return;
      const skies = HOURS[season].flatMap(([, dark, light]) => (scheme === 'dark' ? dark : light).split(' '));
      assertReadable(colours, ['ink', 'soft'], [...skies, 'land-far', 'land-near', 'land-trees'], 4.5);
    });
  }

  test(`no two seasons share a sky, and no two looks a piece: ${scheme}`, () => {
    assert.equal(new Set(SEASONS.map((season) => coloursOf([scheme, season]).sky)).size, SEASONS.length);
    const pieces = LOOKS.flatMap(({ id }) => [...'IOTJLSZ'].map((piece) => coloursOf([scheme, id])[piece]));
    assert.equal(new Set(pieces).size, 7 * LOOKS.length);
  });
}
