import { expect, test } from './support/app.js';
import { FEATS, stage } from './support/staging.js';

const box = (page, selector) => page.locator(selector).boundingBox();

/** Where the stack ends, from the top of the screen. */
async function topOfStack(app, rows) {
  const { y, height } = await box(app.page, '#board');
  return y + height * (1 - (rows ?? (await app.state()).board.length) / 20);
}

test('on the smallest phone a puzzle is in view beneath its introduction, and clear of its tools', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  // Its stack has seven rows, as tall as a daily puzzle's gets.
  await page.clock.setFixedTime('2027-01-02T13:00:00');
  await app.open('today');
  await app.reaches('paused');
  const card = await box(page, '#sheet > .card');
  expect(card.y + card.height).toBeLessThan(await topOfStack(app));
  await app.resume();
  const [board, undo] = [await box(page, '#board'), await app.button('Undo').boundingBox()];
  expect(board.width).toBeGreaterThanOrEqual(220);
  expect(undo.x).toBeGreaterThan(board.x + board.width);
});

test('both fields of a duel, and its score, grow with the screen', async ({ app, page }) => {
  await app.play('duel');
  for (const [width, height, near, far, score] of [
    [320, 568, 240, 60, 19],
    [390, 664, 290, 80, 24],
    [390, 750, 300, 60, 24],
    [390, 844, 330, 70, 24],
    [568, 320, 150, 120, 22],
    [820, 1180, 520, 230, 36],
    [1180, 820, 390, 300, 34],
    [1920, 1080, 520, 440, 44],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      const [own, other] = [await box(page, '#board'), await box(page, '.far-side canvas')];
      const size = await page.locator('.headline dd').evaluate((figure) => getComputedStyle(figure).fontSize);
      expect(own.width).toBeGreaterThanOrEqual(near);
      expect(other.width).toBeGreaterThanOrEqual(far);
      expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(score);
      if (height >= 2 * width) expect(other.y + other.height).toBeLessThan(own.y);
      else expect(other.x).toBeGreaterThan(own.x + own.width);
      expect(other.y).toBeGreaterThanOrEqual(0);
      expect(own.y + own.height).toBeLessThanOrEqual(height);
      expect(other.x + other.width).toBeLessThanOrEqual(width);
      expect(other.y + other.height).toBeLessThanOrEqual(height);
    }, `${width}x${height}`).toPass({ timeout: 10_000 });
  }
});

test('the words for a feat stay above a high stack', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const [{ board, queue }, moves] = FEATS.four;
  await stage(app, { board: [...board, ...Array(10).fill('.XXXXXXXXX')], queue }, moves);
  await app.resume();
  const stack = await topOfStack(app, 16);
  const lines = await page.evaluate(async () => {
    await snowstack.current.act('hard_drop');
    const words = document.querySelector('.call-out');
    // At its largest.
    words.getAnimations()[0].currentTime = 110;
    return [...words.children].map((line) => [line.textContent, line.getBoundingClientRect().bottom]);
  });
  expect(lines[0][0]).toBe('Four!');
  for (const [, bottom] of lines) expect(bottom).toBeLessThan(stack);
});
