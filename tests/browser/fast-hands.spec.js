import { expect, test } from './support/app.js';

const cue = (page) => page.getByText('Press again or hold to restart');
const pieces = async (app) => (await app.state()).pieces;
const restarted = (app) => expect.poll(() => pieces(app)).toBe(0);
const splits = (page, row) => page.locator('.splits tr').nth(row).locator('td');

/** Taps R with its times given, so that no test depends on the machine's speed. */
const sendR = (page, ...strokes) =>
  page.evaluate((strokes) => {
    for (const timeStamp of strokes) {
      for (const type of ['keydown', 'keyup']) {
        const event = new KeyboardEvent(type, { code: 'KeyR', key: 'r' });
        dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
      }
    }
  }, strokes);

/** Returns the tick of each tenth line. */
async function sprint(app, wait, goal = 40) {
  await app.play('sprint');
  const race = ([wait, goal]) => {
    const game = snowstack.current;
    const ticks = [];
    while (game.snapshot().lines < goal) {
      game.tick(wait);
      for (const action of game.hint()) game.act(action);
      if (game.snapshot().lines >= 10 * (ticks.length + 1)) ticks.push(game.snapshot().ticks);
    }
    return ticks;
  };
  return app.page.evaluate(race, [wait, goal]);
}
const gap = (ticks) => `${ticks < 0 ? '−' : '+'}${Math.abs(ticks / 60).toFixed(2)}`;

test.describe('R', () => {
  test('restarts at once a game that has hardly begun or is over, but not from the name box', async ({ app, page }) => {
    await app.play('sprint');
    await app.coach(2);
    await page.keyboard.press('r');
    await restarted(app);
    await app.playWhole('marathon', 6);
    await page.getByLabel('Your name').press('r');
    await expect(page.getByLabel('Your name')).toHaveValue('r');
    await page.locator('#sheet .card').press('r');
    await restarted(app);
  });

  test('asks first when there is something to lose, and keeps the score', async ({ app, page }) => {
    await app.play('marathon');
    await app.coach(8);
    await app.withoutDelay(async () => {
      await page.keyboard.press('r');
      await expect(cue(page)).toBeVisible();
    });
    await app.skip(1500);
    await expect(cue(page)).toHaveCount(0);
    await sendR(page, 0, 20);
    await page.keyboard.press('x');
    await sendR(page, 400);
    const { score, pieces } = await app.state();
    expect(pieces).toBe(8);
    await page.keyboard.press('x');
    await sendR(page, 1000, 1150);
    await restarted(app);
    await expect(cue(page)).toHaveCount(0);
    expect((await app.scores()).map((result) => result.proven && result.score >= score)).toEqual([true]);
  });

  test('can be held instead, also in a pause, and then spares the next game', async ({ app, page }) => {
    await app.play('sprint');
    await app.coach(8);
    await page.keyboard.press('p');
    // This sends no repeats. A second call sends one.
    await page.keyboard.down('r');
    await restarted(app);
    await app.coach(1);
    await page.keyboard.down('r');
    await page.keyboard.press('p');
    await app.reaches('paused');
    expect(await pieces(app)).toBe(1);
  });

  test('stays with the command that a player had given it', async ({ app, page }) => {
    await app.set({ 'Repeat delay': 9 });
    await app.startAfter(() => {
      for (const [key, text] of Object.entries(localStorage))
        localStorage.setItem(key, text.replace('"repeatDelay":9', '"key_hard_drop":"KeyR"'));
      indexedDB.deleteDatabase('snowstack');
    });
    await app.open('settings=keys');
    await expect(page.getByRole('button', { name: /^Restart/ })).toHaveText('Restart–');
    await app.play('marathon');
    await page.keyboard.press('r');
    expect(await pieces(app)).toBe(1);
  });
});

