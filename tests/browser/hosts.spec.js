import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { App, expect, fixture, LONG, longUnless, test } from './support/app.js';
import { onPath } from './support/chromium.js';
import { restart } from './support/host.js';

test.use({ hasServiceWorker: true });

const html = (response, text) => response.writeHead(200, { 'content-type': 'text/html' }).end(text);
const unavailable = (response) => response.writeHead(503, { 'content-type': 'application/json' }).end('{}');
const isCached = (app, file) => app.page.evaluate(async (file) => Boolean(await caches.match(file)), file);

async function expectToWorkOffline(app, host) {
  await app.offlineReady();
  host.stop();
  await restart(app, 'settings');
  await expect(app.text(/^Ready for offline use/)).toBeVisible();
}

/** Answers 503 to the first request for each matching file. Returns the files that it has refused. */
function failOnce(host, matches) {
  const refused = new Set();
  host.interfere = (file, response, request) => {
    if (refused.has(file) || !matches(file, request)) return false;
    refused.add(file);
    return unavailable(response);
  };
  return refused;
}

for (const [fault, answer, kept] of [
  ['altered', (response) => response.writeHead(200, { 'content-type': 'image/png' }).end('smaller'), true],
  ['missing', (response) => response.writeHead(404).end(), false],
  ['behind a login page', (response) => html(response, '<h1>Log in</h1>'), false],
]) {
  test(
    `it works offline when the icons and manifest are ${fault}`,
    longUnless(fault === 'behind a login page'),
    async ({ app, host }) => {
      host.interfere = (file, response) => /^icons|manifest/.test(file) && answer(response);
      await app.open();
      await expectToWorkOffline(app, host);
      expect(await isCached(app, 'icons/icon-512.png')).toBe(kept);
    },
  );
}

test(
  'an icon that never comes does not hold up the install, and is fetched at a later start',
  LONG,
  async ({ app, host }) => {
    host.interfere = (file) => file === 'icons/maskable-512.png';
    await app.open();
    await expect
      .poll(() => app.page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
      .toBe('activated');
    host.interfere = undefined;
    await restart(app);
    await expect.poll(() => isCached(app, 'icons/maskable-512.png'), { timeout: 60_000 }).toBe(true);
  },
);

for (const [folder, answer] of [
  ['is not found', (response) => response.writeHead(404).end()],
  ['lists its files', (response) => html(response, '<a href="index.html">index.html</a>')],
  ['redirects to the page', (response) => response.writeHead(302, { location: 'index.html' }).end()],
]) {
  test(
    `where the folder ${folder}, links, shortcuts and offline use go by index.html`,
    longUnless(folder === 'is not found'),
    async ({ app, phone, host }) => {
      host.hasIndex = false;
      host.interfere = (file, response) => file === '' && answer(response);
      const url = `${host.url}index.html`;
      app.host = { url };
      await app.becomePlayer('Ann');
      await app.playWhole('marathon', 3);

      const link = await app.link();
      expect(link.split('#')[0]).toBe(url);
      const other = await phone();
      await other.page.goto(link);
      await other.add();
      expect(await other.scores()).toMatchObject([{ player: 'Ann' }]);

      await expectToWorkOffline(app, host);
      const manifest = await (await app.page.context().newCDPSession(app.page)).send('Page.getAppManifest');
      const { start_url, shortcuts } = JSON.parse(manifest.data);
      for (const address of [start_url, ...shortcuts.map((shortcut) => shortcut.url)])
        expect(new URL(address, manifest.url).href.split('#')[0]).toBe(url);
    },
  );
}

for (const [part, files] of Object.entries({ wasm: /wasm$/, script: /^main/, imports: /^chunk/, words: /^en-/ })) {
  test(`a 503 for the first visit's ${part} is retried`, longUnless(part === 'wasm'), async ({ app, host }) => {
    const refused = failOnce(host, (file) => files.test(file));
    await app.page.goto(`${host.url}#play=sprint`);
    await app.hurryUntil(app.page.locator('#board'));
    await app.reaches('playing', 'sprint');
    expect(refused.size).toBeGreaterThan(0);
  });
}

test('a 503 for the screen that a first link needs is retried, and the link is not lost', async ({ app, host }) => {
  const refused = failOnce(host, (file) => file.startsWith('screens'));
  await app.page.goto(`${host.url}#${fixture('gift-link-v1-grown.txt').trim().split('#')[1]}`);
  await app.hurryUntil(app.button('Unwrap'));
  expect(refused.size).toBe(1);
});

test('a 503 for every file that the worker wants is retried', async ({ app, host }) => {
  const refused = failOnce(host, (_, request) => request.headers.referer?.endsWith('service-worker.js'));
  await app.open();
  await app.offlineReady();
  expect(refused.size).toBeGreaterThan(5);
  await expectToWorkOffline(app, host);
});

for (const [part, files, tries] of [
  ['worker', /^service-worker/, 1],
  ['files', /^qr-decoder/, 3],
]) {
  test(
    `an install that could not get its ${part} is tried again in the same visit`,
    longUnless(part === 'worker'),
    async ({ app, host }) => {
      let refused = 0;
      host.interfere = (file, response) => files.test(file) && refused++ < tries && unavailable(response);
      await app.open('settings');
      await app.hurryUntil(app.text(/^Ready for offline use/));
      expect(host.requests.filter((path) => path.endsWith('service-worker.js')).length).toBeGreaterThan(1);
      await expectToWorkOffline(app, host);
    },
  );
}

test("another app's worker on the parent folder is not taken for an old version", async ({ page, host }) => {
  const parent = new URL('..', host.url);
  host.interfere = (_, response, request) => {
    if (request.url === parent.pathname) return html(response, '<h1>Another app</h1>');
    if (request.url !== `${parent.pathname}worker.js`) return false;
    return response.writeHead(200, { 'content-type': 'text/javascript' }).end('onfetch = () => {};');
  };
  await page.goto(parent.href);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('worker.js');
    await navigator.serviceWorker.ready;
  });
  await page.addInitScript(() => {
    window.firstWorker = navigator.serviceWorker?.controller?.scriptURL;
    new MutationObserver(() => {
      window.offered ||= [...document.querySelectorAll('button')].some(({ textContent }) => textContent === 'Update');
    }).observe(document, { childList: true, subtree: true });
  });
  const app = await new App(page, host).open();
  await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.endsWith('/service-worker.js'));
  await app.open('settings');
  await expect(app.text(/^Ready for offline use/)).toBeVisible();
  expect(await page.evaluate(() => [window.firstWorker, window.offered])).toEqual([`${parent}worker.js`, false]);
});

