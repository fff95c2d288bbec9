import { expect, longUnless, RECORDED, test } from './support/app.js';

// Whole games are played here, with all that a phone has.
test.use({ reducedMotion: 'no-preference', hasServiceWorker: true });

function eatThenCoil() {
  const game = snowstack.current;
  for (let step = 0, now = game.snapshot(); now.state === 'playing'; now = game.snapshot(), step++) {
    const toApple = now.snake[0][0] === now.apple[0] ? 'up' : 'right';
    game.act(now.snake.length > 4 ? ['up', 'left', 'down', 'right'][step % 4] : toApple);
    game.tick(14);
  }
}

for (const mode of Object.keys(RECORDED).filter((mode) => mode !== 'puzzle' && mode !== 'duel')) {
  test(
    `${mode} plays by keys to its end, after a reload on the way`,
    longUnless(['marathon', 'calm', 'snake'].includes(mode)),
    async ({ app, page }) => {
      await app.open(mode === 'daily' ? 'play=daily' : `play=${mode}&seed=3`);
      await app.reaches('playing');
      await page.keyboard.press(mode.startsWith('snake') ? 'ArrowUp' : 'Space');
      await page.keyboard.press('p');
      const paused = await app.state();
      await app.reload();
      expect(await app.state()).toEqual({ ...paused, state: 'paused' });
      await page.keyboard.press('Enter');
      await app.reaches('playing');
      if (mode === 'snake') await page.keyboard.press('ArrowUp');
      // Only its own body stops a snake that wraps, and it must grow first.
      if (mode === 'snake_wrap') await page.evaluate(eatThenCoil);
      while (!mode.startsWith('snake') && (await app.state()).state !== 'over') await page.keyboard.press('Space');
      await app.reaches('over');

      const { score, lines, ticks } = await app.state();
      await expect(app.button('Play again')).toBeVisible();
      expect(await app.scores()).toEqual(
        mode === 'calm' ? [] : [{ player: 'Player', mode, score, lines, ticks, proven: true }],
      );
      await page.keyboard.press('Enter');
      await app.reaches('playing', mode);
      expect((await app.state()).pieces).toBe(0);
    },
  );
}

test('Sprint is won and Ultra runs out of time', async ({ app, page }) => {
  expect(await app.playWhole('sprint', 125)).toMatchObject({ won: true });
  await expect(app.text('You did it!')).toBeVisible();
  await expect(page.locator('.final dd')).toHaveText(/^\d:\d\d\.\d\d$/);
  expect(await app.playWhole('ultra', 125)).toMatchObject({ ticks: 7200 });
  await expect(app.text('Time is up')).toBeVisible();
});

test('a result is stored before its name is asked for, and shows score, level, lines and time', async ({
  app,
  page,
}) => {
  const { score, lines } = await app.playWhole('marathon', 30);
  expect(await app.scores()).toMatchObject([{ player: 'Player', score }]);
  await expect(page.locator('#sheet dl')).toHaveText([
    `Marathon · Score${score.toLocaleString('en')}`,
    new RegExp(`^Level\\dLines${lines}Time0:\\d\\d$`),
  ]);
  await app.button('Details').click();
  await expect(page.locator('.pace')).toHaveText(/^Pieces a second[\d.]+Inputs a piece[\d.]+$/);
  await app.button('Close').click();
  await page.getByLabel('Your name').fill('x'.repeat(25));
  await expect(page.locator('#sheet button')).toHaveText(['Play again', 'Share', 'Details', 'Home']);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('24 characters');
  await page.getByLabel('Your name').fill('  Anna ');
  await page.keyboard.press('Enter');
  await app.open('games');
  await app.reload();
  expect(await app.scores()).toMatchObject([{ player: 'Anna', score }]);
  await expect(app.text(`Best ${score.toLocaleString('en')}`)).toBeVisible();
});

test('home starts the last mode at the chosen level, Back saves it, and Enter continues', async ({ app, page }) => {
  await app.open('games');
  await page.getByLabel('Start level').selectOption('4');
  await app.tab('Today').click();
  await app.button('Play').click();
  await page.keyboard.press('Space');
  await page.goBack();
  await expect(app.button('Continue')).toBeVisible();
  expect(await page.evaluate(() => snowstack.current)).toBeNull();
  await page.locator('h1:visible').click();
  await page.keyboard.press('Enter');
  await app.reaches('playing');
  expect(await app.state()).toMatchObject({ mode: 'marathon', level: 4, pieces: 1 });
});

