import { expect, LONG } from './support/app.js';
import { Fingers } from './support/fingers.js';
import { agree, results, test } from './support/live.js';

const CLOCK = /\d:\d\d/;
const TEN_MINUTES = 36_000;
const stat = (page, name) => page.locator('.stats div', { has: page.getByText(name, { exact: true }) }).locator('dd');
const bottom = ({ piece }) => Math.min(...piece.cells.map(([, y]) => y));

test('a lowered piece waits to be slid and turned, a flick locks it, and it resumes at once', async ({ app, page }) => {
  await app.play('patience', 3);
  const fingers = await Fingers.on(page);
  await expect(stat(page, 'Pieces left')).toHaveText('60');
  while (bottom(await app.state()) > 0) await fingers.swipe(0, 300, 1000, 195, 250);
  await page.evaluate((ticks) => snowstack.current.tick(ticks), TEN_MINUTES);
  const column = await app.column();
  await fingers.swipe(-80, 0, 200);
  expect(await app.column()).toBeLessThan(column);
  await fingers.tap(300, 330);
  expect(await app.state()).toMatchObject({ pieces: 0, score: 0 });
  await fingers.swipe(0, 160, 64);
  await expect(stat(page, 'Pieces left')).toHaveText('59');

  await page.keyboard.press('p');
  const paused = await app.state();
  await app.reload();
  expect(await app.state()).toEqual(paused);
  await app.button('Resume').click();
  expect((await app.state()).state).toBe('playing');
});

test('Patience shows no time, is watched without its pauses, and is raced piece for piece', async ({ app, page }) => {
  await app.play('patience', 3);
  await app.coach(30);
  const halfway = await app.state();
  await page.evaluate((ticks) => snowstack.current.tick(ticks), TEN_MINUTES);
  await app.coach(28);
  await app.coach(2);
  await app.skipGuard();
  await expect(app.text('All pieces placed')).toBeVisible();
  expect(await page.locator('body').innerText()).not.toMatch(CLOCK);

  await app.fromDetails('Scores');
  await page
    .locator('main:visible li button', { has: page.locator('b') })
    .first()
    .click();
  await expect(app.button('Watch')).toBeVisible();
  expect(await page.locator('dialog').innerText()).not.toMatch(CLOCK);
  await app.button('Watch').click();
  await page.getByLabel('Speed').selectOption('8');
  await expect(stat(page, 'Pieces left')).toHaveText('0', { timeout: 20_000 });
  expect(await page.locator('body').innerText()).not.toMatch(CLOCK);

  await page.locator('.transport button').last().click();
  await app.reaches('playing', 'patience');
  await page.evaluate((ticks) => snowstack.current.tick(ticks), 2 * TEN_MINUTES);
  await expect(stat(page, 'Player')).toHaveText('0');
  await app.coach(30);
  await expect(stat(page, 'Player')).toHaveText(halfway.score.toLocaleString('en'));
});

test('giving up leaves a proven result of the time that was played', async ({ app, page }) => {
  await app.play('patience', 3);
  await app.coach(20);
  await page.keyboard.press('p');
  const { score, ticks } = await app.state();
  await app.button('New game').click();
  await page.locator('dialog').getByRole('button', { name: 'New game' }).click();
  await expect(stat(page, 'Pieces left')).toHaveText('60');
  expect(await app.scores()).toMatchObject([{ mode: 'patience', score, ticks, proven: true }]);
});

test('a result travels by the live board, a link and a backup', LONG, async ({ relay: _, family, phone }) => {
  const [anna, ben] = await family('Anna', 'Ben');
  await anna.playWhole('patience', 60);
  await agree([anna, ben], 1);
  const sent = await results(anna);

  const [linked, restored] = [await phone(), await phone()];
  await linked.paste(await anna.link());
  await anna.open('settings');
  await restored.pick(await anna.download(anna.button('Back up')));
  for (const app of [linked, restored]) {
    await app.add();
    expect(await results(app)).toEqual(sent);
  }
});
