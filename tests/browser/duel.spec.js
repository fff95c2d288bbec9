import { expect, LONG, test } from './support/app.js';
import { Fingers } from './support/fingers.js';

test.use({ reducedMotion: 'no-preference' });

/** The coach plays at four pieces a second until the duel is over. */
const winDuel = (page) =>
  page.evaluate(() => {
    const game = snowstack.current;
    while (game.snapshot().state === 'playing') {
      for (const action of game.hint()) game.act(action);
      game.tick(15);
    }
    return game.snapshot();
  });

const figure = (page, label) => page.locator('.figures div', { hasText: label }).locator('dd');

const kind = (page, title) => page.locator('section', { has: page.getByRole('heading', { name: title }) });
const stat = (page, label) => page.locator('.stats div', { hasText: label }).locator('dd');

async function sheetReady(app) {
  await expect(app.page.locator('#sheet .card')).toBeVisible();
  await app.skipGuard();
}

test('a duel with the computer is saved, won, counted and shown on the board', async ({ phone }) => {
  const app = await phone({ deviceScaleFactor: 3 });
  const { page } = app;
  await app.open('games');
  await page.getByRole('link', { name: 'Duel' }).tap();
  await kind(page, 'The computer').getByLabel('Best of three').check();
  await app.button('Robin').tap();
  await app.reaches('playing', 'duel');
  expect((await page.locator('#board').boundingBox()).width).toBeGreaterThanOrEqual(0.85 * 390);
  await app.coach(6);
  await page.keyboard.press('p');
  const paused = await app.state();
  expect(paused.opponent.pieces).toBeGreaterThan(0);
  await app.reload();
  expect(await app.state()).toEqual(paused);

  await app.resume();
  expect(await winDuel(page)).toMatchObject({ won: true });
  await expect(figure(page, 'Best of three')).toHaveText('1 – 0');
  await expect(page.locator('.far-side .portrait')).toHaveAttribute('data-mood', 'beaten');
  await sheetReady(app);
  await app.button('Back').tap();
  await app.button('Continue: Robin').tap();
  await app.reaches('playing');
  await app.finish();
  await expect(app.text('Robin wins')).toBeVisible();
  await expect(figure(page, 'Best of three')).toHaveText('1 – 1');
  await expect(figure(page, 'All games')).toHaveText('1 – 1');
  await sheetReady(app);
  await app.button('Back').tap();
  await expect(page.getByRole('button', { name: /^Robin 1 – 1 Beaten/ })).toBeVisible();
  await app.open('scores');
  await expect(page.locator('.ladder li')).toHaveText(/Robin \(2\/8\)$/);
  expect(await app.scores()).toEqual([]);
});

test('snow is seen waiting before it rises and is explained once, and an unfinished duel is not lost to another', async ({
  app,
  page,
}) => {
  await app.open('duel=8&seed=4');
  await app.reaches('playing');
  await expect(page.locator('.snow-lesson')).toHaveCount(0);
  const { incoming } = await page.evaluate(() => {
    const game = snowstack.current;
    game.act('hard_drop');
    while (!game.snapshot().incoming) game.tick(5);
    dispatchEvent(new Event('blur'));
    return game.snapshot();
  });
  await expect(page.locator('.well .waiting-snow')).toHaveText(String(incoming));
  await expect(page.locator('.snow-lesson')).toContainText('It rises from below');
  await app.reload();
  await app.withoutDelay(async () => {
    await app.resume();
    await expect(page.locator('.snow-lesson')).toHaveCount(0);
    await app.open('duel=1');
  });
  await expect(app.text('New game starts the one you chose: Snowball')).toBeVisible();
  expect((await app.state()).incoming).toBe(incoming);
  await app.button('New game').tap();
  await page.locator('dialog .primary').tap();
  await expect(app.text('Snowball')).toBeVisible();
});

test("a relative's Ultra can be duelled, and the verdict has Reply", async ({ app, page, phone }) => {
  const anna = await phone();
  await anna.becomePlayer('Anna');
  const played = await anna.playWhole('ultra', 40);
  await sheetReady(anna);
  await anna.button('Share').click();
  await app.open((await anna.page.getByLabel('Link', { exact: true }).inputValue()).split('#')[1]);
  await app.add();
  await app.open('duel');
  await expect(kind(page, 'A recorded game').getByLabel('Best of three')).toHaveCount(0);
  await kind(page, 'A recorded game').getByLabel('Head start').selectOption('1');
  await page.getByRole('button', { name: /^Anna/ }).tap();
  await app.reaches('playing', 'duel');
  await expect(stat(page, 'Head start')).toHaveText('+1');
  const end = await winDuel(page);
  expect(end).toMatchObject({ won: true, seed: played.seed, ticks: played.ticks, opponent: { board: played.board } });
  expect(end.opponent.sent).toBeGreaterThan(0);
  await sheetReady(app);
  await expect(figure(page, 'Against recordings')).toHaveText('1 – 0');
  await expect(figure(page, 'All games')).toHaveCount(0);
  await app.button('Reply').tap();
  await expect(page.locator('.boast')).toHaveText(
    `❄️ Anna, I duelled your Ultra and won! Snow sent: ${end.sent} – ${end.opponent.sent}.`,
  );
});

