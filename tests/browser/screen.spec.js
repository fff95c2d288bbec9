import { expect, longUnless, test } from './support/app.js';

test.use({ deviceScaleFactor: 3 });

const measure = (page) =>
  page.evaluate(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();
    const { width, height } = document.getElementById('board');
    return {
      board: box('#board'),
      others: ['.next canvas', '.held canvas', '.headline', '.corner'].map(box),
      pixels: [width, height],
      ratio: devicePixelRatio,
      screen: [innerWidth, innerHeight],
    };
  });

const expectFitted = (page, [left, top, right, bottom] = [0, 0, 0, 0]) =>
  expect(async () => {
    const { board, others, pixels, ratio, screen } = await measure(page);
    expect(Math.abs(board.width * ratio - pixels[0]) + Math.abs(board.height * ratio - pixels[1])).toBeLessThan(0.2);
    for (const box of [board, ...others].filter(({ width }) => width)) {
      expect(
        box.left >= left && box.top >= top && box.right <= screen[0] - right && box.bottom <= screen[1] - bottom,
      ).toBe(true);
      if (box !== board)
        expect(box.bottom <= board.top || box.right <= board.left || box.left >= board.right).toBe(true);
    }
    expect(
      Math.max(board.width / (screen[0] - left - right), board.height / (screen[1] - top - bottom)),
    ).toBeGreaterThan(0.8);
  }).toPass({ timeout: 5000 });

for (const [width, height, deviceScaleFactor] of [
  [320, 568, 2],
  [390, 844, 3],
  [412, 915, 2.625],
  [844, 390, 3],
  [1440, 900, 1.25],
]) {
  test(
    `every field is sharp and fits ${width}x${height} at ratio ${deviceScaleFactor}`,
    longUnless(deviceScaleFactor === 2.625),
    async ({ phone }) => {
      const app = await phone({ viewport: { width, height }, deviceScaleFactor });
      for (const mode of ['bubbles', 'longbar', 'snake', 'marathon']) {
        await app.open(`play=${mode}`);
        await expectFitted(app.page);
      }
      const { board, others } = await measure(app.page);
      expect(others[0].left >= board.right).toBe(width > height);
    },
  );
}

test('the field keeps 84% of the width beside a notch, and refits on rotation and zoom', async ({ app, page }) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await app.play('marathon');
  await expectFitted(page, [0, 47, 0, 34]);
  expect((await measure(page)).board.width).toBeGreaterThanOrEqual(0.84 * 390);

  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
  await page.setViewportSize({ width: 844, height: 390 });
  await expectFitted(page, [47, 0, 47, 21]);
  await cdp.send('Emulation.setDeviceMetricsOverride', {
    width: 767,
    height: 355,
    deviceScaleFactor: 3.3,
    mobile: true,
  });
  await expectFitted(page, [47, 0, 47, 21]);
  expect((await measure(page)).ratio).toBeCloseTo(3.3);
});

test('painting only what changed gives the picture that a full repaint gives after a lost context', async ({
  app,
  page,
}) => {
  await app.play('marathon');
  for (let piece = 0; piece < 25; piece++) await app.coach(1);
  await page.keyboard.press('p');
  const [before, lost, restored] = await page.evaluate(() => {
    const board = document.getElementById('board');
    const pictures = [board.toDataURL()];
    board.getContext('2d').reset();
    pictures.push(board.toDataURL());
    board.dispatchEvent(new Event('contextrestored'));
    return [...pictures, board.toDataURL()];
  });
  expect([lost === before, restored === before]).toEqual([false, true]);
});

for (const colorScheme of ['dark', 'light']) {
  test(`in the ${colorScheme} theme, colour-blind pieces and the ghost differ in greyscale`, async ({ phone }) => {
    const app = await phone({ colorScheme });
    await app.set({ 'Colour-blind pieces': true });
    await app.play('marathon');
    const greys = {};
    for (let piece = 0; piece < 7; piece++) {
      const seen = await app.page.evaluate(() => {
        const board = document.getElementById('board');
        const cell = board.width / 10;
        // Below any mark, and away from the edges.
        const grey = ([x, y]) => {
          const [r, g, b] = board.getContext('2d').getImageData((x + 0.2) * cell, (19.72 - y) * cell, 1, 1).data;
          return 0.2126 * r + 0.7152 * g + 0.0722 * b;
        };
        const { piece, pieces } = snowstack.current.snapshot();
        const found = {
          [piece.kind]: grey(piece.cells[0]),
          ...(!pieces && { ghost: grey([piece.cells[0][0], piece.cells[0][1] - 18]) }),
        };
        snowstack.current.act('hard_drop');
        return found;
      });
      Object.assign(greys, seen);
    }
    const sorted = Object.values(greys).sort((a, b) => a - b);
    expect(sorted).toHaveLength(8);
    expect(
      Math.min(...sorted.slice(1).map((grey, index) => grey - sorted[index])),
      JSON.stringify(greys),
    ).toBeGreaterThan(14);
  });
}

test('snow and effects run, but not under reduced motion from the system or the setting', async ({ phone }) => {
  for (const [reducedMotion, setting, moves] of [
    ['no-preference', false, true],
    ['reduce', false, false],
    ['no-preference', true, false],
  ]) {
    const app = await phone({ reducedMotion });
    await app.set({ 'Reduce motion': setting });
    await app.open();
    await app.page.locator('#today .tile').first().waitFor();
    const snowFalls = () =>
      document
        .querySelector('#home')
        .getAnimations({ subtree: true })
        .some((one) => one instanceof CSSAnimation);
    expect(await app.page.evaluate(snowFalls)).toBe(moves);
    await app.play('marathon');
    await app.page.locator('.sky').waitFor();
    const effects = await app.page.evaluate(async () => {
      testClock.hold();
      for (let drop = 0; drop < 4; drop++) await snowstack.current.act('hard_drop');
      return document.querySelectorAll('.effects .trail').length;
    });
    // Four drops in an instant flash once.
    expect(effects).toBe(moves ? 1 : 0);
  }
});
