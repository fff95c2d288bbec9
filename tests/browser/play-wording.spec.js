// What the screens of play say.

import { expect, fixture, test } from './support/app.js';
import { Fingers } from './support/fingers.js';

test('a place is a place among people, by their best', async ({ app, page }) => {
  await app.pick(fixture('backup-v1.txt'));
  await app.add();
  await app.open('play=marathon');
  await app.button('New game').click();
  await page.locator('dialog .primary').click();
  await app.reaches('playing');
  await app.finish();
  await expect(app.text('You hold first place')).toBeVisible();
  await expect(page.locator('#sheet .figures')).toContainText('Your place1 of 4');
});

test('a Sprint shows its time once, and a lost one shows no result and promises none', async ({ app, page }) => {
  await app.playWhole('sprint', 125);
  await app.button('Details').click();
  await expect(page.locator('#sheet dt, dialog dt')).toHaveText(['Sprint · Time', 'Pieces a second', 'Inputs a piece']);
  await app.play('sprint', 2);
  await app.coach(12);
  await app.button('Pause').click();
  await app.button('New game').click();
  await expect(app.text('does not rank')).toBeVisible();
  await app.button('Cancel').click();
  await app.button('Resume').click();
  await app.reaches('playing');
  const { lines } = await app.finish();
  await expect(page.locator('#sheet .card')).toContainText(`Not finishedSprint · Lines${lines}/40`);
  await expect(app.button('Share')).toHaveCount(0);
});

test('play, pause and result name the mode, and a paused game against the clock is covered', async ({ app, page }) => {
  for (const [mode, name, about, covered] of [
    ['daily', 'Daily', 'Your best try counts', true],
    ['sprint', 'Sprint', 'Forty lines', true],
    ['classic', 'Classic', 'no hold', false],
  ]) {
    await app.open(`play=${mode}`);
    await expect(page.locator('.headline dt')).toHaveText(name);
    await expect(page.locator('.caption')).toContainText(about);
    await app.button('Pause').tap();
    await expect(page.locator('#sheet')).toContainText(new RegExp(`${name}.*${about}`));
    for (const canvas of ['#board', '.next canvas'])
      await expect(page.locator(canvas)).toHaveCSS('opacity', covered ? '0' : '1');
    await app.resume();
    await expect(page.locator('#board')).toHaveCSS('opacity', '1');
    await app.finish();
    await expect(page.locator('.final')).toContainText(name);
    await app.button('Details').click();
    await expect(page.locator('dialog')).toContainText(new RegExp(`${name}.*${about}`));
  }
});

test('a countdown that is cut short does not show a timed game again', async ({ app, page }) => {
  await app.play('sprint');
  const opacities = await page.evaluate(() =>
    ['KeyP', 'Enter', 'KeyP', 'Enter'].map((code) => {
      dispatchEvent(new KeyboardEvent('keydown', { code, key: code }));
      return getComputedStyle(board).opacity;
    }),
  );
  expect(opacities).toEqual(['0', '1', '0', '0']);
});

test("home left open overnight drops yesterday's best", async ({ app, page }) => {
  await page.clock.install({ time: '2026-12-25T23:00:00' });
  await app.playWhole('daily', 3, 20_261_225);
  await app.button('Home').click();
  await expect(app.text('Best today')).toBeVisible();
  await page.clock.fastForward('02:00:00');
  await expect(app.text('Best today')).toHaveCount(0);
});

test('a typed name is kept by Play again, and one too long holds it up', async ({ app, page }) => {
  await app.playWhole('classic');
  await page.getByLabel('Your name').fill('x'.repeat(25));
  await app.button('Play again').tap();
  await expect(page.getByRole('alert')).toContainText('24 characters');
  await page.getByLabel('Your name').fill('Anna');
  await app.button('Play again').tap();
  await app.reaches('playing');
  expect(await app.scores()).toMatchObject([{ player: 'Anna' }]);
});

test('a first game shows each gesture until it has been made, and a phone hears nothing of keys', async ({
  app,
  page,
}) => {
  await app.open();
  await app.button('Play').tap();
  const [fingers, cues] = [await Fingers.on(page), page.locator('.caption strong')];
  await expect(cues).toHaveText([/Drag/, /Tap/, /Flick/]);
  await fingers.swipe(80, 0, 200);
  await fingers.tap();
  await expect(cues).toHaveText([/Flick/]);
  await fingers.swipe(0, 120, 60);
  await expect(page.locator('.caption')).toBeHidden();
  await app.play('ultra');
  await expect(cues).toHaveCount(0);

  await app.open('games');
  await page.getByRole('button', { name: /^Snake/ }).tap();
  await expect(page.locator('.steer')).toContainText('Swipe');
  await expect(page.locator('.steer')).not.toContainText(/Space|keys|arrow/);
  await app.open('help');
  await expect(page.locator('#page table')).toBeVisible();
  await expect(page.locator('#page')).not.toContainText('Space');
});

test('a lesson whose field fills up says so, and keeps its place', async ({ app, page }) => {
  await app.open('lesson');
  await app.reaches('playing');
  await expect(page.locator('#play-title, .headline dt')).toHaveText(['Lesson', 'Lesson']);
  await page.keyboard.press('ArrowLeft');
  await page.evaluate(() => snowstack.current.tick(1e6));
  await expect(page.locator('#dock p')).toHaveText(
    'The field filled up. Here is a new one.Tap anywhere to turn it.↑, X',
  );
});
