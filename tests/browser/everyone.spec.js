import { LANGUAGES } from '../unit/words.js';
import { expect, longUnless, test } from './support/app.js';
import { violationsOn } from './support/axe.js';
import { setText, textFaults } from './support/text-faults.js';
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

/** The app's own, Android's, and the widest that a system is likely to have. */
const FONTS = ['Nunito', 'Roboto', 'DejaVu Sans'];
/** These have the longest words and sentences, so they are tried in every font. */
const LONGEST = ['de', 'ru'];

for (const language of LANGUAGES) {
  test(`nothing is chopped at 320 px in ${language}`, longUnless(language === 'ru'), async ({ phone }) => {
    test.slow();
    const app = await phone({ ...SMALL, locale: language });
    const looks = [100, 150, 200].map((size) => ({ font: FONTS[0], size }));
    if (LONGEST.includes(language)) looks.push(...FONTS.slice(1).map((font) => ({ font, size: 200 })));
    const faults = [];
    await tour(app, async (screen) => {
      for (const look of looks) {
        await app.page.evaluate(setText, look);
        const found = await app.page.evaluate(textFaults);
        faults.push(...found.map((fault) => `${screen}, ${look.font} at ${look.size}%: ${fault}`));
      }
      await app.page.evaluate(setText, looks[0]);
    });
    expect(faults).toEqual([]);
  });
}

test('the check of text finds each way of chopping it', async ({ page }) => {
  await page.setContent(`
    <p style="width: 1px; overflow-wrap: anywhere">2,5 Małgorzata</p>
    <p style="width: 50px">Pun&shy;kty&shy;ma</p>
    <p style="width: 20px; overflow: hidden; text-overflow: ellipsis">Punkty</p>
    <p style="font-size: 11.5px">0:42</p>
    <select style="width: 80px"><option>Tak<option>По стороне экрана</select>`);
  const faults = await page.evaluate(textFaults);
  expect(faults.map((fault) => fault.split(' in ')[0]).filter((fault) => !fault.startsWith('2,5 Mał'))).toEqual([
    '2,5 is broken',
    'Małgorzata is broken',
    'Punkty leaves its box',
    '0:42 is 11.5px',
    'По стороне экрана is cut short',
  ]);
});

test('without the app’s own font, text is drawn in those that the tests bring', async ({ app, page }) => {
  test.skip(process.platform !== 'linux', 'only Linux takes its fonts from fontconfig');
  await app.becomePlayer('Zoë Миша 小明们');
  await app.open('family');
  await page.locator('#page .people').waitFor();
  const browser = await page.context().newCDPSession(page);
  for (const domain of ['DOM', 'CSS']) await browser.send(`${domain}.enable`);
  const fontsDrawn = async () => {
    const { root } = await browser.send('DOM.getDocument');
    const { nodeId } = await browser.send('DOM.querySelector', { nodeId: root.nodeId, selector: '#page .people bdi' });
    const { fonts } = await browser.send('CSS.getPlatformFontsForNode', { nodeId });
    return fonts.map(({ familyName }) => familyName).sort();
  };
  await page.evaluate(() => document.documentElement.classList.remove('has-font'));
  expect(await fontsDrawn()).toEqual(['Noto Sans', 'Noto Sans SC', 'Noto Sans TC']);
  for (const font of FONTS.slice(1)) {
    await page.evaluate(setText, { font, size: 100 });
    expect(await fontsDrawn()).toContainEqual(expect.stringContaining(font));
  }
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
