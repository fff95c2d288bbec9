import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const SHEET = readFileSync(new URL('../../www/ui/theme.css', import.meta.url), 'utf8');
/** The luminance of the sky where it comes closest to the pieces. It shows only in the plain themes. */
const SKY = 0.045;

/** The colours of a root with these classes, by the rules of the cascade. */
function coloursOf(classes) {
  const rules = [...SHEET.matchAll(/^:root([\w.-]*) \{(.*?)\}/gms)]
    .map(([, selector, body]) => ({ needs: selector.split('.').slice(1), body }))
    .filter(({ needs }) => needs.every((name) => classes.includes(name)))
    .sort((a, b) => a.needs.length - b.needs.length);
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

for (const scheme of ['dark', 'light']) {
  for (const looks of [[], ['colour-blind'], ['large'], ['large', 'colour-blind']]) {
    const classes = [scheme, ...looks];
    const colours = coloursOf(classes);

    test(`every piece stands out from the field: ${classes.join(', ')}`, () => {
      const least = looks.join() === 'large' ? 3.5 : 3;
      for (const behind of [luminance(colours.field), ...(looks.length ? [] : [SKY])]) {
        for (const piece of 'IOTJLSZN') {
          const ratio = contrast(luminance(colours[piece]), behind);
          assert.ok(ratio >= least, `${piece} has ${ratio.toFixed(2)}:1`);
        }
      }
    });

    test(`the field is dark, and its words stand out: ${classes.join(', ')}`, () => {
      assert.ok(luminance(colours.field) < SKY);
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
