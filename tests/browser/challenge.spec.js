// Playing puzzles and levels, and the daily puzzle.

import { LEVELS } from '#levels';
import { Game } from '#wasm';
import { expect, test } from './support/app.js';
import { violationsOn } from './support/axe.js';
import { catchShares, sharedMessage } from './support/share-sheet.js';

const MONDAY = '2026-12-21T12:00:00';
const SATURDAY = '2026-12-26T12:00:00';

async function openToday(app, time = MONDAY) {
  await app.page.clock.setFixedTime(time);
  await app.open('today');
  await app.resume();
}

/** Plays the solver's moves. */
const solve = (app, pieces = 99) =>
  app.page.evaluate((pieces) => {
    const game = snowstack.current;
    for (let left = pieces; left && game.snapshot().state === 'playing'; left--) {
      for (const action of game.hint()) game.act(action);
    }
  }, pieces);

const inSheet = (app, name) => app.page.locator('#sheet').getByRole('button', { name, exact: true });
const status = (app) => app.page.locator('#dock [role=status]');
const savedRows = (app) =>
  app.page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes(':games:'))
      .map(([key, text]) => [key, JSON.parse(text).rows.length]),
  );

test('the daily puzzle is solved, shared with its count of hints, and remembered', async ({ app, page }) => {
  await page.addInitScript(catchShares);
  await openToday(app);
  const askForHint = async () => {
    await app.button('Hint').tap();
    await expect(status(app)).toContainText(/outline|Hold|Lower/);
  };
  await askForHint();
  await askForHint();
  await solve(app, 1);
  await expect(status(app)).toBeEmpty();
  await app.button('Undo').tap();
  await askForHint();
  await app.button('Retry').tap();
  await solve(app);
  await app.skipGuard();
  await inSheet(app, 'Share').click();
  const { text, url } = await sharedMessage(page);
  expect(text).toMatch(/^Snowstack puzzle, .*21.*2026 \(gentle\): solved with 1 hint$/);
  expect(url).toBe(`${app.host.url}#today`);
  await app.reload();
  await expect(app.text('You have solved this one.')).toBeVisible();
  expect(await app.scores()).toEqual([]);
});

test('a lost position is noticed, a lost puzzle is undone, and R retries at once', async ({ app, page }) => {
  await openToday(app);
  await page.evaluate(() => ['hard_drop', 'hard_drop'].map((action) => snowstack.current.act(action)));
  await expect(status(app)).toContainText('No way to win');
  await app.finish();
  await expect(app.text('Out of pieces')).toBeVisible();
  await inSheet(app, 'Undo').click();
  await app.reload();
  expect(await app.state()).toMatchObject({ state: 'paused', pieces: 2 });
  await page.keyboard.press('r');
  expect(await app.state()).toMatchObject({ state: 'playing', pieces: 0 });
  await app.reload();
  expect(await app.state()).toMatchObject({ state: 'paused', pieces: 0 });
});

test('an unfinished puzzle is in a backup, and has one life across tabs', async ({ app, phone }) => {
  await openToday(app, SATURDAY);
  await solve(app, 2);
  const { board } = await app.state();
  await app.open();
  await expect(app.page.locator('#start')).toHaveText('Play');
  await app.open('settings');
  const backup = await app.download(app.button('Back up'));

  const other = await phone();
  await other.pick(backup);
  await other.add();
  await openToday(other, SATURDAY);
  expect(await other.state()).toMatchObject({ pieces: 2, board });
  const tab = await other.newTab();
  await tab.open('today');
  await tab.resume();
  await solve(tab);
  await expect(other.text('That game has ended in another tab.')).toBeVisible();
});

test('a puzzle outlasts midnight on screen, and gives way to the next when reopened', async ({ app, page }) => {
  await openToday(app);
  await solve(app, 1);
  await page.clock.setFixedTime('2026-12-22T00:01:00');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  expect(await app.state()).toMatchObject({ seed: 20261221, pieces: 1 });
  await app.reload();
  expect(await app.state()).toMatchObject({ seed: 20261222, pieces: 0 });
  expect(await savedRows(app)).toEqual([['snowstack:new:games:today', 0]]);
  await page.clock.setFixedTime('2026-12-23T00:01:00');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(app.text('Wednesday')).toBeVisible();
});

test('a puzzle that shows an idea gives its hints unasked, and a garden names its crash', async ({ app, page }) => {
  await app.open(`journey=${LEVELS.find(({ kind, tip }) => kind === 'puzzle' && tip).id}`);
  await app.resume();
  await expect(status(app)).toContainText(/outline|Hold|Lower/);
  await solve(app);
  await expect(page.getByRole('img', { name: /^Stars: [1-3] of 3$/ })).toBeVisible();

  await app.open(`journey=${LEVELS.find(({ tip }) => tip === 'garden').id}`);
  await expect(app.text(/apples/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.locator('.countdown')).not.toBeEmpty();
  await app.reaches('playing');
  // A staircase covers the lawn, so it meets a wall.
  await page.evaluate(() => {
    for (let step = 0; step < 2000; step++) {
      snowstack.current.act(step % 2 ? 'right' : 'up');
      snowstack.current.tick(15 * (1 + (step % 5)));
    }
  });
  await expect(app.text('You crashed')).toBeVisible();
});

test('axe finds nothing before, during or after a puzzle', async ({ phone }) => {
  const app = await phone({ colorScheme: 'light' });
  const check = async () => expect(await violationsOn(app.page)).toEqual([]);
  await openToday(app);
  await check();
  await app.page.keyboard.press('p');
  await check();
  await app.resume();
  await solve(app);
  await app.skipGuard();
  await check();
});

test('a run is saved apart from the mode whose rules it has, and counts down to resume', async ({ app, page }) => {
  const route = `journey=${LEVELS.find(({ kind }) => kind === 'run').id}`;
  await app.open(route);
  await app.resume();
  await app.coach(3);
  const { mode, board } = await app.state();
  await app.play(mode);
  expect(await app.state()).toMatchObject({ pieces: 0, practice: false });
  await app.open(route);
  await inSheet(app, 'Resume').click();
  await expect(page.locator('.countdown')).not.toBeEmpty();
  expect(await app.state()).toMatchObject({ pieces: 3, board });
});

test('a puzzle that only the other turn wins is not called lost', async ({ app }) => {
  const board = ['XX..XXXXXX', 'XXX..XXXXX', '..X.XXXXXX'];
  await app.open(`puzzle=${new Game({ mode: 'puzzle', board, queue: 'Z', goal: { lines: 2 } }).replay()}`);
  await app.resume();
  await expect(status(app)).toHaveText('From here, a win needs a turn the other way.');
});
