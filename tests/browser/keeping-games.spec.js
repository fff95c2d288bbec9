// Ordinary sequences of screens, tabs and imports that must not cost a player a game.

import { expect, fixture, LONG, longUnless, test } from './support/app.js';

test('a backup and a used phone keep both unfinished games, and both sets of settings', LONG, async ({ phone }) => {
  for (const [pieces, order] of [
    [3, [25, 3]],
    [60, [60, 25]],
  ]) {
    const app = await phone();
    await app.becomePlayer('Anna');
    await app.set({ Grid: false });
    await app.play('marathon');
    await app.coach(pieces);
    await app.pick(fixture('backup-v1.txt'));
    await app.add();
    await app.button('Same person').click();
    await expect(await app.setting('Grid')).not.toBeChecked();
    await expect(await app.setting('Drag sensitivity')).toHaveValue('120');
    await app.open('play=marathon');
    for (const expected of order) {
      await app.reaches('paused');
      expect((await app.state()).pieces).toBe(expected);
      await app.button('New game').click();
      await app.page.locator('dialog .primary').click();
    }
    await app.reaches('playing');
    expect(await app.scores()).toHaveLength(JSON.parse(fixture('scores.json')).length + 2);
  }
});

test('a backup makes its owner the player of a phone that was only tried, and the tried game can be gone back to', async ({
  app,
}) => {
  await app.play('calm');
  await app.coach(4);
  await app.pick(fixture('backup-v1.txt'));
  await app.add();
  await expect(await app.setting('Drag sensitivity')).toHaveValue('120');
  await app.open();
  for (const name of ['Anna', 'Player', 'Continue']) await app.button(name).click();
  await app.reaches('playing');
  expect(await app.state()).toMatchObject({ mode: 'calm', pieces: 4 });
});

for (const isFinished of [false, true]) {
  test(
    `a game given up on a tablet does not end the one that the phone ${isFinished ? 'finished' : 'plays on'}`,
    longUnless(!isFinished),
    async ({ app, phone }) => {
      async function restore(from, to) {
        await from.open('share');
        await to.pick(await from.download(from.button('Back up')));
      }
      await app.becomePlayer('Anna');
      await app.playWhole('classic');
      await app.play('marathon');
      await app.coach(5);
      const tablet = await phone();
      await restore(app, tablet);
      await tablet.add();
      await tablet.open('play=marathon');
      await tablet.button('New game').click();
      await tablet.page.locator('dialog .primary').click();
      await tablet.reaches('playing');
      await tablet.playWhole('ultra');
      const marathons = async (device) => (await device.scores()).filter(({ mode }) => mode === 'marathon');
      const [givenUp] = await marathons(tablet);

      await app.open('play=marathon');
      await app.resume();
      await app.coach(40);
      const finished = isFinished && (await app.finish());
      await restore(tablet, app);
      await app.add();
      await app.reload();
      if (!isFinished) {
        await app.open('play=marathon');
        expect((await app.state()).pieces).toBe(45);
        await app.resume();
      }
      const { score } = finished || (await app.finish());
      expect(score).toBeGreaterThan(givenUp.score);
      expect(await marathons(app)).toMatchObject([{ player: 'Anna', score, proven: true }]);
    },
  );
}

test("yesterday's Daily gives way if untouched, and says what it is if not", async ({ app, page }) => {
  const openOn = async (day) => {
    await app.open();
    await page.clock.setFixedTime(`2026-12-${day}T12:00:00`);
    await page.getByRole('button', { name: /^Daily/ }).click();
    await page.locator('#board').waitFor();
    return (await app.state()).seed;
  };
  await openOn(25);
  await page.keyboard.press('p');
  expect(await openOn(26)).toBe(20_261_226);
  await app.coach(2);
  expect(await openOn(27)).toBe(20_261_226);
  await expect(app.text('from another day')).toBeVisible();
});

test('Back from home leaves the app, however many games were played', async ({ app, page, host }) => {
  await page.goto(`${host.url}icons/icon.svg`);
  await app.open();
  for (let game = 0; game < 3; game++) {
    await app.button('Play').click();
    await app.reaches('playing');
    await app.finish();
    await app.fromDetails('Scores');
    await app.button('Back').click();
    await app.button('Home').click();
  }
  await expect(app.button('Play')).toBeVisible();
  await app.button('Play').click();
  await app.button('Pause').click();
  await app.button('Home').click();
  await expect(app.button('Continue')).toBeVisible();
  await page.goBack();
  expect(page.url()).toContain('icon.svg');
});

test('Back leads home after an import from the scores', async ({ app, page }) => {
  await app.open('scores');
  await page.getByRole('link', { name: 'Import' }).click();
  await page.getByRole('textbox').fill(fixture('board-link-v1.txt'));
  await app.add();
  await app.button('Back').click();
  await expect(app.button('Play')).toBeVisible();
});

test('ending a tried position leaves the result that it came from', async ({ app, page }) => {
  await app.playWhole('marathon');
  await app.fromDetails('Review');
  await app.button('Try it').first().click();
  await app.reaches('playing', 'calm');
  await app.finish();
  await page.goBack();
  await app.button('Back').click();
  await expect(page.locator('.final dt')).toHaveText('Marathon · Score');
});

test('a journal that answers late still brings back who was playing', async ({ app, page }) => {
  await app.becomePlayer('Anna');
  await app.playWhole('marathon');
  await app.journalCaughtUp();
  await app.delayJournal(1500);
  await app.startAfter(() => localStorage.clear());
  await expect(page.locator('#who')).toHaveText('Anna');
});

test.describe('scripts', () => {
  test.use({ expectsErrors: true });

  test("a script's own error leaves the game running, its clock is current, and off screen it is not paused", async ({
    app,
    page,
  }) => {
    await app.play('marathon');
    await page.evaluate(() => {
      window.kept = snowstack.current;
      setTimeout(() => new snowstack.Game({ mode: 'nope' }));
    });
    await page.waitForTimeout(300);
    const now = await app.state();
    expect([now.state, now.ticks >= 17]).toEqual(['playing', true]);
    await app.open('help');
    expect(await page.evaluate(() => window.kept.snapshot().state)).toBe('playing');
  });
});
