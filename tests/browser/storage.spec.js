import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { App, expect, fixture, LONG, longUnless, test } from './support/app.js';
import { launchOptions } from './support/chromium.js';
import { installClock } from './support/clock.js';
import { storedPage } from './support/pages.js';
import { earlierKeys, readStores, startWithStores } from './support/stores.js';

const STORED = JSON.parse(fixture('storage-v1.json'));
const FAMILY = JSON.parse(fixture('scores.json'));
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1';

const stored = (app) => app.page.evaluate(() => ({ ...localStorage }));
const dropDatabase = () =>
  new Promise((resolve) => indexedDB.deleteDatabase('snowstack').addEventListener('success', () => resolve()));

/** A Chromium with a profile on disk, which can be killed outright. */
async function killable(profile, host) {
  const { executablePath, args } = launchOptions(
    '--headless',
    '--no-first-run',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
  );
  const child = spawn(executablePath, [...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), 'about:blank'], {
    detached: true,
  });
  let said = '';
  while (!/ws:\S+\n/.test(said)) said += await once(child.stderr, 'data');
  const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)[0]);
  const kill = async () => {
    process.kill(-child.pid, 'SIGKILL');
    await once(child, 'exit');
  };
  return { app: new App(browser.contexts()[0].pages()[0], host), kill };
}

test('a browser killed a second later keeps the result, the last lock, the last apple and the draft', async ({
  host,
}, info) => {
  test.skip(process.platform === 'win32', 'needs process groups');
  const inBrowser = async (work) => {
    const { app, kill } = await killable(info.outputPath('profile'), host);
    try {
      await app.page.addInitScript(installClock);
      return await work(app);
    } finally {
      await sleep(1000);
      await kill();
    }
  };
  const { score } = await inBrowser((app) => app.playWhole('marathon', 15));
  const midway = await inBrowser(async (app) => {
    await app.play('ultra');
    expect(await app.scores()).toMatchObject([{ score }]);
    await app.coach(9);
    return app.state();
  });
  await inBrowser(async (app) => {
    await app.open('play=ultra');
    expect(await app.state()).toMatchObject({ state: 'paused', pieces: 9, board: midway.board });
    // The apple lies straight ahead. Time stops there, since a pause would save the game.
    const seed = await app.page.evaluate(() =>
      [...Array(9999).keys()].find(
        (seed) => String(new snowstack.Game({ mode: 'snake', seed }).snapshot().apple) === '5,12',
      ),
    );
    await app.play('snake', seed);
    const stopAtApple = () => {
      if (snowstack.current.snapshot().score === 0) return false;
      testClock.hold();
      return true;
    };
    await Promise.all([
      app.page.waitForFunction(stopAtApple, null, { polling: 10 }),
      app.page.keyboard.press('ArrowRight'),
    ]);
  });
  await inBrowser(async (app) => {
    await app.open('play=snake');
    expect(await app.state()).toMatchObject({ state: 'paused', score: 10 });
    await app.open('puzzle');
    await app.button('Add S').click();
  });
  await inBrowser(async (app) => {
    await app.open('puzzle');
    await expect(app.button('Remove S')).toBeVisible();
  });
});

test('what version 1 stored opens whole', async ({ app }) => {
  await app.startWith(STORED);
  expect(await app.scores()).toEqual(FAMILY);
  await expect(await app.setting('Drag sensitivity')).toHaveValue('120');
  await app.open('play=marathon');
  expect(await app.state()).toMatchObject({ state: 'paused', pieces: 25 });
});