/** The columns of each half's topmost painted row, from its own player's left. */
const topColumns = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('.well > canvas')].map((canvas) => {
      const [cell, pen] = [canvas.width / 10, canvas.getContext('2d')];
      const columns = (row) =>
        [...Array(10).keys()].filter(
          (x) => pen.getImageData((x + 0.5) * cell, (row + 0.5) * cell, 1, 1).data[3] === 255,
        );
      return [...Array(8).keys()].flatMap(columns);
    }),
  );

test('face to face, both thumbs work at once, each the right way up', async ({ app, page }) => {
  await app.open('duel');
  await kind(page, 'The computer').getByLabel('Head start').selectOption('3');
  await kind(page, 'Two on one device').getByLabel('Head start').selectOption('-2');
  await kind(page, 'Two on one device').getByLabel('Best of three').check();
  await app.button('Play together').tap();
  await expect(page.locator('#sheet .card')).not.toContainText('not saved');
  await app.button('Start').tap();
  await app.reaches('playing');
  await expect(page.locator('.countdown p')).toHaveCount(0);
  const fingers = await Fingers.on(page);
  await fingers.down(300, 700, 0);
  await fingers.down(300, 150, 1);
  await fingers.move(-200, 0, 200, 0);
  await fingers.move(-200, 0, 200, 1);
  await Promise.all([fingers.up(0), fingers.up(1)]);
  await expect
    .poll(async () => (await topColumns(page)).map((columns) => [0, 9].filter((x) => columns.includes(x))))
    .toEqual([[0], [9]]);

  // The far player flicks toward their own floor, which is the top of the screen.
  while (!(await page.locator('#sheet .card').isVisible())) await fingers.swipe(0, -150, 60, 195, 300);
  await expect(app.text('Player wins')).toBeVisible();
  expect(await app.state()).toMatchObject({ won: true });
  await expect(figure(page, 'All games')).toHaveText('1 – 0');
  await sheetReady(app);
  await app.button('Next game').tap();
  await app.reaches('playing');
  await expect(stat(page, 'Best of three')).toHaveText(['1 – 0', '0 – 1']);
  await expect(stat(page, 'Head start')).toHaveText(['None', '+2']);
  await expect(page.locator('.two-people > :last-child')).toContainText('+2');
  while ((await app.state()).state === 'playing') await page.keyboard.press('Enter');
  await expect(app.text('Player wins the match')).toBeVisible();
});

test('side by side, each has their own keys, snow crosses, and both pause together', async ({ phone }) => {
  const app = await phone({
    viewport: { width: 1000, height: 600 },
    isMobile: false,
    hasTouch: false,
  });
  const { page } = app;
  await app.open('duel=two&edge=3');
  await page.locator('#sheet .card').waitFor();
  await page.keyboard.press('Enter');
  await app.reaches('playing');
  await expect(page.locator('.countdown p')).toHaveCount(0);
  for (const key of ['a', 'ArrowRight']) for (let press = 0; press < 5; press++) await page.keyboard.press(key);
  expect((await topColumns(page)).map((columns) => [0, 9].filter((x) => columns.includes(x)))).toEqual([[0], [9]]);
  while (!(await app.state()).sent) await app.coach(1);
  await expect(page.locator('.waiting-snow').last()).toHaveText(String((await app.state()).sent));
  await page.keyboard.press('Escape');
  await expect(app.button('Resume')).toBeVisible();
  await sheetReady(app);
  await page.keyboard.press('Enter');
  await app.reaches('playing');
  await app.finish();
  await expect(app.text('Guest wins')).toBeVisible();
});

test(
  'a reload starts no duel: before a move, between games, or on the verdict of a match',
  LONG,
  async ({ app, page }) => {
    async function reloadAndStart() {
      await app.reload();
      await expect(page.locator('#sheet .primary')).toBeVisible();
      await app.skip(5000);
      expect(await app.state()).toMatchObject({ state: 'paused', ticks: 0 });
      await app.resume();
    }
    for (const [opponent, winner] of [
      ['1', 'Snowball'],
      ['two', 'Guest'],
    ]) {
      await app.open(`duel=${opponent}&three=1`);
      await app.state();
      if (opponent === '1') await page.keyboard.press('p');
      await reloadAndStart();
      await app.finish();
      await expect(page.locator('#sheet h2')).toHaveText(`${winner} wins`);
      await reloadAndStart();
      await app.finish();
      await expect(page.locator('#sheet h2')).toHaveText(`${winner} wins the match`);
      await reloadAndStart();
    }
  },
);