test('it starts on a host without the wasm media type', async ({ app, host }) => {
  host.interfere = (file, response) => file.endsWith('.wasm') && response.end(readFileSync(`dist/${file}`));
  expect((await app.playWhole('marathon')).state).toBe('over');
});

test("a copy of the site works under Python's server", async ({ page }, info) => {
  test.skip(!onPath('python3'), 'python3 is not installed');
  cpSync('dist', info.outputPath('site/some folder'), { recursive: true });
  const server = spawn('python3', ['-u', '-m', 'http.server', '0', '--bind', '127.0.0.1'], {
    cwd: info.outputPath('site'),
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [, port] = /port (\d+)/.exec(await once(server.stdout, 'data'));
  const app = new App(page, { url: `http://127.0.0.1:${port}/some%20folder/` });
  try {
    await app.playWhole('marathon');
    await app.offlineReady();
  } finally {
    server.kill();
  }
  await restart(app);
  expect(await app.scores()).toHaveLength(1);
});

test('Settings says so when the app could not be stored for offline use', async ({ app, host }) => {
  host.interfere = (file, response) => file === 'service-worker.js' && response.writeHead(404).end();
  await app.open('settings');
  await expect(app.text(/^Not ready for offline use/)).toBeVisible();
});

test('a browser with no install prompt is told how to install, until it has', LONG, async ({ phone }) => {
  const firefox = 'Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0';
  for (const [userAgent, hint] of [
    [firefox, /Firefox’s menu/],
    ['Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) FxiOS/140.0', /Share \(it may be under •••\)/],
    ['Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0', undefined],
  ]) {
    const app = await (await phone({ userAgent })).open();
    const hints = app.page.getByText(/^To install/);
    // The lesson is offered first, except on an iPhone.
    if (!userAgent.includes('iPhone')) await app.button('Not now').click();
    await expect(hints).toHaveText(hint ? [hint] : []);
    await app.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await app.reload();
    await expect(hints).toHaveCount(0);
  }
});