test('stores, backups and gifts with the later tables open whole', async ({ phone }) => {
  const [fromStore, fromBackup, fromLink] = [await phone(), await phone(), await phone()];
  await fromStore.startWith(JSON.parse(fixture('storage-v1-grown.json')));
  await fromBackup.pick(fixture('backup-v1-grown.txt'));
  await fromBackup.add();
  await fromLink.paste(fixture('gift-link-v1-grown.txt'));
  await fromLink.button('Unwrap').click();
  await fromLink.page.waitForURL(/#gift$/);
  for (const app of [fromStore, fromBackup, fromLink]) {
    await app.open('scores');
    await expect(app.page.locator('.results li')).toHaveText([
      /^Alex \(2\)3 tries · .+ 20\d\d412$/,
      /^Alex \(1\)1 try · .+ 20\d\d376$/,
      /^Alex \(2\)1 try · .+ 20\d\d0$/,
    ]);
    await app.open('gift');
    await expect(app.page.locator('.note')).toHaveText('For МишаС Рождеством!\n🎄— Alex');
    await app.open('play=sprint');
    expect((await app.state()).pieces).toBe(app === fromLink ? 0 : 7);
  }
});

const DAMAGES = [
  (text) => text.slice(0, -20),
  () => '',
  () => 'null',
  () => '[1]',
  (text) => text.replace(/\[.*/, '[[{}],7]}}'),
];
for (const [version, store] of [
  [2, 'local'],
  [2, 'journal'],
  [1, 'local'],
]) {
  test(
    `damaged values of version ${version} in the ${store} store are set aside, and rebuilt from the other`,
    longUnless(version === 2 && store === 'local'),
    async ({ app }) => {
      await app.startWith(STORED);
      await expect.poll(() => earlierKeys(app)).toEqual([]);
      const sound = version === 1 ? STORED : await stored(app);
      for (const damage of DAMAGES) {
        const damaged = Object.fromEntries(Object.entries(sound).map(([key, text]) => [key, damage(text)]));
        await startWithStores(app, { local: sound, journal: sound, [store]: damaged });
        await expect.poll(() => app.scores()).toEqual(FAMILY);
        await expect(app.button('Continue')).toBeVisible();
        await expect(app.text('set aside')).toBeVisible();
        const setAside = async () =>
          Object.entries((await readStores(app))[store])
            .filter(([key]) => key.includes(':aside:'))
            .map(([key, text]) => [key.replace(/:aside:\d+/, ''), text]);
        await expect.poll(setAside).toEqual(expect.arrayContaining(Object.entries(damaged)));
      }
    },
  );
}

test('either store rebuilds the other', async ({ app }) => {
  await app.startWith(STORED);
  for (const lose of [dropDatabase, () => localStorage.clear(), dropDatabase]) {
    await app.journalCaughtUp();
    await app.startAfter(lose);
    await expect.poll(() => app.scores()).toEqual(FAMILY);
  }
});

test('with the journal gone too, whole rows are saved from a value that was cut short', async ({ app }) => {
  await app.startWith({ ...STORED, 'snowstack:players': STORED['snowstack:players'].slice(0, -8) });
  const scores = await app.scores();
  expect([scores.length, new Set(scores.map(({ player }) => player)).size]).toEqual([FAMILY.length, 4]);
});

test("a newer version's data and other apps' keys are left intact, and new results are still kept", async ({ app }) => {
  const pages = ['players', 'device', ...Array.from({ length: 16 }, (_, page) => `results:${page}`)];
  const foreign = {
    other: '{',
    'snowstack:trophies': '?',
    ...Object.fromEntries(pages.map((page) => [`snowstack:2:${page}`, '{"version":3,"future":true}'])),
  };
  await app.startWith(foreign);
  await expect(app.text('newer version')).toBeVisible();
  const { score } = await app.playWhole('marathon');
  await app.journalCaughtUp();
  await app.startAfter(dropDatabase);
  expect(await app.scores()).toMatchObject([{ score }]);
  expect(await stored(app)).toMatchObject(foreign);
});

const refuse = {
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  blocked: () => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  },
};
for (const [fault, script] of Object.entries(refuse)) {
  test(`with storage ${fault}, play goes on, and the player is told once and offered a backup`, async ({
    app,
    page,
    phone,
  }) => {
    await page.addInitScript(script);
    await app.playWhole('marathon', 5);
    await expect(page.getByRole('alert')).toHaveText(/full or blocked/);
    const backup = await app.download(app.button('Back up'));
    await app.page.getByRole('alert').getByRole('button', { name: 'Close' }).click();
    await app.playWhole('classic');
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await app.scores()).toHaveLength(2);

    const other = await phone();
    await other.pick(backup);
    await other.add();
    expect(await other.scores()).toMatchObject([{ mode: 'marathon', proven: true }]);
  });
}