test('the repeat sliders end in Instant, which takes a piece to the floor', async ({ app, page }) => {
  await app.set({ 'Repeat every': 0, 'Soft drop, a row every': 0 });
  await expect(page.locator('[aria-valuetext=Instant]')).toHaveCount(2);
  await app.play('marathon');
  const lowest = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowDown' }));
    return Math.min(...snowstack.current.snapshot().piece.cells.map(([, y]) => y));
  });
  expect(lowest).toBe(0);
});

test('a result gives the pace of the whole game, across a reload', async ({ app, page }) => {
  await app.play('marathon');
  await page.evaluate(() => {
    for (const action of ['left', 'left', 'left', 'rotate_cw', 'right', 'hard_drop']) snowstack.current.act(action);
  });
  await app.reload();
  await app.resume();
  const { pieces, ticks } = await app.finish();
  await app.button('Details').click();
  await expect(page.locator('.pace dd')).toHaveText([
    ((pieces * 60) / ticks).toFixed(2),
    ((pieces + 3) / pieces).toFixed(1),
  ]);
});

test('Sprint gives its splits against the best before it, as far as they are known', async ({ app, page }) => {
  const first = await sprint(app, 30);
  await app.skipGuard();
  await app.button('Details').click();
  await expect(splits(page, 1)).toHaveText(
    first.map((ticks) => new RegExp(`^0:0?${Math.floor(ticks / 60)}\\.\\d\\d$`)),
  );
  await expect(page.locator('.splits tr')).toHaveCount(2);

  const best = await sprint(app, 20);
  await app.skipGuard();
  await app.button('Details').click();
  await expect(splits(page, 2)).toHaveText(best.map((ticks, index) => gap(ticks - first[index])));

  const unfinished = await sprint(app, 25, 20);
  await app.finish();
  await app.button('Details').click();
  await expect(splits(page, 2)).toHaveText(unfinished.map((ticks, index) => gap(ticks - best[index])));

  await app.startAfter(() => void indexedDB.deleteDatabase('snowstack'));
  const last = await sprint(app, 25);
  await app.skipGuard();
  await app.button('Details').click();
  await expect(splits(page, 2)).toHaveText(['–', '–', '–', gap(last[3] - best[3])]);

  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.locator('#sheet').evaluate((sheet) => sheet.scrollHeight)).toBe(height);
    const tops = await page.locator('#sheet .row button').evaluateAll((all) => all.map((button) => button.offsetTop));
    expect(new Set(tops).size).toBe(1);
  }
});

test('buttons have the size of their preview, and beside a game they cover none of it', async ({ app, page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  for (const size of [48, 84]) {
    await app.set({ 'On-screen buttons': true, 'Button size': size });
    await expect(page.locator('.pad-preview [name=left]')).toHaveCSS('height', `${size}px`);
    await app.open('play=calm');
    await expect(page.locator('#pad [name=left]')).toHaveCSS('height', `${size}px`);
    const clusters = await Promise.all([0, 1].map((index) => page.locator('#pad div').nth(index).boundingBox()));
    for (const part of await page.locator('.layout > :visible, #dock > *').all()) {
      const { x, y, width, height } = await part.boundingBox();
      expect(clusters.filter((pad) => x < pad.x + pad.width && x + width > pad.x && y + height > pad.y)).toEqual([]);
    }
  }
});

test('the preview of the buttons stays inside its card', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.set({ 'On-screen buttons': true, 'Button size': 84 });
  const card = await page.locator('.card:has(.pad-preview)').boundingBox();
  for (const part of await page.locator('.pad-preview, .pad-preview button').all()) {
    const { x, width } = await part.boundingBox();
    expect([x > card.x + 2, x + width < card.x + card.width - 2]).toEqual([true, true]);
  }
});

test('a slower race says so, with splits that are large in the large look', async ({ app, page }) => {
  await app.set({ 'Large and high-contrast': true });
  await sprint(app, 20);
  await sprint(app, 25);
  await expect(page.locator('.news')).toContainText('slower than your best.');
  await app.skipGuard();
  await app.button('Details').click();
  await expect(splits(page, 2).first()).toHaveCSS('font-size', '18px');
});
