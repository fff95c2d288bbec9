// What Games leads back to, what Today offers, and what a result says and keeps.

import { expect, test } from './support/app.js';

const waysBack = (page) => page.locator('#ways-back button');

test('a lost Dig counts snow rather than lines, has no splits, and is listed as not finished', async ({
  app,
  page,
}) => {
  await app.open();
  // The first pieces bury the snow, so that the coach clears lines of its own.
  const seed = await page.evaluate(() => {
    window.digBadly = (game) => {
      for (let piece = 0; piece < 3; piece++) game.act('hard_drop');
      while (game.snapshot().state === 'playing' && game.snapshot().lines < 12) {
        for (const action of game.hint()) game.act(action);
        game.tick(1);
      }
      while (game.snapshot().state === 'playing') game.act('hard_drop');
      return game.snapshot();
    };
    for (let seed = 1; seed < 50; seed++) {
      const end = digBadly(new snowstack.Game({ mode: 'dig', seed }));
      if (!end.won && end.lines >= 12) return seed;
    }
  });
  await app.play('dig', seed);
  await page.evaluate(() => digBadly(snowstack.current));
  await expect(page.locator('.final dt')).toHaveText('Dig · Snow');
  await expect(page.locator('.final dd')).toHaveText(/^\d\/10$/);
  await expect(page.locator('.final dd')).toHaveText(await page.locator('.stats dd').first().innerText());
  await app.button('Details').click();
  await expect(page.locator('.pace')).toBeVisible();
  await expect(page.locator('.splits')).toHaveCount(0);

  await app.open('scores');
  await page.locator('a[href^="#player="]').click();
  await page.getByRole('button', { name: /Not finished/ }).click();
  await expect(page.locator('dialog .final dd')).toHaveText('Not finished');
  await expect(page.locator('dialog')).not.toContainText(/lines/i);
});

test('an unfinished Marathon says that it began at another level than the one chosen', async ({ app, page }) => {
  const openMarathon = () => page.getByRole('button', { name: /^Marathon/ }).click();
  await app.open('play=marathon');
  await app.reaches('playing');
  await app.coach(45);
  expect((await app.state()).level).toBe(2);
  await app.open('games');
  await openMarathon();
  await expect(app.button('Resume')).toBeVisible();
  await expect(page.locator('#sheet')).not.toContainText('began at');

  await app.open('games');
  await page.getByLabel('Start level').selectOption('2');
  await app.tab('Today').click();
  await page.locator('#start').click();
  await expect(page.locator('#sheet')).toContainText('began at level 1. To start at level 2');
  await app.button('New game').click();
  await page.locator('dialog .primary').click();
  await app.reaches('playing');
  expect(await app.state()).toMatchObject({ level: 2, pieces: 0 });
});

test('a name typed on a result is kept when the app is hidden or closed', async ({ app, page, phone }) => {
  await app.playWhole('marathon');
  await page.locator('.name-form input').fill('Ola');
  await app.reload();
  expect(await app.scores()).toMatchObject([{ player: 'Ola' }]);

  const other = await phone();
  await other.playWhole('marathon');
  await other.page.locator('.name-form input').fill('Jan');
  await other.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await (await (await other.newTab()).open()).scores()).toMatchObject([{ player: 'Jan' }]);
});

test('a typed name is kept by Back, but not once its form has left the page', async ({ app, page }) => {
  await app.playWhole('marathon');
  await page.locator('.name-form input').fill('Al');
  await page.locator('.name-form').evaluate((form) => form.remove());
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await app.playWhole('ultra');
  await page.locator('.name-form input').fill('Alex');
  await page.goBack();
  await expect.poll(async () => (await app.scores())[0]?.player).toBe('Alex');
});

test('Games leads back to a friend’s puzzle and to a best of three, until they end', async ({ app, page }) => {
  await app.open('games');
  await expect(waysBack(page)).toHaveCount(0);
  const start = await page.evaluate(() =>
    new snowstack.Game({ mode: 'puzzle', board: ['XXX....XXX'], queue: 'IO', goal: { lines: 2 } }).replay(),
  );
  await app.open(`puzzle=${start}`);
  await app.resume();
  await page.keyboard.press('Space');
  await app.open('duel=1&three=1');
  await app.reaches('playing', 'duel');
  await app.finish();
  await app.open('games');
  await app.reload();
  await expect(waysBack(page)).toHaveText([/Best of three.* · 0 – 1/, 'Continue: A puzzle for you']);

  await waysBack(page).last().click();
  await app.resume();
  expect(await app.state()).toMatchObject({ mode: 'puzzle', pieces: 1, lines: 1 });
  await app.finish();
  await app.open('games');
  await waysBack(page).click();
  await expect(page).toHaveURL(/#duel=1&three=1&lost=1&waits=1$/);
  await app.resume();
  await app.finish();
  await app.open('games');
  await expect(page.locator('.game-grid')).toBeVisible();
  await expect(waysBack(page)).toHaveCount(0);
});

test('Games shows only the latest of several friends’ puzzles, and then the one before', async ({ app, page }) => {
  await app.open();
  for (const queue of ['IO', 'IT']) {
    const options = { mode: 'puzzle', board: ['XXX....XXX'], queue, goal: { lines: 2 } };
    await app.open(`puzzle=${await page.evaluate((options) => new snowstack.Game(options).replay(), options)}`);
    await app.resume();
    await page.keyboard.press('Space');
  }
  for (const kind of ['T', 'O']) {
    await app.open('games');
    await expect(waysBack(page)).toHaveCount(1);
    await waysBack(page).click();
    await app.resume();
    await app.skip(1000);
    expect((await app.state()).piece.kind).toBe(kind);
    await app.finish();
  }
});

test('someone with three games is not asked whether they are new', async ({ app, page }) => {
  for (const seed of [1, 2]) await app.playWhole('marathon', 0, seed);
  await app.open();
  await expect(app.text('New here?')).toBeVisible();
  await app.playWhole('marathon', 0, 3);
  await app.open();
  await expect(page.locator('#offers')).toHaveText('Invite someone to beat you');
});

test('the lesson is offered until it is finished, after a card about installing that can be dismissed', async ({
  phone,
}) => {
  const app = await phone({ userAgent: 'iPhone' });
  const { page } = await app.open();
  const offers = page.locator('.offer p');
  await expect(offers).toHaveText([/^To install/]);
  await app.button('Not now').click();
  await app.open('lesson');
  await app.reaches('playing');
  await app.open();
  await app.reload();
  await expect(offers).toHaveText([/^New here/]);

  await app.open('lesson');
  await app.reaches('playing');
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'Space', 'c']) {
    await page.keyboard.press(key);
    await app.skip(300);
  }
  await expect(app.text('That is all there is to it')).toBeVisible();
  await app.open();
  await expect(page.locator('#start')).toBeVisible();
  await expect(offers).toHaveCount(0);
});
