import { expect, test } from './support/app.js';
import { Fingers } from './support/fingers.js';

/** A Marathon whose first piece is a T. */
async function start(app, mode = 'marathon') {
  await app.open();
  const seed = await app.page.evaluate(() =>
    [...Array(99).keys()].find((seed) => new snowstack.Game({ mode: 'marathon', seed }).snapshot().piece.kind === 'T'),
  );
  await app.play(mode, seed);
  const cell = (await app.page.locator('#board').boundingBox()).width / 10;
  return { fingers: await Fingers.on(app.page), cell };
}

/** The piece's leftmost column and width, the pieces locked, and the points, which count rows dropped by hand. */
async function expectPiece(app, expected) {
  await expect
    .poll(async () => {
      const { piece, pieces, score } = await app.state();
      const columns = piece.cells.map(([x]) => x);
      return { left: Math.min(...columns), width: new Set(columns).size, pieces, score };
    })
    .toMatchObject({ pieces: 0, score: 0, ...expected });
}

const expectOneDrop = (app, left) =>
  expect.poll(async () => app.state().then(({ pieces, last }) => [pieces, last?.cells[0]])).toEqual([1, [left, 0]]);

test('a wobbly tap turns once, and two taps turn twice without zooming', async ({ app, page }) => {
  const { fingers } = await start(app);
  await fingers.swipe(6, 0, 120);
  await expectPiece(app, { left: 4, width: 2 });
  await fingers.tap();
  await fingers.tap();
  await expectPiece(app, { left: 3, width: 2 });
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test('the piece follows a sagging drag, and leaves the wall at once', async ({ app }) => {
  const { fingers, cell } = await start(app);
  await fingers.swipe(3 * cell, 30, 250, 100);
  await expectPiece(app, { left: 6, width: 3 });
  await fingers.down(60);
  await fingers.move(4 * cell, 0, 250);
  await fingers.move(-cell, 0, 150);
  await fingers.up();
  await expectPiece(app, { left: 6, width: 3 });
});

test('a long, drifting flick drops one piece before the finger lifts', async ({ app }) => {
  const { fingers } = await start(app);
  await fingers.down();
  await fingers.move(25, 400, 200);
  await expectOneDrop(app, 3);
});

test('a slow pull soft-drops, and a flick after a drag drops where it began', async ({ app }) => {
  const { fingers, cell } = await start(app);
  await fingers.swipe(25, 200, 600);
  await expectPiece(app, { left: 3, score: Math.floor(200 / cell) });
  await fingers.down();
  await fingers.move(-2 * cell, 0, 200);
  await fingers.move(-20, 150, 100);
  await expectOneDrop(app, 1);
});

test('a cancelled touch does nothing, and a resting palm blocks nothing', async ({ app }) => {
  const { fingers, cell } = await start(app);
  await fingers.down();
  await fingers.cancel();
  await fingers.down(370, 800, 1);
  await fingers.swipe(-2 * cell, 0, 200);
  await fingers.up(1);
  await expectPiece(app, { left: 1, width: 3 });
  await fingers.swipe(0, -100, 120);
  await expect.poll(async () => (await app.state()).hold).toBe('T');
});

test('a whole game is played by touch', async ({ app }) => {
  const { fingers } = await start(app);
  while ((await app.state()).state !== 'over') await fingers.swipe(0, 100, 50);
  expect(await app.scores()).toHaveLength(1);
});

test('one stroke turns the snake twice', async ({ app }) => {
  const { fingers } = await start(app, 'snake');
  await fingers.down();
  await fingers.move(0, -50, 48);
  await fingers.move(-50, 0, 48);
  await fingers.up();
  await app.reaches('over');
  const [[x, y]] = (await app.state()).snake;
  expect([x, y > 12]).toEqual([0, true]);
});

test('the lesson waits for each gesture, and is offered only once', async ({ app, page }) => {
  await app.open();
  await app.button('Take the lesson').tap();
  const fingers = await Fingers.on(page);
  for (const [words, gesture] of [
    ['Drag sideways', () => fingers.swipe(110, 0, 400, 100)],
    ['Tap anywhere', () => fingers.tap()],
    ['Drag down slowly', () => fingers.swipe(0, 150, 80)],
    ['That was a flick', () => fingers.swipe(0, 130, 600)],
    ['Flick down', () => fingers.swipe(0, 150, 80)],
    ['Swipe up', () => fingers.swipe(0, -120, 100)],
  ]) {
    await expect(page.locator('#dock')).toContainText(words);
    await gesture();
  }
  await app.button('Home').tap();
  await expect(app.button('Play')).toBeVisible();
  await expect(app.button('Take the lesson')).toHaveCount(0);
  expect(await app.scores()).toEqual([]);
});

test('gesture settings apply in play and on the trial field', async ({ app, page }) => {
  await app.set({ 'Drag sensitivity': 200, 'A tap turns': 'halves', 'Swipe up': 'hard_drop' });
  await app.button('Try the gestures').tap();
  const trial = page.locator('.trial canvas');
  await expect(trial).toBeVisible();
  const { x, y } = await trial.boundingBox();
  await (await Fingers.on(page)).swipe(0, -100, 100, x + 50, y + 200);
  // The purple piece now lies on the floor.
  await expect
    .poll(() =>
      trial.evaluate(
        (canvas) => canvas.getContext('2d').getImageData(canvas.width * 0.45, canvas.height * 0.98, 1, 1).data[0],
      ),
    )
    .toBeGreaterThan(100);
  await app.button('Close').tap();
  await expect(page).toHaveURL(/#settings=touch$/);

  const { fingers, cell } = await start(app);
  await fingers.swipe(cell, 0, 200);
  await fingers.tap(40);
  await expectPiece(app, { left: 5, width: 2 });
  await fingers.swipe(0, -100, 100);
  await expect.poll(async () => (await app.state()).pieces).toBe(1);
});

test.describe('overlay buttons', () => {
  const centre = async (app, name) => {
    const { x, y, width, height } = await app.button(name).boundingBox();
    return [x + width / 2, y + height / 2];
  };

  test('a whole game is played through them alone', async ({ app, page }) => {
    await app.set({ 'On-screen buttons': true });
    const { fingers } = await start(app);
    const press = async (name) => fingers.tap(...(await centre(app, name)));
    const names = ['Left', 'Left', 'Right', 'Turn clockwise', 'Turn clockwise', 'Turn anticlockwise', 'Soft drop'];
    // On a busy machine a tap can last long enough to repeat.
    await app.withoutDelay(async () => {
      for (const name of names) await press(name);
    });
    await expectPiece(app, { left: 3, width: 2, score: expect.any(Number) });
    expect((await app.state()).score).toBeGreaterThan(0);
    await press('Hold');
    expect((await app.state()).hold).toBe('T');
    const drop = await centre(app, 'Hard drop');
    while ((await app.state()).state !== 'over') await fingers.tap(...drop);
    await expect(page.locator('.final')).toBeVisible();
  });

  test('a near miss fires, two fire at once, and a held one repeats', async ({ app }) => {
    await app.set({ 'On-screen buttons': true });
    const { fingers } = await start(app);
    const right = await app.button('Right').boundingBox();
    await app.withoutDelay(() => fingers.tap(right.x + right.width + 6, right.y + 20));
    await expectPiece(app, { left: 4, width: 3 });
    await fingers.down(...(await centre(app, 'Left')), 0);
    await fingers.down(...(await centre(app, 'Turn clockwise')), 1);
    await expectPiece(app, { left: 0, width: 2 });
  });

  test('they steer the snake', async ({ app }) => {
    await app.set({ 'On-screen buttons': true });
    const { fingers } = await start(app, 'snake');
    await fingers.tap(...(await centre(app, 'Down')));
    await app.reaches('over');
    expect((await app.state()).snake[0][1]).toBe(0);
  });

  test('they are at least 48 px, clear of the field, and mirrored for the left hand', async ({ app, page }) => {
    for (const [hand, size] of [
      ['right', 48],
      ['left', 84],
    ]) {
      await app.set({ 'On-screen buttons': true, Hand: hand, 'Button size': size });
      for (const mode of ['marathon', 'longbar', 'snake']) {
        await app.open(`play=${mode}`);
        for (const [width, height] of [
          [320, 568],
          [568, 320],
          [844, 390],
          [820, 1180],
        ]) {
          await page.setViewportSize({ width, height });
          const faults = () =>
            page.evaluate(() => {
              const board = document.querySelector('#board').getBoundingClientRect();
              return [...document.querySelectorAll('#pad button')].filter((button) => {
                const { left, right, top, bottom } = button.getBoundingClientRect();
                const covers = left < board.right && right > board.left && top < board.bottom;
                return (
                  covers ||
                  right - left < 48 ||
                  bottom - top < 48 ||
                  left < 0 ||
                  right > innerWidth ||
                  bottom > innerHeight
                );
              }).length;
            });
          await expect.poll(faults, `${mode}, ${size} px, ${width}x${height}`).toBe(0);
        }
        if (mode === 'marathon') expect((await centre(app, 'Left'))[0] > 410).toBe(hand === 'left');
      }
    }
  });
});