test('a game survives a visit to the settings, and giving it up keeps its score', async ({ app, page }) => {
  await app.play('marathon');
  await app.coach(20);
  await app.button('Pause').click();
  const paused = await app.state();
  await app.button('Settings').click();
  await app.button('Back').click();
  await app.reaches('paused');
  expect(await app.state()).toEqual(paused);
  await app.button('New game').click();
  await page.locator('dialog .primary').click();
  await app.reaches('playing');
  const [kept] = await app.scores();
  expect([kept.score, kept.lines, (await app.state()).pieces]).toEqual([paused.score, paused.lines, 0]);
});

test('Snake explains itself, and waits to be steered at the start and after Again, but not after a pause', async ({
  app,
  page,
}) => {
  const prompt = page.locator('.steer');
  async function waitsThenGoes(key) {
    await expect(prompt).toContainText('to set off');
    const before = await app.state();
    await page.locator('#board').tap();
    await app.skip(5000);
    expect(await app.state()).toEqual({ ...before, state: 'playing' });
    await page.keyboard.press(key);
    await expect(prompt).toHaveCount(0);
    await expect.poll(async () => (await app.state()).ticks).toBeGreaterThan(before.ticks);
  }
  await app.open('games');
  await page.getByRole('button', { name: /^Snake/ }).click();
  await expect(prompt).toContainText('Swipe to steer');
  await waitsThenGoes('ArrowRight');
  await page.keyboard.press('Space');
  await expect(app.button('Resume')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(app.button('Resume')).toBeHidden();
  const { ticks } = await app.state();
  await expect.poll(async () => (await app.state()).ticks).toBeGreaterThan(ticks);
  await expect(prompt).toHaveCount(0);
  await app.finish();
  await app.button('Play again').click();
  await waitsThenGoes('ArrowDown');
});

test('keys go by their place, repeat by our clock, and leave shortcuts alone', async ({ app, page }) => {
  await app.play('marathon');
  const start = await app.column();
  await page.keyboard.press('Control+ArrowLeft');
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft', repeat: true })));
  expect(await app.column()).toBe(start);
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyC', key: 'С' })));
  expect((await app.state()).hold).toBeTruthy();
  await page.keyboard.down('ArrowLeft');
  await expect.poll(() => app.column()).toBe(0);
});

test('losing focus or visibility pauses, and a key released elsewhere does not drift', async ({ app, page }) => {
  await app.play('marathon');
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight' }));
    dispatchEvent(new Event('blur'));
  });
  const paused = await app.state();
  for (const key of ['ArrowLeft', 'Space', 'x', 'c']) await page.keyboard.press(key);
  expect(await app.state()).toEqual({ ...paused, state: 'paused' });
  const column = await app.column();
  await page.keyboard.press('Escape');
  await page.waitForFunction((ticks) => snowstack.current.snapshot().ticks > ticks + 30, paused.ticks);
  expect(await app.column()).toBe(column);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(app.button('Resume')).toBeVisible();
});

test('Today rehearses a game unseen, keeps nothing of it, and then rests', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...args) {
      window.drawnAt = performance.now();
      clearRect.apply(this, args);
    };
  });
  await app.open();
  await page.waitForFunction(() => performance.now() - window.drawnAt > 300);
  await expect(page.locator('#play')).toBeHidden();
  await expect(page.locator('#play :is(canvas, .skies, .game-view)')).toHaveCount(0);
  expect(await page.evaluate(() => snowstack.current)).toBeNull();
  await app.reload();
  await app.button('Play').click();
  await app.reaches('playing');
  expect((await app.state()).pieces).toBe(0);
});

test('a paused game asks for no timers or frames, and lets the screen sleep', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.wakings = 0;
    window.locks = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const real = window[name];
      window[name] = (call, ...rest) => real((...args) => ++window.wakings && call(...args), ...rest);
    }
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  await app.play('marathon');
  await app.offlineReady();
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await page.keyboard.press('p');
  await page.waitForTimeout(600);
  const before = await page.evaluate(() => window.wakings);
  await app.skip(5000);
  await page.waitForTimeout(100);
  expect(await page.evaluate(() => [window.wakings, window.locks, document.getAnimations().length])).toEqual([
    before,
    0,
    0,
  ]);
});