test('a journal that never answers does not stop the start', async ({ app, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
  });
  await app.playWhole('marathon');
  await app.reload();
  expect(await app.scores()).toHaveLength(1);
});

test(
  'the first player stays, though the journal is slow on two starts and localStorage is lost between them',
  LONG,
  async ({ app, page }) => {
    await app.delayJournal(3700);
    await app.becomePlayer('Anna');
    await app.playWhole('marathon');
    await app.skip(3700);
    await app.journalCaughtUp();
    await app.startAfter(() => localStorage.clear());
    await app.playWhole('classic');
    await app.skip(3700);
    await app.open();
    await expect(page.locator('#who')).toHaveText('Anna');
    await app.journalCaughtUp();
    await app.reload();
    await expect(page.locator('#who')).toHaveText('Anna');
    expect(await app.scores()).toMatchObject([
      { mode: 'marathon', player: 'Anna' },
      { mode: 'classic', player: 'Player' },
    ]);
  },
);

test('a page that the journal refused goes with its next write', async ({ app, page }) => {
  await app.play('marathon');
  await app.coach(3);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (text, key) {
      if (window.hasRefused || !key.includes(':results:')) return put.call(this, text, key);
      window.hasRefused = true;
      this.transaction.abort();
    };
  });
  await app.finish();
  await page.waitForFunction(() => window.hasRefused);
  await app.playWhole('classic');
  await app.journalCaughtUp();
});

test('a second tab shows the draft and follows it, and a backup has it', async ({ app, phone }) => {
  await app.playWhole('marathon');
  await app.open('puzzle');
  await app.button('Add S').click();
  const other = await app.newTab();
  await other.open('puzzle');
  await other.button('Add T').click();
  await expect(app.button('Remove T')).toBeVisible();
  await app.open('share');
  const restored = await phone();
  await restored.pick(await app.download(app.button('Back up')));
  await restored.add();
  await restored.open('puzzle');
  for (const kind of 'ST') await expect(restored.button(`Remove ${kind}`)).toBeVisible();
});

test('two tabs that finish together keep both results', async ({ app, context, host }) => {
  await app.open();
  const other = new App(await context.newPage(), host);
  for (let round = 0; round < 4; round++) {
    await Promise.all([app.play('marathon', round), other.play('ultra', round)]);
    await Promise.all([app.finish(), other.finish()]);
  }
  for (const tab of [app, other]) await expect.poll(() => tab.scores()).toHaveLength(8);
  await app.reload();
  expect(await app.scores()).toHaveLength(8);
});

test('a tab whose page was overwritten by another writes back the union', async ({ app, context, host }) => {
  const page = (id) => storedPage('results', [[1, id, 'snake', id, 0, 9, 0, true]], 0);
  await app.startWith(page(16));
  const other = await context.newPage();
  await other.goto(`${host.url}icons/icon.svg`);
  await other.evaluate((values) => Object.assign(localStorage, values) && undefined, page(32));
  await expect.poll(async () => JSON.parse((await stored(app))['snowstack:2:results:0']).facts.results.length).toBe(2);
});

test('20,000 results all survive a game and a restart', LONG, async ({ app }) => {
  await app.storeResults(20_000);
  await app.playWhole('marathon');
  await app.journalCaughtUp();
  for (const lose of [() => localStorage.clear(), dropDatabase]) {
    await app.startAfter(lose);
    await expect.poll(() => app.page.evaluate(() => snowstack.scores().length)).toBe(20_001);
  }
});

test('persistence is asked for, and an iOS tab with results is told to install or back up', async ({ phone }) => {
  const app = await phone({ userAgent: IPHONE });
  await app.page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = true;
    };
  });
  await app.open();
  await expect(app.text('Add to Home Screen')).toBeVisible();
  await expect(app.text('Safari erases')).toHaveCount(0);
  await app.playWhole('marathon');
  expect(await app.page.evaluate(() => window.asked)).toBe(true);
  await app.open();
  await expect(app.text('Safari erases')).toBeVisible();
});
