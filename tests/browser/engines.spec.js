import { Key } from 'selenium-webdriver';
import { expect, fixture, LONG, RECORDED, test } from './support/app.js';
import { ENGINES, withEngine } from './support/engines.js';

for (const [name, engine] of Object.entries(ENGINES)) {
  test(
    `${name} starts, plays by keys, stores a score, starts offline and replays every fixture`,
    LONG,
    async ({ host }) => {
      expect(engine.missing).toBe(false);
      await withEngine(engine, async (driver) => {
        const run = (script, ...args) => driver.executeScript(`return ${script}`, ...args);
        const until = (script) =>
          expect.poll(() => run(`Boolean(${script})`), { message: script, timeout: 30_000 }).toBe(true);
        const press = (key) => driver.actions().sendKeys(key).perform();
        const open = async (route = '') => {
          await driver.get('about:blank');
          await driver.get(host.url + route);
          await until('window.snowstack');
        };

        await open();
        await press(Key.ENTER);
        await until('snowstack.current?.snapshot().state === "playing"');
        const column = () => run('snowstack.current.snapshot().piece.cells[0][0]');
        const start = await column();
        await press(Key.ARROW_LEFT);
        expect(await column()).toBeLessThan(start);
        expect(
          await run(
            'new Set(new Uint32Array(board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer)).size',
          ),
        ).toBeGreaterThan(5);
        while (await run('snowstack.current.snapshot().state === "playing"')) await press(Key.SPACE);
        await until('snowstack.current.snapshot().state === "over"');
        const score = await run('snowstack.current.snapshot().score');
        await until('navigator.serviceWorker.controller?.state === "activated"');

        host.stop();
        await open('?never-fetched');
        expect(await run('snowstack.scores()')).toMatchObject([{ mode: 'marathon', score }]);
        for (const { replay, final } of Object.values(RECORDED)) {
          const end = await run(
            'JSON.stringify(snowstack.Game.fromReplay(arguments[0]).snapshot(), (_, value) => value ?? null)',
            replay,
          );
          expect(JSON.parse(end)).toMatchObject(final);
        }
        await open(`#${fixture('game-link-v1.txt').trim().split('#')[1]}`);
        await until('document.querySelector("#page .results")?.textContent === "Marathon21,642"');
      });
    },
  );
}
