import { expect, test } from './support/app.js';

test.use({ expectsErrors: true });

test('the page says so when WebAssembly is missing, or does not load', async ({ phone, host }) => {
  const without = await phone();
  await without.page.addInitScript(() => delete window.WebAssembly);
  await without.page.goto(host.url);
  await expect(without.page.getByRole('alert')).toContainText('needs WebAssembly');

  host.interfere = (file, response) => file.endsWith('.wasm') && response.writeHead(404).end();
  const { page } = await phone({ locale: 'ru' });
  await page.goto(host.url);
  await expect(page.getByRole('alert')).toContainText('Нужен WebAssembly');
});

test('a five-second stall pauses the game rather than catching up', async ({ app, page }) => {
  await app.play('marathon');
  const before = await page.evaluate(() => {
    for (const end = performance.now() + 5000; performance.now() < end; );
    return snowstack.current.snapshot().ticks;
  });
  await expect(app.button('Resume')).toBeVisible();
  expect((await app.state()).ticks).toBe(before);
});

/** A real panic: the game is changed from inside its own drawing. */
function panicWhenDrawing() {
  const { fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (...args) {
    window.snowstack?.current?.act('left');
    fillRect.apply(this, args);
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
  expect(report[1]).toContain('unreachable');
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
    save.rows[0][3]++;
    save.rows[0][7] = '1broken';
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
  const key = 'snowstack:new:games:marathon';
  const save = [1, 2, 'marathon', 500, 1, 0, '', '2later'];
  await app.startAfter(
    ([key, save]) => localStorage.setItem(key, JSON.stringify({ version: 1, rows: [save] })),
    [key, save],
  );
  await app.playWhole('marathon');
  await expect(page.getByRole('alert')).toContainText('newer version');
  expect(await page.evaluate((key) => JSON.parse(localStorage[key]).rows, key)).toEqual([save]);
});
