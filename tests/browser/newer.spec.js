// Something from a newer version makes the app fetch its update, and is then opened again.

import { readFileSync } from 'node:fs';
import { expect, fixture, LONG, longUnless } from './support/app.js';
import { versionIn } from './support/host.js';
import { lookForUpdate, running, test } from './support/updating.js';

const LINK = fixture('board-link-v2.txt').trim().replace('#import=2', '#import=9');
const PUZZLE = fixture('puzzle-link-v1.txt').trim().replace('#puzzle=2', '#puzzle=9');
const BACKUP = fixture('backup-v2.txt').replace(/"version": ?2/, '"version":9');
const routeOf = (link) => link.split('#')[1];

/** No release reads version 9, so as this one starts, whatever awaits it is turned back into version 2. */
function readVersionNine(release) {
  addEventListener('DOMContentLoaded', () => {
    if (document.querySelector('meta[name=snowstack-version]')?.content !== release) return;
    const asCurrent = (text) => text.replace(/(#import=|#puzzle=|\\"version\\":)9/g, (_, before) => `${before}2`);
    history.replaceState(history.state, '', asCurrent(location.href));
    for (const [key, text] of Object.entries(sessionStorage)) sessionStorage.setItem(key, asCurrent(text));
  });
}

async function install(app, nextRelease) {
  await app.page.addInitScript(readVersionNine, versionIn(nextRelease));
  await app.open();
  await app.offlineReady();
}

const notice = (app) => app.page.locator('#page').getByRole('alert');
const preview = (app) => app.page.locator('#page .sticky');

for (const [thing, bring, shown] of [
  ['a pasted link', (app) => app.paste(`Look!\n${LINK}`), preview],
  ['a link', (app) => app.open(routeOf(LINK)), preview],
  ['a backup', (app) => app.pick(BACKUP), preview],
  ['a link beside an older one', (app) => app.paste(`${fixture('board-link-v1.txt')} ${LINK}`), preview],
  ['a puzzle', (app) => app.open(routeOf(PUZZLE)), (app) => app.page.locator('#board')],
  ['a pasted puzzle', (app) => app.paste(PUZZLE), (app) => app.page.locator('#board')],
]) {
  test(
    `${thing} from a newer version fetches the update, and opens`,
    longUnless(thing === 'a pasted link'),
    async ({ app, page, host, nextRelease }) => {
      await install(app, nextRelease);
      host.folder = nextRelease;
      await Promise.all([page.waitForEvent('load'), bring(app)]);
      await expect(shown(app)).toBeVisible();
      await expect(notice(app)).toHaveCount(0);
      expect([await running(app), await page.evaluate(() => sessionStorage.length)]).toEqual([
        versionIn(nextRelease),
        0,
      ]);
    },
  );
}

test.describe('in the installed iPhone app', () => {
  test.use({ userAgent: 'iPhone' });

  test('the answers from Safari last through the update', LONG, async ({ app, page, host, nextRelease }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, 'standalone', { value: true }));
    await install(app, nextRelease);
    host.folder = nextRelease;
    const gift = fixture('gift-link-v2.txt').trim().replace('#import=2', '#import=9');
    await Promise.all([page.waitForEvent('load'), app.paste(`snowstack-carried?large=1\n${gift}`)]);
    await expect(page.getByLabel('Large and high-contrast')).toBeChecked();
  });
});

test('with no update or no signal it says so, and opens once the update comes', async ({
  app,
  page,
  host,
  nextRelease,
}) => {
  await install(app, nextRelease);
  await app.paste(LINK);
  await expect(notice(app)).toContainText('No update is available');
  host.interfere = (_, response) => response.destroy();
  await app.button('Try again').click();
  await expect(notice(app)).toContainText('could not be fetched');
  await expect(page.getByRole('textbox')).toHaveValue(LINK);
  Object.assign(host, { interfere: undefined, folder: nextRelease });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await app.add();
  expect(await running(app)).toBe(versionIn(nextRelease));
});

test('an update that comes after the player has gone on to a game waits', LONG, async ({ app, host, nextRelease }) => {
  await install(app, nextRelease);
  const held = [];
  host.interfere = (file, response) => file === 'service-worker.js' && held.push(response);
  await app.paste(LINK);
  await expect(notice(app)).toContainText('Looking for the update');
  await app.play('calm');
  Object.assign(host, { interfere: undefined, folder: nextRelease });
  for (const response of held) {
    response
      .writeHead(200, { 'content-type': 'text/javascript' })
      .end(readFileSync(`${nextRelease}/service-worker.js`));
  }
  expect(await lookForUpdate(app)).toBe('installed');
  await app.open();
  await expect(app.button('Update')).toBeVisible();
  expect(await running(app)).toBe(versionIn('dist'));
});

test.describe('without a worker', () => {
  test.use({ hasServiceWorker: false });

  test('the app restarts only once, even if the host always seems to have another version', async ({
    app,
    page,
    host,
  }) => {
    await app.open();
    let loads = 0;
    page.on('load', () => loads++);
    host.interfere = (file, response, request) =>
      file === 'index.html' &&
      request.headers['sec-fetch-mode'] !== 'navigate' &&
      response.end('<meta name="snowstack-version" content="elsewhere">');
    await app.paste(LINK);
    await expect(notice(app)).toContainText('Update, then open this again');
    expect(loads).toBe(1);
  });

  test(
    'the app does not restart by itself while a result is in no store',
    LONG,
    async ({ app, page, host, nextRelease }) => {
      await page.addInitScript(() => {
        Object.defineProperties(window, { localStorage: { value: null }, indexedDB: { value: null } });
      });
      await app.playWhole('marathon');
      host.folder = nextRelease;
      await app.paste(LINK);
      await expect(notice(app)).toContainText('Back up first');
      expect(await app.scores()).toHaveLength(1);
    },
  );
});
