import { wordsOf } from '../unit/words.js';
import { expect, longUnless, test } from './support/app.js';

const setTextSize = (page, size) =>
  page.evaluate(async (size) => {
    document.documentElement.style.fontSize = `${size}%`;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }, size);

/** Text in play that is too small, cut, off the screen, or on top of something else. */
function faultsInPlay(scale) {
  const play = document.getElementById('play');
  const faults = [];
  const parts = [...play.querySelectorAll('.well, .tray, .corner, #dock button, #pad button')]
    .filter((element) => element.checkVisibility())
    .map((element) => ({ element, name: element.className, box: element.getBoundingClientRect() }));
  const walker = document.createTreeWalker(play, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent: name } = walker.currentNode;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const isShown = size && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!name.trim() || !isShown || element.closest('.unseen, .effects, .countdown > p, #sheet')) continue;
    // Words over the field stop growing when it is full.
    if (size < 13 * (element.closest('.well') ? 1 : scale) - 0.01) faults.push(`${name} is ${size}px`);
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    for (const { 0: word, index } of element.closest('.caption, #dock') ? name.matchAll(/[a-zа-яёąćęłńóśźż]+/gi) : []) {
      const letters = range.cloneRange();
      letters.setStart(walker.currentNode, index);
      letters.setEnd(walker.currentNode, index + word.length);
      if (letters.getClientRects().length > 1) faults.push(`${word} is broken`);
    }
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
      if (getComputedStyle(around).display === 'contents') continue;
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
    test(
      `text in play grows and fits in ${locale}${large ? ', in the large look' : ''}`,
      longUnless(locale === 'ru' && large),
      async ({ phone }) => {
        test.slow();
        const app = await phone({ locale });
        const { page } = app;
        // A best to chase adds the longest figure.
        await app.playWhole('marathon', 30);
        if (large) {
          await app.open('settings=display');
          await page.getByLabel(wordsOf(locale === 'zh-TW' ? 'zh-Hant' : locale)['setting.large']).check();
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
              // Text gives way to the field, but a tall phone has room for most of it.
              const scale = Math.min(size / 100, height === 844 ? (route === 'play=calm' ? 1.9 : 2) : 1);
              expect.soft(await page.evaluate(faultsInPlay, scale), `${route} ${width}x${height} ${size}%`).toEqual([]);
            }
          }
        }
      },
    );
  }
}

for (const pad of [false, true]) {
  for (const large of [false, true]) {
    test(
      `the field keeps its share${pad ? ', with buttons' : ''}${large ? ', in the large look' : ''}`,
      longUnless(pad && large),
      async ({ app, page }) => {
        test.slow();
        await app.set({ 'On-screen buttons': pad, 'Large and high-contrast': large });
        for (const mode of ['marathon', 'calm', 'snake']) {
          await app.open(`play=${mode}&seed=1`);
          await app.state();
          if (mode === 'calm') await page.locator('#dock button').last().click();
          // Upright, the buttons and Calm's tools can only go beneath the field.
          const upright = 0.68 - (pad ? 0.11 : 0) - (mode === 'calm' ? 0.09 : 0) - (mode === 'snake' ? 0.1 : 0);
          for (const [width, height, share] of [
            [320, 568, upright],
            [390, 844, upright],
            [568, 320, 0.85],
            [844, 390, 0.85],
          ]) {
            await page.setViewportSize({ width, height });
            for (const size of [100, 150, 200]) {
              await setTextSize(page, size);
              const where = `${mode} ${width}x${height} ${size}%`;
              const board = await page.locator('#board').boundingBox();
              expect.soft(board.height / height, where).toBeGreaterThanOrEqual(share);
              expect.soft(await page.evaluate(faultsInPlay, 1), where).toEqual([]);
              if (width > height) expect.soft(await page.locator('#room.wide').count(), where).toBe(1);
            }
          }
        }
      },
    );
  }
}

test("the countdown is in the field's ink, and does not dim the field", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await app.open('play=snake');
  await app.state();
  await expect(page.locator('.countdown')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(page.locator('.countdown')).toHaveCSS('color', 'rgb(242, 246, 255)');
});

test('on a short screen the logo is above the middle of the title', async ({ app, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await app.open();
  const { x, width } = await page.locator('.logo').boundingBox();
  expect(x + width / 2).toBeCloseTo(284, 0);
});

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
      if (name === '--field-height' && this === document.getElementById('room').style) window.fits++;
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
