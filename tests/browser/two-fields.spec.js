import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { wordsOf } from '../unit/words.js';
import { expect, test } from './support/app.js';
import { Fingers } from './support/fingers.js';

const PAGE = `
  import load, { Game } from '#wasm';
  import { useLanguage } from './www/platform/language.js';
  import { GameLoop } from './www/play/game-loop.js';
  import { GameView } from './www/play/game-view.js';

  window.showTwo = async (wasm, words) => {
    await load({ module_or_path: Uint8Array.from(wasm) });
    useLanguage('en', words);
    window.sides = ['sprint', 'classic'].map((mode) => {
      const root = document.body.appendChild(document.createElement('div'));
      root.style.cssText = 'height: 420px; touch-action: none';
      const leaving = new AbortController();
      const game = new Game({ mode, seed: 1 });
      const view = new GameView(root, game, leaving.signal);
      const loop = new GameLoop(game, view.renderer, ({ figures }) => view.showFigures(figures), leaving.signal);
      view.onFit = (cell, middle) => loop.measure(cell, middle);
      view.refit();
      loop.followTouches(root);
      loop.run((session, now) => session.start(now, 0));
      return { game, leaving };
    });
  };
`;

test('two fields share a screen, each with its own clock, HUD and finger', async ({ page }) => {
  const bundle = (options) =>
    buildSync({ bundle: true, write: false, logLevel: 'error', ...options }).outputFiles[0].text;
  await page.setContent('<meta name="viewport" content="width=device-width">');
  await page.addStyleTag({ content: bundle({ entryPoints: ['www/style.css'] }) });
  await page.addScriptTag({ content: bundle({ stdin: { contents: PAGE, resolveDir: '.' } }) });
  const files = [[...readFileSync('target/bindings/snowstack_bg.wasm')], wordsOf('en')];
  await page.evaluate((files) => showTwo(...files), files);
  const states = () => page.evaluate(() => sides.map(({ game }) => game.snapshot()));

  const fingers = await Fingers.on(page);
  await fingers.down(250, 150, 0);
  await fingers.down(200, 600, 1);
  await fingers.move(-200, 0, 200, 0);
  await fingers.move(0, 150, 60, 1);
  await expect
    .poll(async () => (await states()).map(({ pieces, piece }) => [pieces, piece.cells[0][0] === 0]))
    .toEqual([
      [0, true],
      [1, false],
    ]);
  await expect(page.locator('.headline dt')).toHaveText(['Sprint', 'Classic']);
  const [upper, lower] = await Promise.all(
    (await page.locator('.well canvas').all()).map((canvas) => canvas.boundingBox()),
  );
  expect([upper.height > 300, lower.y >= upper.y + upper.height]).toEqual([true, true]);

  await page.evaluate(() => sides[0].leaving.abort());
  const [left, running] = await states();
  await expect.poll(async () => (await states())[1].ticks).toBeGreaterThan(running.ticks);
  expect([(await states())[0].ticks, await page.locator('.well').count()]).toEqual([left.ticks, 1]);
});
