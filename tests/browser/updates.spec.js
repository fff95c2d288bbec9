import { readdirSync, readFileSync } from 'node:fs';
import { wordsOf } from '../unit/words.js';
import { expect, LONG, longUnless } from './support/app.js';
import { connectPad, START, UP } from './support/gamepad.js';
import { clearBrowserCache, restart, versionIn } from './support/host.js';
import { applyUpdate, cacheNames, lookForUpdate, releaseFolder, running, test, updateTo } from './support/updating.js';

const cachesOf = (...folders) => folders.map((folder) => expect.stringContaining(versionIn(folder)));

/** Starts the app again, and waits until the worker has heard so, which is when it deletes other versions. */
async function restartAndSettle(app) {
  await app.page.addInitScript(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message, ...rest) {
      postMessage.call(this, message, ...rest);
      if (!message.startsWith('running')) return;
      // The worker takes longer over this question than over tidying.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => Object.assign(window, { isSettled: true });
      postMessage.call(this, 'check', [port2]);
    };
  });
  await app.reload();
  await app.page.waitForFunction(() => window.isSettled);
}

test('an update waits for the menu, keeps all data, and spares other apps', async ({
  app,
  page,
  host,
  nextRelease,
}) => {
  await app.set({ Grid: false });
  await app.playWhole('classic');
  await app.offlineReady();
  await page.evaluate(() => caches.open('another app').then(() => undefined));
  await app.play('marathon');
  await app.coach(4);

  host.folder = nextRelease;
  expect(await lookForUpdate(app)).toBe('installed');
  expect([await running(app), (await app.state()).state]).toEqual([versionIn('dist'), 'playing']);
  await app.reload();
  expect(await running(app)).toBe(versionIn('dist'));

  await app.open();
  await applyUpdate(app);
  await expect.poll(() => cacheNames(app)).toEqual(['another app', ...cachesOf(nextRelease)]);

  host.stop();
  await restart(app, 'settings=display');
  await expect(page.getByLabel('Grid')).not.toBeChecked();
  await app.open('play=marathon');
  expect([(await app.state()).pieces, (await app.scores()).length]).toEqual([4, 1]);
});

test('the files of an update that waits outlast a new start of the old version', async ({ app, host, nextRelease }) => {
  await app.open();
  await app.offlineReady();
  host.folder = nextRelease;
  expect(await lookForUpdate(app)).toBe('installed');
  host.stop();
  await clearBrowserCache(app);
  await restartAndSettle(app);
  expect([await running(app), await cacheNames(app)]).toEqual([versionIn('dist'), cachesOf('dist', nextRelease)]);
  await applyUpdate(app);
});

for (const [version, hostFate, details] of [
  ['this version', 'stopped', {}],
  ['this version', 'serving only the new files', LONG],
  ['73a41e0', 'stopped', LONG],
  ['73a41e0', 'serving only the new files', LONG],
]) {
  test(
    `a tab of ${version} plays on whole after an update in another, with the host ${hostFate}`,
    details,
    async ({ app, page, host, nextRelease }) => {
      const [older, newer] = version === 'this version' ? ['dist', nextRelease] : [releaseFolder(version), 'dist'];
      const sharedWords = readdirSync(older).filter(
        (file) => file.endsWith('.json') && readdirSync(newer).includes(file),
      );
      expect(sharedWords).toEqual([]);
      host.folder = older;
      await app.play('marathon');
      await app.offlineReady();
      await page.evaluate(() => Object.assign(window, { isFirstLoad: true }) && undefined);

      const other = await app.newTab();
      await updateTo(other, newer);
      if (hostFate === 'stopped') host.stop();
      await clearBrowserCache(app);
      await restartAndSettle(other);
      expect(await cacheNames(other)).toEqual(cachesOf(older, newer));

      const press = await connectPad(page, 'standard');
      await press(UP, START);
      expect(await app.state()).toMatchObject({ state: 'paused', pieces: 1 });
      await app.button('Settings').click();
      await page.getByLabel('Language').selectOption('pl');
      await expect(page.locator('#page h1')).toHaveText(wordsOf('pl')['title.settings']);
      await page.locator('#page header button').click();
      await app.resume();
      const { score } = await app.finish();
      await expect(page.locator('.final dd')).toHaveText(String(score));
      await expect(page.getByRole('alert')).toHaveCount(0);
      expect([await page.evaluate(() => window.isFirstLoad), await running(app)]).toEqual([true, versionIn(older)]);

      await app.journalCaughtUp();
      await page.close();
      await other.reload();
      expect(await other.scores()).toMatchObject([{ mode: 'marathon', score }]);
      await expect.poll(() => cacheNames(other)).toEqual(cachesOf(newer));
    },
  );
}

const html = (response, text) =>
  response.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'max-age=600' }).end(text);
// One test each: an install that was under way while one fault gave way to the next could get past both.
for (const [fault, files, answer] of [
  [
    'a broken download',
    /wasm$/,
    (response) => response.writeHead(200, { 'content-length': 99_999 }).write('\0asm', () => response.destroy()),
  ],
  ['an error', /^screens/, (response) => response.writeHead(503).end()],
  ['a login page for the words', /json$/, (response) => html(response, '<h1>Log in to the train wifi</h1>')],
  ['a login page for the page', /^index/, (response) => html(response, '<h1>Log in to the train wifi</h1>')],
  ['a stale page', /^index/, (response) => html(response, readFileSync('dist/index.html'))],
]) {
  test(
    `${fault} leaves the old version working`,
    longUnless(fault === 'a broken download'),
    async ({ app, host, nextRelease }) => {
      await app.open();
      await app.offlineReady();
      host.interfere = (file, response) => files.test(file) && (answer(response) || true);
      host.folder = nextRelease;
      await restart(app);
      expect(await lookForUpdate(app)).toBe('redundant');
      await restart(app, 'help');
      await expect(app.page.locator('#page h1')).toHaveText('Help');
      expect([await running(app), (await cacheNames(app)).length]).toEqual([versionIn('dist'), 1]);
      host.interfere = undefined;
      await expect.poll(() => lookForUpdate(app), { timeout: 30_000 }).toBe('installed');
    },
  );
}

test('an update that failed is tried again in the same visit', async ({ app, host, nextRelease }) => {
  await app.open();
  await app.offlineReady();
  host.interfere = (file, response) => file.startsWith('screens') && response.writeHead(503).end();
  host.folder = nextRelease;
  expect(await lookForUpdate(app)).toBe('redundant');
  host.interfere = undefined;
  await app.hurryUntil(app.button('Update'));
});
