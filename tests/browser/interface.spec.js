import { expect, RECORDED, test } from './support/app.js';

test('Game works without a canvas, as documented', async ({ app, page }) => {
  await app.open();
  const seen = await page.evaluate(() => {
    const game = new snowstack.Game({ mode: 'marathon', seed: 7, board: ['XXX....XXX'], queue: 'IT' });
    game.act('hard_drop');
    game.tick(15);
    game.act('up');
    return {
      now: game.snapshot(),
      copy: snowstack.Game.fromReplay(game.replay()).snapshot(),
      hint: game.hint(),
      current: snowstack.current,
    };
  });
  expect(seen.now).toMatchObject({
    mode: 'marathon',
    seed: 7,
    ticks: 15,
    lines: 1,
    pieces: 1,
    score: 936,
    state: 'playing',
    board: [],
  });
  expect(seen.now.last).toMatchObject({
    cells: [
      [3, 0],
      [4, 0],
      [5, 0],
      [6, 0],
    ],
    lines: 1,
    spin: 'none',
  });
  expect([seen.now.piece.kind, seen.copy, seen.hint.at(-1), seen.current]).toEqual(['T', seen.now, 'hard_drop', null]);
});

test('bad arguments throw errors that name the cause', async ({ app, page }) => {
  await app.open();
  const failures = await page.evaluate(() => {
    const { Game } = snowstack;
    const game = new Game({ mode: 'marathon' });
    const made = (more) => () => new Game({ mode: 'marathon', ...more });
    return [
      ['mode', () => new Game()],
      ['mode: chess', made({ mode: 'chess' })],
      ...[-1, 1.5, 2 ** 32, '7', Number.NaN, Symbol()].map((seed) => ['seed', made({ seed })]),
      ['level', made({ level: 16 })],
      ['level', made({ mode: 'snake', level: 2 })],
      ...['XX', [7], ['XX'], Array(1e6).fill('X.........')].map((board) => ['board', made({ board })]),
      ...['Q', 5].map((queue) => ['queue', made({ queue })]),
      ['action: jump', () => game.act('jump')],
      ['action', () => game.act()],
      ...[-1, 0.5, '3', undefined, Number.POSITIVE_INFINITY].map((n) => ['tick', () => game.tick(n)]),
      ['string', () => Game.fromReplay(null)],
      ['cut off', () => Game.fromReplay(game.replay().slice(0, -3))],
      ['too large', () => Game.fromReplay('1'.repeat(2_000_001))],
    ].filter(([cause, attempt]) => {
      try {
        attempt();
        return true;
      } catch (error) {
        return error.constructor !== Error || !error.message.includes(cause);
      }
    });
  });
  expect(failures).toEqual([]);
});

test('the recorded game of each mode ends as it does natively', async ({ app, page }) => {
  await app.open();
  for (const { replay, final } of Object.values(RECORDED)) {
    const end = await page.evaluate(
      (text) => JSON.stringify(snowstack.Game.fromReplay(text).snapshot(), (_, value) => value ?? null),
      replay,
    );
    expect(JSON.parse(end)).toMatchObject(final);
  }
});

test('the Daily takes the local date as its seed', async ({ phone }) => {
  for (const [timezoneId, seed] of [
    ['Asia/Taipei', 20_270_101],
    ['America/Chicago', 20_261_231],
  ]) {
    const app = await phone({ timezoneId });
    await app.page.clock.setFixedTime('2026-12-31T20:00:00Z');
    await app.open('play=daily');
    expect((await app.state()).seed).toBe(seed);
  }
});

test('a bad route says why and goes home', async ({ app }) => {
  await app.open('play=chess');
  await expect(app.text('names a mode')).toBeVisible();
  await app.open('play=marathon&seed=-1');
  await expect(app.text('seed must be')).toBeVisible();
  await app.open('constructor');
  await expect(app.button('Play')).toBeVisible();
});
