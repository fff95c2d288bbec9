import { expect, test } from './support/app.js';
import { A, B, connectPad, connectPads, DOWN, LEFT, START, UP } from './support/gamepad.js';

test('a gamepad works the menus and the game', async ({ app, page }) => {
  await app.open();
  const press = await connectPad(page, 'standard');
  for (const route of ['family', 'scores']) {
    const link = page.locator(`a[href="#${route}"]:visible`);
    const isReached = () => link.evaluate((link) => link === document.activeElement);
    await link.waitFor();
    for (let presses = 0; presses < 20 && !(await isReached()); presses++) await press(DOWN);
    await expect(link).toBeFocused();
    await press(A);
  }
  await expect(page.locator('#page h1')).toHaveText('Scores');
  await press(B);
  await expect(page.getByRole('link', { name: 'Scores' })).toBeFocused();
  await press(B);
  await expect(app.button('Play')).toBeVisible();
  await press(START);
  await app.reaches('playing');
  const column = await app.column();
  await press([LEFT, UP]);
  expect([(await app.column()) < column, (await app.state()).pieces]).toEqual([true, 0]);
  await press(UP, [LEFT, START]);
  expect(await app.state()).toMatchObject({ pieces: 1, state: 'paused' });
  const left = await app.column();
  await press(DOWN, A);
  await app.reaches('playing');
  await app.skip(400);
  expect(await app.column()).toBe(left);
});

test('presses meant for the game do not skip its result', async ({ app, page }) => {
  await app.play('marathon');
  await connectPad(page, 'standard');
  await page.evaluate(
    ([UP, A]) => {
      // The guard is measured on this clock, which stands still for the two presses.
      testClock.hold();
      snowstack.current.tick(1e6);
      return press(UP, A);
    },
    [UP, A],
  );
  await expect(app.button('Play again')).toBeVisible();
});

test('a pad whose buttons the browser cannot name does nothing, and says why', async ({ app, page }) => {
  await app.play('marathon');
  const press = await connectPad(page, '');
  await press(UP, 2, START);
  expect(await app.state()).toMatchObject({ pieces: 0, state: 'playing' });
  await page.keyboard.press('p');
  await expect(page.getByRole('alert')).toContainText('which button is which');
});

test('a pad keeps its seat, and losing one pauses a duel of two', async ({ app, page }) => {
  await app.open('duel=two');
  await app.button('Start').tap();
  await app.reaches('playing');
  const { press, plug } = await connectPads(page, 2);
  await press(0, UP);
  await press(1, UP);
  await plug(1, false);
  expect(await app.state()).toMatchObject({ state: 'paused', pieces: 1 });
  await app.skipGuard();
  await app.resume();
  await press(0, UP);
  expect((await app.state()).pieces).toBe(2);

  await plug(1, true);
  while ((await app.state()).state === 'playing') await press(1, UP);
  expect(await app.state()).toMatchObject({ won: true, pieces: 2 });
});

test('pads that arrive one at a time before a duel sit in order', async ({ app, page }) => {
  await app.open('duel=two');
  await expect(app.button('Start')).toBeVisible();
  const { press, plug } = await connectPads(page, 1);
  await plug(1, true);
  await app.button('Start').tap();
  await app.reaches('playing');
  await press(0, UP);
  expect((await app.state()).pieces).toBe(1);
});

test('losing the pad in use pauses a game for one, and losing an idle one does not', async ({ app, page }) => {
  await app.play('marathon');
  const { press, plug } = await connectPads(page, 2);
  await press(0, UP);
  await plug(1, false);
  expect(await app.state()).toMatchObject({ state: 'playing', pieces: 1 });
  await plug(0, false);
  expect((await app.state()).state).toBe('paused');
});
