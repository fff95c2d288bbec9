import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { fixture, RECORDED } from '../../unit/support.js';
import { installClock } from './clock.js';
import { startHost } from './host.js';
import { manyResultsPages } from './pages.js';

export { expect, fixture, RECORDED };

/** The details of a test that only `cargo xtask test --all` runs. */
export const LONG = { tag: '@all' };
/** For the cases of a matrix, of which at least one is in every run. */
export const longUnless = (isAlwaysRun) => (isAlwaysRun ? {} : LONG);

/** The app on one page, driven as a player or a script would. */
export class App {
  constructor(page, host) {
    this.page = page;
    this.host = host;
  }

  ready() {
    // Asking for a size makes the page lay itself out, and so ask for its font.
    const isReady = () => window.snowstack && document.body.offsetWidth && document.fonts.status === 'loaded';
    return this.page.waitForFunction(isReady, null, { polling: 20 });
  }

  async open(route = '') {
    await this.page.goto(this.host.url + (route && `#${route}`));
    await this.ready();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Changes storage while the app is closed, then starts it. */
  async startAfter(change, argument) {
    await this.page.goto(`${this.host.url}icons/icon.svg`);
    await this.page.evaluate(change, argument);
    await this.open();
  }

  /** Starts the app with these values added to localStorage. */
  startWith(values) {
    return this.startAfter((values) => void Object.assign(localStorage, values), values);
  }

  /** Gives six players this many results between them. */
  storeResults(count) {
    return this.startWith(count ? manyResultsPages(count) : {});
  }

  /** Starts a mode, and skips any countdown. */
  async play(mode, seed = 1) {
    await this.open(`play=${mode}&seed=${seed}`);
    await this.reaches('playing', mode);
  }

  async resume() {
    await this.reaches('paused');
    await this.page.keyboard.press('Enter');
    await this.reaches('playing');
  }

  /** Hurries the clock through a countdown, and through a game whose end is awaited. */
  reaches(state, mode) {
    const matches = ([state, mode]) => {
      const now = window.snowstack?.current?.snapshot();
      if (now?.state === state && (!mode || now.mode === mode)) return true;
      const awaitsEnd = state === 'over' && now?.state === 'playing';
      if (awaitsEnd || document.querySelector('.countdown > p')) window.testClock?.step(500);
    };
    return this.page.waitForFunction(matches, [state, mode], { polling: 20 });
  }

  /** Lets this many milliseconds pass at once. */
  skip(time) {
    return this.page.evaluate((time) => testClock.skip(time), time);
  }

  /** Does these steps with the page's clock standing still. They must not load the page again. */
  async withoutDelay(steps) {
    await this.page.evaluate(() => testClock.hold());
    const outcome = await steps();
    await this.page.evaluate(() => testClock.release());
    return outcome;
  }

  /** Hurries the clock until the page shows this, for what comes after the page's own retries. */
  async hurryUntil(locator) {
    const look = async () => {
      // A retry may reload the page in mid-step.
      await this.page.evaluate(() => testClock.step(5000)).catch(() => {});
      return locator.isVisible();
    };
    await expect.poll(look, { intervals: [100], timeout: 30_000 }).toBe(true);
  }

  /** Skips the moment after a game in which its sheet ignores presses. */
  skipGuard() {
    const isOver = () => {
      if (!document.querySelector('.guarded')) return true;
      window.testClock?.step(1000);
    };
    return this.page.waitForFunction(isOver, null, { polling: 20 });
  }

  async state() {
    await this.page.waitForFunction(() => window.snowstack?.current, null, { polling: 20 });
    return this.page.evaluate(() => snowstack.current.snapshot());
  }

  async column() {
    return Math.min(...(await this.state()).piece.cells.map(([x]) => x));
  }

  /** Sorted, so that lists from different phones compare. */
  async scores() {
    const rows = await this.page.evaluate(() => snowstack.scores());
    return rows.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses one of the buttons that a result keeps behind Details. */
  async fromDetails(name) {
    await this.button('Details').click();
    await this.button(name).click();
  }

  tab(name) {
    return this.page.getByRole('navigation').getByRole('link', { name });
  }

  text(words) {
    return this.page.locator('main:visible, dialog, #notices').getByText(words).first();
  }

  /** The coach places some pieces, a second apart. */
  coach(pieces) {
    return this.page.evaluate((pieces) => {
      const game = snowstack.current;
      for (let placed = 0; placed < pieces; placed++) {
        game.tick(30);
        for (const action of game.hint()) game.act(action);
        game.tick(30);
      }
    }, pieces);
  }

  /** Drops pieces, or runs into the wall, until the game is over. It waits out a pause for a slow connection. */
  async finish() {
    const playOut = () => {
      const game = snowstack.current;
      while (game.snapshot().state === 'playing') {
        game.act('hard_drop');
        game.tick(20);
      }
      return game.snapshot().state === 'over' && game.snapshot();
    };
    const end = await (await this.page.waitForFunction(playOut, null, { polling: 20 })).jsonValue();
    await this.skipGuard();
    return end;
  }

  async playWhole(mode, pieces = 0, seed = 1) {
    await this.play(mode, seed);
    await this.coach(pieces);
    return this.finish();
  }

  async becomePlayer(name, answer) {
    await this.open();
    await this.page.locator('#who button').click();
    await this.page.locator('dialog input').fill(name);
    await this.page.keyboard.press('Enter');
    if (answer) await this.page.locator('dialog').getByRole('button', { name: answer }).click();
    await expect(this.page.locator('dialog')).toHaveCount(0);
  }

  /** Opens the page of Settings that has a control whose label starts so, and returns the control. */
  async setting(label) {
    const control = this.page.locator('label', { hasText: new RegExp(`^${label}`) }).locator('input, select');
    for (const name of ['', 'display', 'sound', 'touch', 'buttons']) {
      await this.open(name ? `settings=${name}` : 'settings');
      await this.page.locator(`.settings[data-page="${name}"]`).waitFor();
      if (await control.count()) return control;
    }
    throw new Error(`Settings has no control "${label}"`);
  }

  /** Sets controls in Settings, by their labels. */
  async set(values) {
    for (const [label, value] of Object.entries(values)) {
      const control = await this.setting(label);
      if (typeof value === 'boolean') await control.setChecked(value);
      else if (typeof value === 'number') await control.fill(String(value));
      else await control.selectOption(value);
    }
  }

  async link(route = 'share') {
    await this.open(route);
    return this.page.getByLabel('Link', { exact: true }).inputValue();
  }

  async paste(text) {
    await this.open('import');
    await this.page.getByRole('textbox').fill(text);
  }

  async pick(content) {
    await this.open('import');
    await this.page
      .locator('[type=file]')
      .setInputFiles({ name: 'snowstack.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  async add() {
    await this.page.locator('#page .sticky').click();
    await expect(this.page.locator('.toast')).toBeVisible();
    await expect(this.page.locator('#page .sticky')).toHaveCount(0);
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return readFileSync(await download.path(), 'utf8');
  }

  /** Waits until the journal holds what localStorage does, in this version or in a past release. */
  journalCaughtUp() {
    const hasAll = async () => {
      const done = (request) =>
        new Promise((resolve) => {
          request.onsuccess = () => resolve(request.result);
        });
      const database = await done(indexedDB.open('snowstack'));
      const values = await done(database.transaction('journal').objectStore('journal').getAll());
      database.close();
      const isOurs = ([key, text]) => !key.includes(':aside:') && /^{"version":[12],"(rows|facts)"/.test(text);
      return Object.entries(localStorage)
        .filter(isOurs)
        .every(([, text]) => values.includes(text));
    };
    return expect.poll(() => this.page.evaluate(hasAll)).toBe(true);
  }

  /** From the next start, IndexedDB takes this long to open. */
  delayJournal(time) {
    return this.page.addInitScript((time) => {
      const { addEventListener } = EventTarget.prototype;
      IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
        addEventListener.call(this, type, type === 'success' ? () => setTimeout(listener, time) : listener);
      };
    }, time);
  }

  /** Another tab of the same phone. */
  async newTab() {
    return new App(await this.page.context().newPage(), this.host);
  }

  /** Needs `test.use({ hasServiceWorker: true })`. */
  offlineReady() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
      polling: 50,
    });
  }
}

/**
 * Every test also checks that no error was thrown, the policy was kept, nothing outside the folder was asked for, and
 * no socket was opened but to the test's own relays.
 */
export const test = base.extend({
  expectsErrors: [false, { option: true }],
  /** Two phones that are connected must keep the same time. */
  hasTestClock: [true, { option: true }],
  /** Storing the site is a large part of a short test's cost, so the rest run as over plain HTTP, with no worker. */
  hasServiceWorker: [false, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  watch: async ({ host, expectsErrors }, use) => {
    const faults = [];
    const isOwnRelay = (url) => host.relays?.includes(url.replace(/\/$/, ''));
    const watchSockets = (page) =>
      page.on('websocket', (socket) => isOwnRelay(socket.url()) || faults.push(socket.url()));
    await use((context) => {
      for (const page of context.pages()) watchSockets(page);
      context.on('page', watchSockets);
      context.on('weberror', (error) => expectsErrors || faults.push(error.error().stack));
      context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
      context.on(
        'request',
        (request) => /^http/.test(request.url()) && !request.url().startsWith(host.url) && faults.push(request.url()),
      );
    });
    expect(faults).toEqual([]);
  },
  prepare: ({ watch, hasTestClock, hasServiceWorker }, use) =>
    use(async (context) => {
      watch(context);
      if (hasTestClock) await context.addInitScript(installClock);
      if (!hasServiceWorker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    }),
  app: async ({ page, host, prepare }, use) => {
    await prepare(page.context());
    await use(new App(page, host));
  },
  /** Makes another phone, with storage of its own. */
  phone: async ({ browser, host, prepare }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepare(context);
      return new App(await context.newPage(), host);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
