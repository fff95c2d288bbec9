import { expect, test } from './support/app.js';

const [A, B, START, UP, DOWN, LEFT] = [0, 1, 9, 12, 13, 14];

/** Connects a pad. In the page, `press` then takes buttons one after another, and a list for several at once. */
async function connect(page, mapping) {
  await page.evaluate((mapping) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    navigator.getGamepads = () => {
      window.polled = true;
      return [null, { mapping, axes: [0, 0], buttons }];
    };
    const frames = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    window.press = async (...chords) => {
      for (const chord of chords) {
        for (const pressed of [true, false]) {
          for (const button of [chord].flat()) {
            buttons[button].pressed = pressed;
          }
          await frames();
        }
      }
    };
    dispatchEvent(new Event('gamepadconnected'));
  }, mapping);
  await page.waitForFunction(() => window.polled);
  return (...chords) => page.evaluate((chords) => press(...chords), chords);
}

test('a gamepad works the menus and the game', async ({ app, page }) => {
  await app.open();
  const press = await connect(page, 'standard');
  while (!(await page.evaluate(() => document.activeElement.matches('a[href="#scores"]')))) await press(DOWN);
  await press(A);
  await expect(page.locator('#page h1')).toHaveText('Scores');
  await press(B);
  await expect(page.getByRole('link', { name: 'Scores' })).toBeFocused();
  await press(START);
  await app.reaches('playing');
  const column = await app.column();
  await press([LEFT, UP]);
  expect([(await app.column()) < column, (await app.state()).pieces]).toEqual([true, 0]);
  await press(UP, [LEFT, START]);
  expect(await app.state()).toMatchObject({ pieces: 1, state: 'paused' });
  const left = await app.column();
  await press(DOWN, A);
  await page.waitForFunction(() => snowstack.current.snapshot().state === 'playing');
  await page.waitForTimeout(400);
  expect(await app.column()).toBe(left);
});

test('presses meant for the game do not skip its result', async ({ app, page }) => {
  await app.play('marathon');
  await connect(page, 'standard');
  await page.evaluate(
    ([UP, A]) => {
      // The guard is measured on this clock, which stands still for the two presses.
      const now = performance.now();
      performance.now = () => now;
      snowstack.current.tick(1e6);
      return press(UP, A);
    },
    [UP, A],
  );
  await expect(app.button('Play again')).toBeVisible();
});

test('a pad whose buttons the browser cannot name does nothing, and says why', async ({ app, page }) => {
  await app.play('marathon');
  const press = await connect(page, '');
  await press(UP, 2, START);
  expect(await app.state()).toMatchObject({ pieces: 0, state: 'playing' });
  await page.keyboard.press('p');
  await expect(page.getByRole('alert')).toContainText('which button is which');
});
