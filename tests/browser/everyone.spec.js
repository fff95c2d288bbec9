import { wordsOf } from '../unit/words.js';
import { expect, longUnless, test } from './support/app.js';
import { violationsOn } from './support/axe.js';
import { tour } from './support/tour.js';

test.use({ hasServiceWorker: true });

const SMALL = { viewport: { width: 320, height: 568 } };

/** Controls that an iPhone would zoom in on, in either size of look, with its text set to the smallest. */
function smallControls() {
  const root = document.documentElement;
  const controls = document.querySelectorAll(
    'select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])',
  );
  const faults = [];
  root.style.fontSize = '14px';
  for (let look = 0; look < 2; look++) {
    root.classList.toggle('large');
    faults.push(...[...controls].filter((control) => Number.parseFloat(getComputedStyle(control).fontSize) < 16));
  }
  root.style.fontSize = '';
  return faults.map((control) => control.outerHTML);
}

for (const colorScheme of ['dark', 'light']) {
  test(
    `axe finds nothing, and no text box is under 16 px, on any screen in the ${colorScheme} theme`,
    longUnless(colorScheme === 'dark'),
    async ({ phone }) => {
      test.slow();
      const app = await phone({ colorScheme });
      const check = async (screen) => {
        expect.soft(await violationsOn(app.page), screen).toEqual([]);
        expect.soft(await app.page.evaluate(smallControls), screen).toEqual([]);
      };
      await tour(app, check);
      await app.set({ 'On-screen buttons': true });
      await app.play('classic');
      await check('overlay buttons');
      await app.open('play=snake');
      await check('countdown');
    },
  );
}

/** Text that leaves the screen or its box, or is cut by an ancestor. Players' names in the display may be shortened. */
function clippedText() {
  const faults = document.documentElement.scrollWidth > 320 ? ['the page scrolls sideways'] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, textContent: text } = walker.currentNode;
    if (!text.trim() || !parent.checkVisibility() || parent.closest('.unseen, textarea, select')) continue;
    if (/^[a-z]+\.[a-z_]+$/i.test(text)) faults.push(`no words for ${text}`);
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const { left, right } = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      const edge = box.getBoundingClientRect();
      if (left < edge.left - 1 || right > edge.right + 1) faults.push(`${text} leaves ${box.tagName}#${box.id}`);
    }
    const dock = parent.closest('#dock > *');
    if (dock && dock.scrollHeight > dock.clientHeight + 1) faults.push(`${text} is too tall`);
  }
  return faults;
}

/** The words of a language's file, which leaves out players' names, links and notes. Chinese may break anywhere. */
function singleWordsOf(locale) {
  const words = wordsOf(locale === 'zh-TW' ? 'zh-Hant' : locale);
  const texts = (entry) => (typeof entry === 'string' ? entry : Object.values(entry).map(texts).join(' '));
  return texts(words).match(/[\p{sc=Latin}\p{sc=Cyrillic}\u00ad]+/gu);
}

/** Those of `words` that run on to another line anywhere but at a soft hyphen. */
function choppedWords(words) {
  const ours = new Set(words);
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  /** The last box, because the letter after a soft hyphen is also given the hyphen's. */
  const letterAt = (offset) => {
    range.setStart(walker.currentNode, offset);
    range.setEnd(walker.currentNode, offset + 1);
    return [...range.getClientRects()].at(-1);
  };
  while (walker.nextNode()) {
    const { parentElement: parent, textContent: text } = walker.currentNode;
    if (!parent.checkVisibility() || parent.closest('.unseen, textarea, select')) continue;
    for (const { 0: word, index } of text.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\u00ad]+/gu)) {
      if (!ours.has(word)) continue;
      for (const { 0: part, index: offset } of word.matchAll(/[^\u00ad]+/g)) {
        const [first, last] = [0, part.length - 1].map((letter) => letterAt(index + offset + letter));
        if (first && last && last.top > first.top + first.height / 2)
          faults.push(`${word} is chopped in ${parent.tagName}.${parent.className}`);
      }
    }
  }
  return faults;
}

