import { expect, test } from './support/app.js';

// A thinner outline would have no pixel of pure ink.
test.use({ deviceScaleFactor: 3 });

/** The cells that hold a pixel of ink, which only a hint's outline is drawn in. */
const outlinedCells = (page) =>
  page.evaluate(() => {
    const board = document.getElementById('board');
    const { data } = board.getContext('2d').getImageData(0, 0, board.width, board.height);
    const ink = Number.parseInt(getComputedStyle(board).getPropertyValue('--field-ink').slice(1), 16);
    const [cell, cells] = [board.width / 10, new Set()];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      const colour = (data[4 * pixel] << 16) | (data[4 * pixel + 1] << 8) | data[4 * pixel + 2];
      if (colour === ink)
        cells.add(`${Math.floor((pixel % board.width) / cell)},${19 - Math.floor(pixel / board.width / cell)}`);
    }
    return [...cells].sort();
  });

test('Calm hints on request or always, and ranked modes never', async ({ app, page }) => {
  await app.play('calm');
  expect(await outlinedCells(page)).toEqual([]);
  await expect(page.locator('#dock p')).toBeEmpty();
  await app.button('Hint').tap();
  await expect(page.locator('#dock p')).toHaveText(/keeps|leaves|suits/);
  const advised = await page.evaluate(() => {
    const copy = snowstack.Game.fromReplay(snowstack.current.replay());
    for (const action of copy.hint()) copy.act(action);
    return copy.snapshot().last.cells.map(String).sort();
  });
  expect(await outlinedCells(page)).toEqual(advised);
  await page.keyboard.press('Space');
  await expect(page.locator('#dock p')).toBeEmpty();
  expect(await outlinedCells(page)).toEqual([]);

  await app.set({ 'Always show hints': true });
  await app.open('play=calm');
  await expect(page.locator('#dock p')).not.toBeEmpty();
  await app.play('marathon');
  await page.keyboard.press('h');
  await expect(page.locator('#dock')).toBeEmpty();
});

test('Calm undoes a top-out and plays on, saved', async ({ app }) => {
  const { pieces } = await app.playWhole('calm');
  await app.page.locator('#sheet').getByRole('button', { name: 'Undo' }).click();
  await app.reaches('playing');
  await app.button('Undo').tap();
  await app.reload();
  expect(await app.state()).toMatchObject({ state: 'paused', pieces: pieces - 2 });
  expect(await app.scores()).toEqual([]);
});

test('the review shows a planted blunder, and Try it opens that position in Calm', async ({ app, page }) => {
  await app.play('sprint', 11);
  await app.coach(12);
  const position = await page.evaluate(() => {
    const before = snowstack.current.snapshot();
    for (const action of ['rotate_cw', 'rotate_cw', ...Array(9).fill('right'), 'hard_drop'])
      snowstack.current.act(action);
    return before;
  });
  await app.coach(130);
  await app.skipGuard();
  await app.fromDetails('Review');
  await expect(page.locator('#page h2').first()).toHaveText('Piece 13');
  await expect(page.locator('#page .figures')).toHaveText(/Pieces a second[\d.]+Rows cleared by fours\d+%/);
  await app.button('Try it').first().click();
  await app.reaches('playing', 'calm');
  const { board, next, hold } = position;
  expect(await app.state()).toMatchObject({ mode: 'calm', board, next, hold, piece: { kind: position.piece.kind } });
  await expect(page.locator('#dock p')).toHaveText('Find a better place for this piece.');
  await expect(page.locator('#play-title, .headline dt')).toHaveText(['Practice', 'Practice']);
  await page.evaluate(() => {
    for (const action of ['rotate_cw', 'rotate_cw', ...Array(9).fill('right'), 'hard_drop'])
      snowstack.current.act(action);
  });
  await expect(app.text('The same move')).toBeVisible();
  await app.button('Try again').tap();
  await app.reaches('playing');
  expect((await app.state()).board).toEqual(board);
  await app.coach(1);
  await expect(app.text('Well placed')).toBeVisible();
  await app.button('Back to the review').tap();
  await expect(page.locator('#page h2').first()).toHaveText('Piece 13');
  await app.button('Back').click();
  await expect(app.text('You did it!')).toBeVisible();
  expect(await app.scores()).toHaveLength(1);
  await app.open('scores');
  await app.reload();
  await page.locator('.results button').click();
  await app.button('Review').click();
  await expect(page.locator('#page h2').first()).toHaveText('Piece 13');
});

test('a long review shows progress and can be left', async ({ app, page }) => {
  await app.play('calm');
  await page.evaluate(() => {
    const game = snowstack.current;
    for (let turn = 0; turn < 20_000; turn++) for (const action of ['hard_drop', 'undo']) game.act(action);
  });
  await app.finish();
  await app.fromDetails('Review');
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
  await app.button('Back').click();
  await expect(app.button('Play again')).toBeVisible();
});

test('a hint that needs a slide shows where to stop, and then what to do', async ({ app, page }) => {
  await app.open();
  const seed = await page.evaluate(() => {
    for (let seed = 0; ; seed++) {
      const game = new snowstack.Game({ mode: 'calm', seed });
      for (let drop = 0; drop < 2; drop++) game.act('hard_drop');
      if (/^(left,|right,|rotate_cw,)*sonic_drop,left,hard_drop$/.test(game.hint().join())) return seed;
    }
  });
  await app.play('calm', seed);
  await page.evaluate(() => [1, 2].map(() => snowstack.current.act('hard_drop')));
  await app.button('Hint').tap();
  await expect(page.locator('#dock p')).toHaveText('Lower the piece onto the dots, then slide it left.');
  expect((await outlinedCells(page)).length).toBeGreaterThan(4);
  // In one task, since the piece locks half a second after it lands.
  const said = await page.evaluate(async () => {
    for (const action of snowstack.current.hint().slice(0, -2)) await snowstack.current.act(action);
    return document.querySelector('#dock p').textContent;
  });
  expect(said).toBe('Now slide it left.');
});

test('a draft with no goal is tried under a heading of its own', async ({ app, page }) => {
  await app.open('puzzle');
  await app.button('Try it').click();
  await app.reaches('playing', 'calm');
  await expect(page.locator('#play-title, .headline dt')).toHaveText(['Try it', 'Try it']);
  await app.finish();
  await expect(page.locator('#sheet h2')).toHaveText('Game over');
});
