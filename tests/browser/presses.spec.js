// No press is lost, and none is made up.

import { expect, test } from './support/app.js';
import { Fingers } from './support/fingers.js';

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('a button takes the tap that follows a flick, once', async ({ app, page }) => {
  await app.play('calm');
  const fingers = await Fingers.on(page);
  const afterFlick = async (name) => {
    const place = await centre(app.button(name));
    await fingers.swipe(0, 120, 60);
    await page.waitForTimeout(400);
    await fingers.tap(...place);
  };
  await afterFlick('Hint');
  await expect(page.locator('#dock p')).not.toBeEmpty();
  await afterFlick('Undo');
  await page.waitForTimeout(400);
  expect((await app.state()).pieces).toBe(1);
  await afterFlick('Pause');
  await expect(app.button('Resume')).toBeVisible();
  await app.resume();
  await app.finish();
  const again = await centre(app.button('Play again'));
  await fingers.swipe(0, 120, 60, 20, 30);
  await fingers.tap(...again);
  await app.reaches('playing');
});

test('a button takes a second finger while the first rests, in play and on a page', async ({ app, page }) => {
  await app.play('marathon');
  const fingers = await Fingers.on(page);
  await fingers.down(380, 830, 1);
  for (const name of ['Pause', 'Settings']) await fingers.tap(...(await centre(app.button(name))));
  await expect(page.locator('#page h1')).toHaveText('Settings');
  await fingers.up(1);
  await fingers.down(385, 30, 1);
  await fingers.tap(...(await centre(app.button('Back'))));
  await app.reaches('paused');
});

test('touches on the field are kept from the browser, which iOS would answer with a magnifier', async ({
  app,
  page,
}) => {
  await app.play('marathon');
  await page.evaluate(() => {
    window.kept = [];
    for (const type of ['touchstart', 'touchmove'])
      addEventListener(type, (event) => kept.push(event.defaultPrevented));
  });
  await (await Fingers.on(page)).swipe(60, 0, 32);
  expect(await page.evaluate(() => kept.length > 1 && kept.every(Boolean))).toBe(true);
});

test('the swipe that sets it off steers the snake from its first step', async ({ app, page }) => {
  await app.open('play=snake&seed=1');
  const fingers = await Fingers.on(page);
  await page.locator('.steer').waitFor();
  await fingers.down();
  await fingers.move(0, -60, 64);
  await app.reaches('over');
  expect((await app.state()).snake[0]).toEqual([4, 23]);
});

test('a thumb that was down before the game ran drags the piece once it does', async ({ app, page }) => {
  await app.play('marathon');
  await page.keyboard.press('p');
  const fingers = await Fingers.on(page);
  await fingers.down(330, 800);
  await app.resume();
  fingers.time = Date.now();
  await fingers.move(-250, 0, 300);
  await expect.poll(() => app.column()).toBe(0);
});

test('a second thumb on a button that has gone costs no later tap', async ({ app, page }) => {
  await app.play('marathon');
  await page.keyboard.press('p');
  const [fingers, [x, y]] = [await Fingers.on(page), await centre(app.button('Resume'))];
  await fingers.down(x - 40, y, 0);
  await fingers.down(x + 40, y, 1);
  await fingers.up(1);
  await app.reaches('playing');
  await fingers.up(0);
  await fingers.tap(...(await centre(app.button('Pause'))));
  await expect(app.button('Resume')).toBeVisible();
});

test('a key held since before the countdown moves the piece at the start', async ({ app, page }) => {
  await app.play('marathon');
  await page.keyboard.press('p');
  await page.keyboard.down('ArrowLeft');
  await app.resume();
  await expect.poll(() => app.column()).toBe(0);
});

test('taps that keep coming are ignored after a game, but not for ever', async ({ app, page }) => {
  await page.clock.install();
  await app.play('marathon');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Enter');
  await page.clock.runFor(1500);
  await page.evaluate(() => snowstack.current.tick(1e6));
  await page.keyboard.press('Space');
  const [fingers, place] = [await Fingers.on(page), await centre(app.button('Play again'))];
  const states = [];
  for (let tap = 0; tap < 5; tap++) {
    await page.clock.runFor(333);
    await fingers.tap(...place);
    states.push(await page.evaluate(() => snowstack.current?.snapshot().state === 'over'));
  }
  expect(states).toEqual([true, true, true, true, false]);
});

test('a tap on the hold tray holds', async ({ app, page }) => {
  await app.play('marathon');
  await (await Fingers.on(page)).tap(...(await centre(page.locator('.tray.held'))));
  await expect.poll(async () => (await app.state()).hold).toBeTruthy();
});

test('a finger that slides from Left onto Right changes sides', async ({ app, page }) => {
  await app.set({ 'On-screen buttons': true });
  await app.play('marathon');
  const fingers = await Fingers.on(page);
  const [left, right] = [await centre(app.button('Left')), await centre(app.button('Right'))];
  await fingers.down(...left);
  await expect.poll(() => app.column()).toBe(0);
  await fingers.move(right[0] - left[0], 0, 100);
  await expect.poll(async () => Math.max(...(await app.state()).piece.cells.map(([x]) => x))).toBe(9);
  await expect(page.locator('#pad .held')).toHaveAttribute('name', 'right');
});

test('two presses of Space 30 ms apart drop one piece', async ({ app, page }) => {
  await app.play('marathon');
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [type, after] of [
    ['keyDown', 0],
    ['keyUp', 15],
    ['keyDown', 30],
    ['keyUp', 45],
    ['keyDown', 200],
  ]) {
    await cdp.send('Input.dispatchKeyEvent', { type, code: 'Space', key: ' ', timestamp: (start + after) / 1000 });
  }
  expect((await app.state()).pieces).toBe(2);
});

test('a sweep that curls downward shifts the piece, and drops nothing', async ({ app, page }) => {
  await app.play('marathon');
  const fingers = await Fingers.on(page);
  await fingers.down(330, 400);
  for (const [dx, dy] of [
    [-70, 5],
    [-60, 20],
    [-40, 35],
    [-25, 35],
    [-20, 30],
  ])
    await fingers.move(dx, dy, 32);
  await fingers.up();
  await expect.poll(() => app.column()).toBe(0);
  expect((await app.state()).pieces).toBe(0);
});