for (const [locale, textSize] of [
  ['en', 100],
  ['ru', 100],
  ['pl', 100],
  ['zh-TW', 100],
  ['en', 200],
  ['ru', 200],
  ['pl', 200],
]) {
  test(
    `no text overflows at 320 px in ${locale} at ${textSize}% text`,
    longUnless(locale === 'ru' && textSize === 200),
    async ({ phone }) => {
      const app = await phone({ ...SMALL, locale });
      const words = singleWordsOf(locale);
      await tour(app, async (screen) => {
        if (textSize > 100)
          await app.page.evaluate(
            (size) => document.documentElement.style.setProperty('font-size', `${size}%`),
            textSize,
          );
        expect.soft(await app.page.evaluate(clippedText), screen).toEqual([]);
        expect.soft(await app.page.evaluate(choppedWords, words), screen).toEqual([]);
      });
    },
  );
}

test('without the app’s own font, text is drawn in those that the tests bring', async ({ app, page }) => {
  test.skip(process.platform !== 'linux', 'only Linux takes its fonts from fontconfig');
  await app.becomePlayer('Zoë Миша 小明');
  await app.open('family');
  await page.locator('#page .people').waitFor();
  await page.evaluate(() => document.documentElement.classList.remove('has-font'));
  const browser = await page.context().newCDPSession(page);
  for (const domain of ['DOM', 'CSS']) await browser.send(`${domain}.enable`);
  const { root } = await browser.send('DOM.getDocument');
  const { nodeId } = await browser.send('DOM.querySelector', { nodeId: root.nodeId, selector: '#page .people bdi' });
  const { fonts } = await browser.send('CSS.getPlatformFontsForNode', { nodeId });
  expect(fonts.map(({ familyName }) => familyName).sort()).toEqual(['Noto Sans', 'Noto Sans TC']);
});

test('the language follows the browser, loads alone, and can be changed offline', async ({ phone, host }) => {
  const app = await phone({ locale: 'pl-PL' });
  const loaded = [];
  app.page.on(
    'request',
    (request) => request.url().endsWith('.json') && loaded.push(request.url().split('/').at(-1).slice(0, 2)),
  );
  await app.open();
  await expect(app.button('Graj')).toBeVisible();
  expect(loaded).toEqual(['pl']);
  await app.offlineReady();
  host.stop();
  await app.set({ Język: 'zh-Hant' });
  await expect(app.page.locator('#page h1')).toHaveText('設定');
  await expect(app.page.getByLabel('語言')).toBeFocused();
  await app.reload();
  await expect(app.page.locator('#page h1')).toHaveText('設定');
  expect([[...new Set(loaded)], await app.page.locator('html').getAttribute('lang')]).toEqual([
    ['pl', 'zh'],
    'zh-Hant',
  ]);
});

test('menus work by keyboard with visible focus, and keys can be remapped', async ({ app, page }) => {
  const tabTo = async (target) => {
    for (let tabs = 0; tabs < 60 && !(await target.evaluate((element) => element === document.activeElement)); tabs++)
      await page.keyboard.press('Tab');
    await expect(target).toHaveCSS('outline-style', 'solid');
    await page.keyboard.press('Enter');
  };
  await app.open();
  await tabTo(page.getByRole('link', { name: 'Settings' }));
  await tabTo(page.getByRole('link', { name: 'Keys' }));
  await tabTo(page.getByRole('button', { name: /^Hard drop/ }));
  await page.keyboard.press('c');
  await tabTo(app.button('Use it here'));
  await expect(page.getByRole('button', { name: /^Hold/ })).toHaveText('HoldShift');
  await app.play('marathon');
  for (const key of ['Space', 'c', 'p']) await page.keyboard.press(key);
  expect(await app.state()).toMatchObject({ pieces: 1, hold: undefined });
  await tabTo(app.button('Home'));
  await expect(app.button('Continue')).toBeVisible();
});

test('level changes and results are announced', async ({ app, page }) => {
  await app.play('marathon');
  while ((await app.state()).level < 2) await app.coach(1);
  await expect(page.locator('#announcer')).toHaveText('Level 2');
  const { score } = await app.finish();
  await expect(page.locator('#announcer')).toContainText(`A personal best! Score: ${score.toLocaleString('en')}.`);
});
