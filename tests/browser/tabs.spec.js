// The three tabs: what fits on Today, the ways between them, and how far away each game is.

import { LISTED_MODES } from '../../www/family/modes.js';
import { boardOf, idOn, ledgerOf, profile, result } from '../unit/support.js';
import { wordsOf } from '../unit/words.js';
import { expect, LONG, longUnless, test } from './support/app.js';
import { Fingers } from './support/fingers.js';
import { restart } from './support/host.js';
import { playersPage, resultPages, storedPage } from './support/pages.js';

const MOST_CONTROLS = 12;
const MOST_TAPS = 3;
const TWELVE = Array.from({ length: 12 }, (_, index) => index + 1);
const longName = (id) => `Великая Вильгельмина ${id}`;

/** Twelve long names with a Daily each on these days of December. The first is playing. */
function familyPages(days, players) {
  const dailies = days.flatMap((day) =>
    TWELVE.map((id) => [id, idOn(day) + id, 'daily', 1000 * id, 20, 7200, 20_261_200 + day, true, 5000]),
  );
  const marathons = TWELVE.map((id) => [id, idOn(1) + id, 'marathon', 1_200_000 - id, 320, 216_000, 0, true]);
  const names = TWELVE.map((id) => ({ profile: id, is_own: true, stamp: 1, text: longName(id) }));
  return { ...playersPage(...players), ...storedPage('names', names), ...resultPages([...dailies, ...marathons]) };
}

async function startFamily(app, days, players = [1]) {
  await app.page.clock.setFixedTime('2026-12-25T13:00:00');
  await app.startWith(familyPages(days, players));
}

/** An iPhone's notch and home bar take some of the height of an installed app. */
async function install({ page }) {
  await page.addInitScript(() => Object.defineProperty(navigator, 'standalone', { value: true }));
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
}

/** Another tab hears of a score, as a phone hears the live board: behind the screen's back. */
async function hearOfScore(app, name = 'Tom', score = 900) {
  const tab = await app.newTab();
  const results = [result(13, idOn(20), { score, lines: 320, ticks: 216_000 })];
  await tab.paste(boardOf(ledgerOf({ players: [profile(13, name)], results })));
  await tab.add();
  await expect.poll(() => app.scores()).toContainEqual(expect.objectContaining({ score }));
  await tab.page.close();
}

async function expectTodayFits({ page }, state) {
  const controls = await page.locator(':is(a, button, input, select, textarea, summary):visible').count();
  expect.soft(controls, state).toBeLessThanOrEqual(MOST_CONTROLS);
  const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  expect.soft(size, state).toEqual([390, 844]);
  const [day, tabs] = await Promise.all(['#day', '#tabs'].map((part) => page.locator(part).boundingBox()));
  expect.soft(day.y + day.height, state).toBeLessThanOrEqual(tabs.y);
}

for (const locale of ['ru', 'en', 'pl']) {
  const words = wordsOf(locale);
  const details = longUnless(locale === 'ru');

  test(`Today fits a first visit and Safari's long offers, in ${locale}`, details, async ({ phone }) => {
    const app = await (await phone({ locale, userAgent: 'iPhone' })).open();
    const offer = app.page.locator('.offer p');
    await expect(offer).toHaveText(words['install.ios']);
    await expectTodayFits(app, 'a first visit');
    await startFamily(app, [24, 25]);
    await expect(offer).toHaveText(words['home.atRisk']);
    await expectTodayFits(app, 'a warning');
    await app.button(words.notNow).click();
    await expect(offer).toHaveText(words['install.ios']);
    await expectTodayFits(app, 'how to install');
  });

  test(`Today fits twelve people, a podium and news when installed, in ${locale}`, details, async ({ phone }) => {
    const app = await phone({ locale });
    await install(app);
    await startFamily(app, [15, 24, 25], TWELVE);
    await expect(app.page.locator('.podium-card')).toBeVisible();
    await expectTodayFits(app, 'a podium');

    await hearOfScore(app, longName(13), 1_290_000);
    await expect(app.button(words['news.takeBack'])).toBeVisible();
    await expect(app.page.locator('.podium-card')).toBeVisible();
    await expectTodayFits(app, 'a podium and news');

    await app.play('marathon');
    await app.coach(1);
    await app.open();
    await expect(app.button(words['home.continue'])).toBeVisible();
    await expect(app.button(words['news.takeBack'])).toBeVisible();
    await expect(app.page.locator('.standings .own')).toBeVisible();
    await expectTodayFits(app, 'news');
  });
}

test('on the smallest phone the news is in view beneath a table of two', async ({ phone }) => {
  const app = await phone({ viewport: { width: 320, height: 568 } });
  await app.becomePlayer('Anna');
  await app.playWhole('marathon', 2);
  await app.open();
  await hearOfScore(app);
  await expect(app.page.locator('.standings li')).toHaveCount(2);
  const [news, tabs] = await Promise.all(['.story p', '#tabs'].map((part) => app.page.locator(part).boundingBox()));
  expect(news.y + news.height).toBeLessThanOrEqual(tabs.y);
});

