import { expect, test } from './support/app.js';

/** The cells that hold a pixel of ink, which only a hint's outline is drawn in. */
const outlinedCells = (page) =>
  page.evaluate(() => {
    const board = document.getElementById('board');
    const { data } = board.getContext('2d').getImageData(0, 0, board.width, board.height);
    const ink = Number.parseInt(getComputedStyle(board).getPropertyValue('--ink').slice(1), 16);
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
  await app.button('Review').click();
  await expect(page.locator('#page h2').first()).toHaveText('Piece 13');
  await expect(page.locator('#page .figures')).toHaveText(/Pieces a second[\d.]+Rows cleared by fours\d+%/);
  await app.button('Try it').first().click();
  const { board, next, hold } = position;
  expect(await app.state()).toMatchObject({ mode: 'calm', board, next, hold, piece: { kind: position.piece.kind } });
  await page.goBack();
  await expect(page.locator('#page h2').first()).toHaveText('Piece 13');
  await app.button('Back').click();
  await expect(app.text('You did it!')).toBeVisible();
  expect(await app.scores()).toHaveLength(1);
});

test('a long review shows progress and can be left', async ({ app, page }) => {
  await app.play('calm');
  await page.evaluate(() => {
    const game = snowstack.current;
    for (let turn = 0; turn < 20_000; turn++) for (const action of ['hard_drop', 'undo']) game.act(action);
  });
  await app.finish();
  await app.button('Review').click();
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
  await app.button('Back').click();
  await expect(app.button('Play again')).toBeVisible();
});
