import { Game } from '#wasm';
import { expect, test } from './support/app.js';
import { stage } from './support/staging.js';

const cellsAfter = (options, actions) => {
  const game = new Game({ mode: 'patience', seed: 1, ...options });
  for (const action of actions) game.act(action);
  return game.snapshot().piece.cells;
};

test('A turns a piece twice, and waits for the next piece during a clear', async ({ app, page }) => {
  await stage(app, { board: ['XXX....XXX'], queue: 'ITL' });
  await app.resume();
  const turned = await page.evaluate(() => {
    const game = snowstack.current;
    const press = () => {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'KeyA' }));
    };
    game.act('hard_drop');
    const wasClearing = !game.snapshot().piece;
    press();
    game.tick(15);
    const early = game.snapshot().piece.cells;
    press();
    return { wasClearing, early, again: game.snapshot().piece.cells };
  });
  const turns = (count) => cellsAfter({ queue: 'T' }, Array(count).fill('rotate_cw'));
  expect(turned).toEqual({ wasClearing: true, early: turns(2), again: turns(4) });
});

test('the pace shows only when it is asked for, and never in Snake', async ({ app, page }) => {
  const pace = page.locator('.stats div', { hasText: 'Pace' }).locator('dd');
  await app.play('marathon');
  await expect(pace).toHaveCount(0);
  await app.set({ 'Show pieces a second': true });
  await app.play('sprint');
  await app.coach(3);
  const { pieces, ticks, shown } = await pace.evaluate(async (figure) => {
    // Asking for the game again would bring its clock up to date, past the tick that is shown.
    const game = snowstack.current;
    await game.tick(60);
    return { ...game.snapshot(), shown: figure.textContent };
  });
  expect([pieces, shown]).toEqual([3, ((60 * pieces) / ticks).toFixed(2)]);
  await app.play('snake');
  await expect(pace).toHaveCount(0);
});

test('A stays with the command that a player had given it', async ({ app, page }) => {
  await app.set({ 'Repeat delay': 9 });
  await app.startAfter(() => {
    for (const [key, text] of Object.entries(localStorage))
      localStorage.setItem(key, text.replace('"repeatDelay":9', '"key_hold":"KeyA"'));
    indexedDB.deleteDatabase('snowstack');
  });
  await app.play('marathon');
  const { piece } = await app.state();
  await page.keyboard.press('a');
  expect((await app.state()).hold).toBe(piece.kind);
});
