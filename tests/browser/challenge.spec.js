// Playing puzzles and levels, and the daily puzzle.

import { LEVELS } from '#levels';
import { Game } from '#wasm';
import { expect, test } from './support/app.js';
import { violationsOn } from './support/axe.js';
import { Fingers } from './support/fingers.js';
import { catchShares, sharedMessage } from './support/share-sheet.js';
import { storedRows } from './support/stored-rows.js';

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
const savedSlots = async (app) => (await storedRows(app, 'games')).map(({ slot }) => slot);

async function passMidnight(page, day) {
  await page.clock.setFixedTime(`2026-12-${day}T00:01:00`);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
}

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
  // The one hint outlasts Retry, a reload, and leaving a lost try.
  await app.button('Retry').tap();
  await app.reload();
  await app.resume();
  await app.finish();
  await inSheet(app, 'Undo').click();
  expect(await savedSlots(app)).toEqual(['today']);
  await app.finish();
  await inSheet(app, 'Home').click();
  await page.getByRole('link', { name: 'Today’s puzzle' }).tap();
  await app.resume();
  await solve(app);
  await app.skipGuard();
  await inSheet(app, 'Share').click();
  const { text, url } = await sharedMessage(page);
  expect(text).toMatch(/^Snowstack puzzle, .*21.*2026 \(gentle\): solved with 1 hint$/);
  expect(url).toBe(`${app.host.url}#today`);
  await app.reload();
  await expect(app.text('You have solved this one.')).toBeVisible();
  expect(await app.scores()).toEqual([]);
  await app.resume();
  await solve(app);
  await app.skipGuard();
  await inSheet(app, 'Share').click();
  expect((await sharedMessage(page)).text).toMatch(/: solved$/);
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

test('an attempt outlasts midnight and a reload, counts for its own day, and leads to the next', async ({
  app,
  page,
}) => {
  await openToday(app);
  await solve(app, 1);
  await page.keyboard.press('p');
  await passMidnight(page, 22);
  await expect(page.locator('#sheet h2')).toHaveText(/^Puzzle of .*21/);
  await app.reload();
  expect(await app.state()).toMatchObject({ seed: 20261221, pieces: 1 });
  await app.resume();
  await solve(app);
  expect(await storedRows(app, 'solved')).toMatchObject([{ day: 20261221 }]);
  await inSheet(app, 'Today’s puzzle').click();
  await expect(app.text('Tuesday')).toBeVisible();
  await passMidnight(page, 23);
  await expect(app.text('Wednesday')).toBeVisible();

  await app.resume();
  await solve(app);
  await expect(app.text('A new puzzle comes at midnight.')).toBeVisible();
  await passMidnight(page, 24);
  await expect(app.text('A new puzzle comes at midnight.')).toBeHidden();
  await inSheet(app, 'Today’s puzzle').click();
  await app.resume();
  await solve(app, 1);
  await passMidnight(page, 25);
  await page.keyboard.press('p');
  await inSheet(app, 'Today’s puzzle').click();
  await expect(app.text('Friday')).toBeVisible();
  expect(await savedSlots(app)).toEqual([]);
});

test('an attempt gives way after two days, and after one if its puzzle is solved', async ({ app, page }) => {
  await openToday(app);
  await solve(app, 1);
  await page.keyboard.press('p');
  await passMidnight(page, 23);
  await expect(app.text('Wednesday')).toBeVisible();
  await app.resume();
  await solve(app);
  await app.reload();
  await app.resume();
  await solve(app, 1);
  await page.keyboard.press('p');
  await passMidnight(page, 24);
  await expect(app.text('Thursday')).toBeVisible();
});