test('Enter starts the last mode, and then continues it', async ({ app, page }) => {
  await app.open();
  await page.keyboard.press('Enter');
  await app.reaches('playing', 'marathon');
  await app.coach(2);
  await page.goBack();
  await expect(app.button('Continue')).toBeVisible();
  await page.keyboard.press('Enter');
  await app.reaches('playing', 'marathon');
  expect((await app.state()).pieces).toBe(2);
});

test('the tabs are in one nav, each is an address, and Back goes to Today or leaves', async ({ app, page }) => {
  const current = page.locator('nav [aria-current=page]:visible');
  async function expectBackLeaves() {
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  }
  for (const [route, name] of [
    ['', 'Today'],
    ['games', 'Games'],
    ['family', 'Family'],
  ]) {
    await app.open(route);
    await expect(page.getByRole('navigation').getByRole('link')).toHaveText(['Today', 'Games', 'Family']);
    await expect(current).toHaveText(name);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(route ? name : 'Snowstack');
    await expectBackLeaves();
  }

  async function visit(...names) {
    for (const name of names) {
      await app.tab(name).click();
      await expect(current).toHaveText(name);
    }
  }
  await app.open();
  await visit('Games', 'Family');
  await page.goBack();
  await expect(current).toHaveText('Today');
  await visit('Family', 'Today');
  await expectBackLeaves();
  await app.open('family');
  await visit('Games', 'Today');
  await expectBackLeaves();
});

test('every game starts within three taps of Today', LONG, async ({ app, page }) => {
  const words = wordsOf('en');
  const card = (name) => page.locator('#page').getByRole('button', { name: new RegExp(`^${name}`) });
  const link = (name) => page.getByRole('link', { name });
  const [games, more, begin] = [app.tab('Games'), link('More games'), page.locator('#sheet .primary')];
  const ways = [
    ...LISTED_MODES.map(({ id, featured, steered }) => {
      const before = featured || steered ? [games] : [games, more];
      return [id, [...before, card(words[`mode.${id}`])]];
    }),
    ['puzzle', [link('Today’s puzzle'), begin]],
    ['journey', [games, link('Level 1'), begin]],
    ['duel', [games, link('Duel'), app.button('Robin')]],
    ['duel', [games, link('Two on one device'), begin]],
  ];
  await app.open();
  for (const [mode, taps] of ways) {
    await page.evaluate(() => location.assign('#'));
    await page.locator('#start').waitFor();
    expect(taps.length, mode).toBeLessThanOrEqual(MOST_TAPS);
    for (const control of taps) await control.click();
    await app.reaches('playing', mode === 'journey' ? undefined : mode);
    if (mode === 'journey') await expect(page).toHaveURL(/#journey=1$/);
  }
});

/** An init script. It lists the screens that slide in. */
function noteSlides() {
  const { animate } = Element.prototype;
  window.slides = [];
  Element.prototype.animate = function (...settings) {
    if (this.matches('main')) slides.push(this.id);
    return animate.apply(this, settings);
  };
}

for (const [reducedMotion, slides] of [
  ['no-preference', ['page', 'home']],
  ['reduce', []],
]) {
  test(`with motion set to ${reducedMotion}, ${slides.length} screens slide in, and none on news`, async ({
    phone,
  }) => {
    const app = await phone({ reducedMotion });
    await app.page.addInitScript(noteSlides);
    await app.open();
    await app.tab('Family').click();
    await hearOfScore(app);
    await expect(app.page.locator('#page .people')).toContainText('Tom');
    await app.tab('Today').click();
    await app.button('Play').waitFor();
    await app.page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
    expect(await app.page.evaluate(() => window.slides)).toEqual(slides);
  });
}

test('news that arrives under a finger waits, and the tap counts', async ({ app, page }) => {
  await app.open();
  const { x, y } = await page.getByRole('link', { name: 'Today’s puzzle' }).boundingBox();
  // A mouse, since a finger that stays as long as an import takes is a long press.
  await page.mouse.move(x + 30, y + 90);
  await page.mouse.down();
  await hearOfScore(app);
  await page.mouse.up();
  await expect(page).toHaveURL(/#today$/);
});

test('news that waited for a finger is shown once it lifts', async ({ app, page }) => {
  await app.open();
  const fingers = await Fingers.on(page);
  await fingers.down(195, 150);
  await hearOfScore(app);
  await fingers.up();
  await expect(page.locator('.standings')).toContainText('Tom');
});

test.describe(() => {
  test.use({ hasServiceWorker: true });

  test('a first visit asks for the font only once a game can start, and has it offline', async ({
    app,
    page,
    host,
  }) => {
    const loadedFonts = () =>
      page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family));
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route('**/*.wasm', (route) => held.then(() => route.continue()));
    await page.goto(host.url, { waitUntil: 'domcontentloaded' });
    await expect(page.locator('#start')).toBeVisible();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(
      Array(3).fill('unloaded'),
    );
    release();
    await app.ready();
    expect(await loadedFonts()).toEqual(['Nunito']);

    await app.offlineReady();
    await page.unrouteAll();
    host.stop();
    await restart(app);
    expect(await loadedFonts()).toEqual(['Nunito']);
  });
});
