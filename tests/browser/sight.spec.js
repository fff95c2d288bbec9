import { packsOf } from '../unit/words.js';
import { expect, test } from './support/app.js';

const setTextSize = (page, size) =>
  page.evaluate(async (size) => {
    document.documentElement.style.fontSize = `${size}%`;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }, size);

/** Text in play that is too small, cut, off the screen, or on top of something else. */
function faultsInPlay(scale) {
  const play = document.getElementById('play');
  const faults = [];
  const parts = [...play.querySelectorAll('.well, .tray, .corner, #dock button')]
    .filter((element) => element.checkVisibility())
    .map((element) => ({ element, name: element.className, box: element.getBoundingClientRect() }));
  const walker = document.createTreeWalker(play, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent: name } = walker.currentNode;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const isShown = size && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!name.trim() || !isShown || element.closest('.unseen, .effects, #sheet')) continue;
    // Words over the field stop growing when it is full.
    if (size < 13 * (element.closest('.well') ? 1 : scale) - 0.01) faults.push(`${name} is ${size}px`);
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const box = { left, right, top: top + size / 4, bottom: bottom - size / 4 };
    parts.push({ element, name, box });
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  for (const [index, { element, name, box }] of parts.entries()) {
    for (let around = element; around !== document.body; around = around.parentElement) {
      const edge = around.getBoundingClientRect();
      if (
        box.left < edge.left - 1 ||
        box.right > edge.right + 1 ||
        box.top < edge.top - 1 ||
        box.bottom > edge.bottom + 1
      )
        faults.push(`${name} leaves ${around.tagName}.${around.className}`);
    }
    for (const other of parts.slice(0, index)) {
      if (!other.element.contains(element) && overlap(box, other.box)) faults.push(`${name} overlaps ${other.name}`);
    }
  }
  return faults;
}

for (const locale of ['en', 'ru', 'pl', 'zh-TW']) {
  for (const large of [false, true]) {
    test(`text in play grows and fits in ${locale}${large ? ', in the large look' : ''}`, async ({ phone }) => {
      test.slow();
      const app = await phone({ locale, deviceScaleFactor: 1 });
      const { page } = app;
      // A best to chase adds the longest figure.
      await app.playWhole('marathon', 30);
      if (large) {
        await app.open('settings');
        await page.getByLabel(packsOf(locale === 'zh-TW' ? 'zh-Hant' : locale).menus['setting.large']).check();
      }
      for (const route of ['play=marathon', 'play=longbar', 'play=daily', 'play=calm', 'play=snake', 'lesson']) {
        await app.open(route.replace(/marathon|longbar|calm|snake/, '$&&seed=1'));
        await app.state();
        if (route === 'play=calm') {
          await page.locator('#dock button').last().click();
          await expect(page.locator('#dock p')).not.toBeEmpty();
        }
        for (const [width, height] of [
          [320, 568],
          [390, 844],
          [568, 320],
          [844, 390],
        ]) {
          await page.setViewportSize({ width, height });
          for (const size of [100, 120, 150, 200]) {
            await setTextSize(page, size);
            expect
              .soft(await page.evaluate(faultsInPlay, size / 100), `${route} ${width}x${height} ${size}%`)
              .toEqual([]);
          }
        }
      }
    });
  }
}

test('the large look has one preview, fewer figures and a black field', async ({ app, page }) => {
  await app.set({ 'Large and high-contrast': true });
  await app.play('marathon');
  const [next, held] = await Promise.all(
    ['.next', '.held'].map((tray) => page.locator(`${tray} canvas`).boundingBox()),
  );
  expect([next.width, next.width > 70]).toEqual([held.width, true]);
  await expect(page.locator('.stats dt:visible')).toHaveText(['Lines']);
  await expect(page.locator('.next')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
});

test('a game is fitted once as it starts, and again when the text changes size', async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    const { setProperty } = CSSStyleDeclaration.prototype;
    window.fits = 0;
    CSSStyleDeclaration.prototype.setProperty = function (name, ...rest) {
      if (name === '--field-height') window.fits++;
      setProperty.call(this, name, ...rest);
    };
  });
  await app.button('Play').click();
  await app.reaches('playing');
  await setTextSize(page, 100);
  expect(await page.evaluate(() => fits)).toBe(1);
  await setTextSize(page, 150);
  expect(await page.evaluate(() => fits)).toBe(2);
});

test('on a tall phone, Snake has larger figures at the top and room for a thumb beneath', async ({ app, page }) => {
  await app.open('play=snake');
  await app.state();
  const [headline, board] = await Promise.all(['.headline', '#board'].map((part) => page.locator(part).boundingBox()));
  expect([headline.y < 20, headline.height > 50, 844 - board.y - board.height > 120]).toEqual([true, true, true]);
});
