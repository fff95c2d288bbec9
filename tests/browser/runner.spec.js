// What the runner does for every kind of game alike.

import { expect, test } from './support/app.js';

async function startFromSheet(app, route) {
  await app.open(route);
  await app.button('Start').tap();
}

/** Each puts a game of one kind on screen. */
const SAVED = {
  'a mode': (app) => app.open('play=marathon'),
  'a level': (app) => startFromSheet(app, 'journey=45'),
  'the daily puzzle': (app) => startFromSheet(app, 'today'),
  'a duel with the computer': (app) => app.open('duel=3'),
  'a duel of two': (app) => startFromSheet(app, 'duel=two'),
};
const UNSAVED = {
  'the lesson': (app) => app.open('lesson'),
  "the editor's try": async (app) => {
    await app.open('puzzle');
    await app.button('Try it').tap();
  },
  'the field in Settings': async (app) => {
    await app.open('settings=touch');
    await app.button('Try the gestures').tap();
    await app.page.locator('.trial').tap();
  },
};

/** A real panic: the game is changed from inside its own drawing. */
function moveLeftAndPanic() {
  const game = snowstack.current;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    game.act('right');
    clearRect.apply(this, args);
  };
  const before = game.snapshot();
  game.act('left');
  return before;
}

const columnsOf = ({ piece }) => piece.cells.map(([x]) => x);

test.describe(() => {
  test.use({ expectsErrors: true });
  for (const [kind, open] of Object.entries({ ...SAVED, ...UNSAVED })) {
    test(`a panic in ${kind} gives its message, and a replay with the last input`, async ({ app, page }) => {
      await open(app);
      await app.reaches('playing');
      const before = await page.evaluate(moveLeftAndPanic);
      const [, message, ...replays] = (await page.getByLabel('Replay to attach').inputValue()).split('\n');
      expect(message).toMatch(/panicked at src\/.+already borrowed/);
      expect(replays).toHaveLength(kind === 'a duel of two' ? 2 : 1);

      await Promise.all([page.waitForEvent('load'), app.button('Home').tap()]);
      await app.ready();
      const replayed = await page.evaluate((replay) => snowstack.Game.fromReplay(replay).snapshot(), replays[0]);
      expect(columnsOf(replayed)).toEqual(columnsOf(before).map((x) => x - 1));
    });
  }
});

for (const [kind, open] of Object.entries(SAVED)) {
  test(`Back saves ${kind}, and Forward finds it paused`, async ({ app, page }) => {
    await app.open();
    await open(app);
    await app.reaches('playing');
    const left = await page.evaluate(() => {
      const game = snowstack.current;
      game.act('hard_drop');
      game.tick(20);
      game.act('left');
      history.back();
      return game.snapshot();
    });
    await expect(page.locator('#home')).toBeVisible();
    await app.reload();
    await page.goForward();
    await expect(app.button('Resume')).toBeVisible();
    const found = await app.state();
    expect([found.state, found.board, columnsOf(found)]).toEqual(['paused', left.board, columnsOf(left)]);
  });
}

test('a best of three between two people is found again, through a backup too', async ({ app, page, phone }) => {
  await startFromSheet(app, 'duel=two&three=1&edge=-1');
  await app.reaches('playing');
  await app.finish();
  await expect(app.text('Guest wins')).toBeVisible();
  await app.button('Next game').tap();
  await app.reaches('playing');
  await app.coach(2);
  await app.open('settings');

  const other = await phone();
  await other.pick(await app.download(app.button('Back up')));
  await other.add();
  await other.open('duel');
  await other.button('Continue: Guest').click();
  expect(await other.state()).toMatchObject({ state: 'paused', pieces: 2 });
  await other.resume();
  await other.finish();
  await expect(other.page.locator('.figures div', { hasText: 'Best of three' }).locator('dd')).toHaveText('0 – 2');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('Undo does not take back a win', async ({ app, page }) => {
  await startFromSheet(app, 'today');
  await app.reaches('playing');
  await page.evaluate(() => {
    const game = snowstack.current;
    while (game.snapshot().state === 'playing') {
      for (const action of game.hint()) game.act(action);
      game.tick(30);
    }
  });
  await page.keyboard.press('u');
  expect(await app.state()).toMatchObject({ state: 'over', won: true });
});

test('Back closes the field in Settings and nothing more, and the paused game keeps its sheet', async ({
  app,
  page,
}) => {
  await app.play('marathon');
  await app.button('Pause').tap();
  await app.button('Settings').tap();
  await page.getByRole('link', { name: 'Touch' }).tap();
  for (const close of [() => page.goBack(), () => app.button('Close').tap()]) {
    await app.button('Try the gestures').tap();
    await page.locator('.trial canvas').waitFor();
    await close();
    await expect(page.locator('dialog')).toHaveCount(0);
    await expect(page).toHaveURL(/#settings=touch$/);
  }
  await page.goBack();
  await page.goBack();
  await app.button('Resume').tap();
  await app.reaches('playing', 'marathon');
});
