import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { expect, longUnless, test } from './support/app.js';
import { savedGamePages } from './support/pages.js';

test.use({ expectsErrors: true });

for (const [feature, removal] of Object.entries({
  WebAssembly: () => delete window.WebAssembly,
  roundRect: () => delete CanvasRenderingContext2D.prototype.roundRect,
  'constructable style sheets': () => delete Document.prototype.adoptedStyleSheets,
  'Intl.Segmenter': () => delete Intl.Segmenter,
  dvh: () => Object.assign(CSS, { supports: () => false }),
})) {
  test(
    `a browser without ${feature} is told what is needed, and loads no code`,
    longUnless(feature === 'WebAssembly'),
    async ({ phone, host }) => {
      const { page } = await phone({ locale: 'pl' });
      await page.addInitScript(removal);
      await page.goto(host.url);
      await expect(page.getByRole('alert')).toContainText('co najmniej iOS 16.4');
      expect(host.requests.filter((path) => /\.(js|wasm)$/.test(path))).toEqual([]);
    },
  );
}

test('a browser that can parse nothing but the first script is told what is needed', async ({ app, page, host }) => {
  const html = readFileSync('dist/index.html', 'utf8');
  const [[, check], [boot]] = html.matchAll(/<script>(.*?)<\/script>/gs);
  expect(transformSync(check, { target: 'es5' }).code).toBe(transformSync(check).code);
  host.interfere = (file, response) => file === 'index.html' && response.end(html.replace(boot, ''));
  await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  await page.goto(host.url);
  await expect(page.getByRole('alert')).toHaveText(/needs iOS 16.4, Chrome 108, Firefox 125/);
  await expect(app.button('Play')).toBeDisabled();
});

test('a file that never loads is tried three times, and the browser is not blamed', async ({ phone, host }) => {
  host.interfere = (file, response) => file.endsWith('.wasm') && response.writeHead(404).end();
  const app = await phone({ locale: 'ru' });
  await app.page.goto(host.url);
  await app.hurryUntil(app.page.getByRole('alert').getByText('не загрузился'));
  expect(host.requests.filter((path) => path.endsWith('.wasm'))).toHaveLength(3);
});

test('a host that goes down during the first visit leaves our message, not its error page', async ({
  app,
  page,
  host,
}) => {
  host.interfere = (_, response) => host.requests.length > 1 && response.writeHead(503).end();
  await page.goto(host.url);
  await app.hurryUntil(page.getByRole('alert').getByText('could not load'));
});

test('a five-second stall pauses the game rather than catching up', async ({ app, page }) => {
  await app.play('marathon');
  const before = await page.evaluate(() => {
    testClock.jump(5000);
    return snowstack.current.snapshot().ticks;
  });
  await expect(app.button('Resume')).toBeVisible();
  expect((await app.state()).ticks).toBe(before);
});

/** A real panic: the game is changed from inside its own drawing. */
function panicWhenDrawing() {
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    window.snowstack?.current?.act('left');
    clearRect.apply(this, args);
  };
}

test('a panic shows a way back and a replay, and a game that keeps panicking is set aside', async ({ app, page }) => {
  await app.playWhole('classic');
  await app.play('marathon');
  await app.coach(3);
  const goHome = async () => {
    await Promise.all([page.waitForEvent('load'), app.button('Home').click()]);
    await app.ready();
  };
  await page.evaluate(panicWhenDrawing);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('alert')).toContainText('scores are safe');
  const report = (await page.getByLabel('Replay to attach').inputValue()).split('\n');
  expect(report[1]).toContain('already borrowed');
  await goHome();
  expect(await page.evaluate((replay) => snowstack.Game.fromReplay(replay).snapshot().pieces, report[2])).toBe(3);

  await page.evaluate(panicWhenDrawing);
  await app.button('Continue').click();
  await goHome();
  await app.button('Play').click();
  await app.reaches('playing');
  expect(await app.scores()).toHaveLength(1);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':aside:')))).toHaveLength(1);
});

test('a saved game that cannot be read is set aside, and a new one starts', async ({ app, page }) => {
  await app.play('marathon');
  await app.coach(3);
  await app.open();
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes(':games:'));
    const save = JSON.parse(localStorage[key]);
    save.facts.games[0].progress++;
    save.facts.games[0].replays = ['1broken'];
    localStorage[key] = JSON.stringify(save);
  });
  await app.reload();
  await app.button('Continue').click();
  await app.reaches('playing');
  await page.keyboard.press('p');
  await expect(page.getByRole('alert')).toContainText('could not be read');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('1broken');
});

test('a saved game from a newer version is left for that version', async ({ app, page }) => {
  const pages = savedGamePages('marathon', '9later', 500);
  await app.startWith(pages);
  await app.playWhole('marathon');
  await expect(page.getByRole('alert')).toContainText('newer version');
  const key = 'snowstack:2:games:marathon';
  expect(await page.evaluate((key) => localStorage[key], key)).toBe(pages[key]);
});
