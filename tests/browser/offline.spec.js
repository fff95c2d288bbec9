import { readdirSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { App, expect, test } from './support/app.js';
import { launchOptions } from './support/chromium.js';
import { restart, versionIn } from './support/host.js';

test.use({ hasServiceWorker: true });

test('after one visit every file that the app uses is cached, and the app runs with the server gone', async ({
  app,
  page,
  host,
}) => {
  const { score } = await app.playWhole('marathon', 10);
  await app.offlineReady();
  const cached = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );
  const files = readdirSync('dist', { recursive: true }).filter(
    (file) => file.includes('.') && file !== 'service-worker.js' && !file.startsWith('pictures'),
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

test('it is installable, with every icon and shortcut, and offers a button', async ({ host, watch }, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), launchOptions());
  watch(context);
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
    // The lesson is offered first.
    await app.button('Not now').click();
    await app.button('Install').click();
    expect(await app.page.evaluate(() => sessionStorage.prompted)).toBe('yes');
  } finally {
    await context.close();
  }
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