test('a level with free hints has no rule about hints, and Undo takes back a Hold', async ({ app, page }) => {
  for (const id of [49, 5]) {
    await app.open(`journey=${id}`);
    await expect(page.locator('#sheet h2')).toHaveText(`Level ${id}`);
    await expect(page.locator('#sheet')).toContainText('Hints are free here.');
    await expect(page.locator('#play')).not.toContainText(/with (no|\d) hints|Hints used/);
  }
  await app.resume();
  const { piece } = await app.state();
  await page.locator('.tray.held').tap();
  expect((await app.state()).hold).toBe(piece.kind);
  await app.button('Undo').tap();
  expect(await app.state()).toMatchObject({ piece, hold: undefined });
});

test('a double tap does not act on the screen, sheet or dialog that its first tap brings', async ({ app, page }) => {
  const fingers = await Fingers.on(page);
  const SHIELD = 'body > div[style], dialog > div[style]';
  /** Says of each tap whether it landed on the shield. */
  async function doubleTap(control, second = (x, y) => fingers.tap(x, y)) {
    await control.click({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    await expect(page.locator(SHIELD)).toHaveCount(0);
    await page.evaluate((shield) => {
      window.landings = [];
      window.onpointerdown = ({ target }) => landings.push(target.matches(shield));
    }, SHIELD);
    // However slow the machine, the second tap comes in time.
    await app.withoutDelay(async () => {
      await fingers.tap(x + width / 2, y + height / 2);
      await page.locator(SHIELD).waitFor();
      await second(x + width / 2 + 6, y + height / 2 - 6);
    });
    return page.evaluate(() => landings);
  }
  await app.open('journey=1');
  await app.resume();
  await solve(app);
  await app.skipGuard();
  expect(await doubleTap(inSheet(app, 'Next'))).toEqual([false, true]);
  await expect(page.locator('#sheet h2')).toHaveText('Level 2');
  await app.open('journey=8');
  await expect(page.locator('#sheet h2')).toHaveText('Level 8');
  const { piece } = await app.state();
  await doubleTap(inSheet(app, 'Start'));
  expect(await app.state()).toMatchObject({ state: 'playing', piece });
  await page.keyboard.press('p');
  const column = await app.column();
  async function dragLeft(x, y) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 90, y, { steps: 9 });
    await page.mouse.up();
  }
  expect((await doubleTap(page.locator('#sheet .primary'), dragLeft))[1]).toBe(true);
  expect(await app.column()).toBeLessThan(column);

  await app.play('marathon');
  await app.coach(1);
  await page.keyboard.press('p');
  expect(await doubleTap(inSheet(app, 'New game'))).toEqual([false, true]);
  expect(await doubleTap(app.button('Cancel'))).toEqual([false, true]);
  expect(await app.state()).toMatchObject({ state: 'paused', pieces: 1 });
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
  await expect(page.locator('.steer')).toContainText('to set off');
  await app.skip(5000);
  expect(await app.state()).toMatchObject({ state: 'playing', ticks: 0 });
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
  await app.withoutDelay(async () => {
    await inSheet(app, 'Resume').click();
    await expect(page.locator('.countdown')).not.toBeEmpty();
  });
  expect(await app.state()).toMatchObject({ pieces: 3, board });
});

test('a puzzle that only the other turn wins gets a button for it, and a hint', async ({ app, page }) => {
  const board = ['XX..XXXXXX', 'XXX..XXXXX', '..X.XXXXXX'];
  await app.open(`puzzle=${new Game({ mode: 'puzzle', board, queue: 'Z', goal: { lines: 2 } }).replay()}`);
  await app.resume();
  await expect(status(app)).toHaveText('From here, a win needs a turn the other way.');
  await app.button('Hint').tap();
  await expect(status(app)).toHaveText('Lower the piece onto the dots, then press “Other way”.');
  const moves = await page.evaluate(() => snowstack.current.hint());
  const lastTurn = moves.lastIndexOf('rotate_ccw');
  const act = (actions) => page.evaluate((actions) => actions.map((action) => snowstack.current.act(action)), actions);
  await act(moves.slice(0, lastTurn));
  await expect(status(app)).toHaveText('Now press “Other way”.');
  await app.button('Other way').tap();
  await act(moves.slice(lastTurn + 1));
  expect((await app.state()).won).toBe(true);
});
