import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { App, expect, test } from './support/app.js';
import { launchOptions } from './support/chromium.js';
import { restart, versionIn } from './support/host.js';

const running = (app) => app.page.locator('meta[name=snowstack-version]').getAttribute('content');
const cacheNames = (app) => app.page.evaluate(() => caches.keys());

function nextRelease(info) {
  const folder = info.outputPath('next');
  execFileSync(process.execPath, ['xtask/site.js', folder, 'next']);
  return folder;
}

/** Resolves to the state in which the new worker's install ends. */
const lookForUpdate = (app) =>
  app.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing')
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker?.state ?? 'redundant';
  });

test('after one visit every file is cached, and the app runs with the server gone', async ({ app, page, host }) => {
  const { score } = await app.playWhole('marathon', 10);
  await app.offlineReady();
  const cached = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );
  const files = readdirSync('dist', { recursive: true }).filter(
    (file) => file.includes('.') && file !== 'service-worker.js',
  );
  expect(cached.sort()).toEqual(files.map((file) => host.url + file.replace('index.html', '')).sort());

  host.stop();
  await restart(app, 'share');
  await expect(page.locator('.qr')).toBeVisible();
  expect(await app.scores()).toMatchObject([{ score }]);
  await app.open('settings');
  await expect(app.text(/^Ready for offline use/)).toBeVisible();
  await expect(app.text(`Version ${versionIn('dist')}`)).toBeVisible();
  await page.goto(`${host.url}index.html?from=icon`);
  await app.ready();
  await app.playWhole('snake');
  expect(await app.scores()).toHaveLength(2);
});

test('it is installable, with every icon and shortcut, and offers a button', async ({ host }, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), launchOptions());
  try {
    const app = await new App(context.pages()[0], host).open();
    const cdp = await context.newCDPSession(app.page);
    expect((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
    const { icons, shortcuts } = JSON.parse((await cdp.send('Page.getAppManifest')).data);
    expect(shortcuts.map(({ url }) => url)).toEqual(['./#play=marathon', './#play=daily', './#play=snake']);
    expect(icons.map(({ purpose }) => purpose)).toEqual([undefined, undefined, 'maskable']);
    const apple = await app.page.locator('[rel=apple-touch-icon]').getAttribute('href');
    for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
      const png = readFileSync(`dist/${src}`);
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
    await app.page.evaluate(() =>
      dispatchEvent(
        Object.assign(new Event('beforeinstallprompt'), { prompt: () => sessionStorage.setItem('prompted', 'yes') }),
      ),
    );
    await app.button('Install').click();
    expect(await app.page.evaluate(() => sessionStorage.prompted)).toBe('yes');
  } finally {
    await context.close();
  }
});

test('an update waits for the menu, keeps all data, and spares other tabs and apps', async ({
  app,
  page,
  context,
  host,
}, info) => {
  await app.set({ Grid: false });
  await app.playWhole('classic');
  await app.offlineReady();
  await page.evaluate(() => caches.open('another app').then(() => undefined));
  const other = new App(await context.newPage(), host);
  await other.play('ultra');
  await app.play('marathon');
  await app.coach(4);

  host.folder = nextRelease(info);
  expect(await lookForUpdate(app)).toBe('installed');
  expect([await running(app), (await app.state()).state]).toEqual([versionIn('dist'), 'playing']);
  await app.reload();
  expect(await running(app)).toBe(versionIn('dist'));

  await app.open();
  await Promise.all([page.waitForEvent('load'), app.button('Update').click()]);
  await app.ready();
  expect(await running(app)).toBe(versionIn(host.folder));
  expect([await running(other), (await other.state()).mode]).toEqual([versionIn('dist'), 'ultra']);
  await expect.poll(() => cacheNames(app)).toEqual(['another app', expect.stringContaining(versionIn(host.folder))]);

  host.stop();
  await other.open('help');
  await expect(other.page.locator('#page h1')).toHaveText('Help');
  await restart(app, 'settings');
  await expect(page.getByLabel('Grid')).not.toBeChecked();
  await app.open('play=marathon');
  expect([(await app.state()).pieces, (await app.scores()).length]).toEqual([4, 1]);
});

const html = (response, text) =>
  response.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'max-age=600' }).end(text);
// One test each: an install that was under way while one fault gave way to the next could get past both.
for (const [fault, files, answer] of [
  [
    'a broken download',
    /wasm$/,
    (response) => response.writeHead(200, { 'content-length': 99_999 }).write('\0asm', () => response.destroy()),
  ],
  ['an error', /^menus/, (response) => response.writeHead(503).end()],
  ['a login page for the words', /json$/, (response) => html(response, '<h1>Log in to the train wifi</h1>')],
  ['a login page for the page', /^index/, (response) => html(response, '<h1>Log in to the train wifi</h1>')],
  ['a stale page', /^index/, (response) => html(response, readFileSync('dist/index.html'))],
]) {
  test(`${fault} leaves the old version working`, async ({ app, host }, info) => {
    await app.open();
    await app.offlineReady();
    const next = nextRelease(info);
    host.interfere = (file, response) => files.test(file) && (answer(response) || true);
    host.folder = next;
    await restart(app);
    expect(await lookForUpdate(app)).toBe('redundant');
    await restart(app, 'help');
    await expect(app.page.locator('#page h1')).toHaveText('Help');
    expect([await running(app), (await cacheNames(app)).length]).toEqual([versionIn('dist'), 1]);
    host.interfere = undefined;
    await expect.poll(() => lookForUpdate(app), { timeout: 30_000 }).toBe('installed');
  });
}

test('an update that failed is tried again in the same visit', async ({ app, host }, info) => {
  await app.open();
  await app.offlineReady();
  const next = nextRelease(info);
  host.interfere = (file, response) => file.startsWith('menus') && response.writeHead(503).end();
  host.folder = next;
  expect(await lookForUpdate(app)).toBe('redundant');
  host.interfere = undefined;
  await expect(app.button('Update')).toBeVisible({ timeout: 60_000 });
});

test('a host that never answers does not hold up the start', async ({ app, host }) => {
  await app.open();
  await app.offlineReady();
  host.interfere = () => true;
  await restart(app, 'settings');
  await expect(app.text(/^Ready for offline use/)).toBeVisible();
});

test('a cache that another app wiped is filled again', async ({ app, page, host }) => {
  await app.open();
  await app.offlineReady();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await restart(app, 'settings');
  await expect(app.text(/^Ready for offline use/)).toBeVisible();
  host.stop();
  await restart(app);
  await expect(app.button('Play')).toBeEnabled();
});
