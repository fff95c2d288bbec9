// Figures that have no counterpart on the floor page.

import { pathToFileURL } from 'node:url';
import { Game } from '#wasm';
import { App } from '../tests/browser/support/app.js';
import { PHONE } from '../tests/browser/support/chromium.js';
import { startHost } from '../tests/browser/support/host.js';
import { quantile, watchLatency } from './harness.js';

async function touchLatency(app) {
  await app.play('marathon');
  await app.page.evaluate(watchLatency, 'pointerup');
  for (let tap = 0; tap < 40; tap++) {
    await app.page.touchscreen.tap(195, 330);
    await app.page.waitForTimeout(100 + ((tap * 7) % 17));
  }
  return { 'Touch to end of frame, median, ms': quantile(await app.page.evaluate('__latency'), 0.5) };
}

/** Ends a trace, and gives each task of the page's main thread: its length, and that less the browser's commit of the frame. */
async function tracedTasks(browser) {
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const key = traceEvents.find(({ name, args }) => name === 'EventDispatch' && args.data.type === 'keydown');
  const events = traceEvents.filter(
    ({ pid, tid, ts, dur }) => pid === key.pid && tid === key.tid && dur && ts + dur > key.ts,
  );
  const commits = events.filter(({ name }) => name === 'Commit');
  return events
    .filter(({ name }) => name === 'RunTask')
    .map(({ ts, dur }) => ({
      whole: dur / 1000,
      own: (dur - (commits.find((commit) => commit.ts >= ts && commit.ts < ts + dur)?.dur ?? 0)) / 1000,
    }));
}

/** Presses each piece's keys a tenth of a second apart, at a quarter of the processor's speed. */
async function throttledPlay({ page }, plan) {
  const KEYS = {
    left: 'ArrowLeft',
    right: 'ArrowRight',
    rotate_cw: 'x',
    rotate_ccw: 'z',
    hold: 'c',
    hard_drop: 'Space',
  };
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.keyboard.press('Enter');
  await page.waitForTimeout(1500);
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  for (let piece = 0; piece < 40; piece++) {
    await page.waitForTimeout(250);
    for (const action of await plan()) {
      await page.keyboard.press(KEYS[action] ?? 'ArrowDown');
      await page.waitForTimeout(100);
    }
  }
  return tracedTasks(browser);
}

/** The keys follow the coach, who thinks outside the browser, so clears, effects, sound and saves are all in it. */
async function longestTask(app) {
  await app.open();
  await app.offlineReady();
  const tasks = await throttledPlay(app, async () =>
    Game.fromReplay(await app.page.evaluate(() => snowstack.current.replay())).hint(),
  );
  await app.page.goto(pathToFileURL('bench/floor/index.html').href);
  const floor = await throttledPlay(app, () => ['left', 'left', 'right', 'hard_drop']);
  return {
    'Longest task in play at 4x throttle, ms (target 50)': Math.max(...tasks.map(({ whole }) => whole)),
    '  tasks over 50 ms': tasks.filter(({ whole }) => whole > 50).length,
    "  longest without the browser's frame commit, ms": Math.max(...tasks.map(({ own }) => own)),
    '  longest on the floor page, ms': Math.max(...floor.map(({ whole }) => whole)),
  };
}

/** From the press on a first visit's home screen to the end of the frame that shows the piece. */
async function firstPiece({ page, host }) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    const context = await page.context().browser().newContext(PHONE);
    const app = await new App(await context.newPage(), host).open();
    await app.offlineReady();
    await app.page.waitForTimeout(1500);
    await (await context.newCDPSession(app.page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await app.page.evaluate(() => {
      const measure = async ({ timeStamp }) => {
        do await new Promise(requestAnimationFrame);
        while (!document.getElementById('board'));
        await scheduler.postTask(() => {}, { priority: 'user-blocking' });
        window.shownAfter = performance.now() - timeStamp;
      };
      addEventListener('keydown', measure, true);
    });
    await app.page.keyboard.press('Enter');
    times.push(await (await app.page.waitForFunction(() => window.shownAfter, null, { polling: 500 })).jsonValue());
    await context.close();
  }
  return { 'Play pressed to first piece at 4x throttle, median, ms (target 150)': quantile(times, 0.5) };
}

async function hints(app) {
  await app.open();
  const times = await app.page.evaluate(() => {
    const game = new snowstack.Game({ mode: 'calm', seed: 1_000_001 });
    return Array.from({ length: 3000 }, () => {
      const start = performance.now();
      const actions = game.hint();
      const time = performance.now() - start;
      for (const action of actions) game.act(action);
      game.tick(15);
      return time;
    });
  });
  return { 'Hint, median, ms': quantile(times, 0.5), 'Hint, 99th percentile, ms (target 16)': quantile(times, 0.99) };
}

/** Calm is the one mode that lasts for hours at a steady pace, and with its undo history the costliest to read. */
async function longGames(app) {
  await app.open();
  const replays = await app.page.evaluate(() => {
    const game = new snowstack.Game({ mode: 'calm', seed: 1_000_002 });
    return [1, 10].map((hours) => {
      while (game.snapshot().ticks < hours * 216_000) {
        for (const action of game.hint()) {
          game.act(action);
          game.tick(action === 'hard_drop' ? 35 : 5);
        }
      }
      return game.replay();
    });
  });
  const figures = {};
  for (const [index, label] of [
    'Reading an hour-long game, ms (target 100)',
    'Reading a ten-hour game, ms (target 1000)',
  ].entries()) {
    await app.reload();
    figures[label] = await app.page.evaluate((text) => {
      const start = performance.now();
      snowstack.Game.fromReplay(text);
      return performance.now() - start;
    }, replays[index]);
  }
  return figures;
}

async function memory(app) {
  await app.page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      // The first module has the game's memory.
      window.instance ??= made;
      return made;
    };
  });
  const cdp = await app.page.context().newCDPSession(app.page);
  const figures = {};
  for (const mode of ['marathon', 'calm']) {
    await app.open();
    await app.play(mode, 1_000_003);
    for (let placed = 50; placed <= 10_000; placed += 50) {
      await app.page.evaluate(async () => {
        const game = snowstack.current;
        for (let piece = 0; piece < 50; piece++) {
          for (const action of game.hint()) game.act(action);
          await game.tick(15);
        }
      });
      if (placed !== 1000 && placed !== 10_000) continue;
      await app.page.waitForTimeout(300);
      await cdp.send('HeapProfiler.collectGarbage');
      const { pieces } = await app.state();
      figures[`${mode}, ${pieces} pieces: script heap, kB`] = (await cdp.send('Runtime.getHeapUsage')).usedSize / 1000;
      figures[`${mode}, ${pieces} pieces: wasm memory, kB`] =
        (await app.page.evaluate(() => window.instance.exports.memory.buffer.byteLength)) / 1000;
    }
  }
  return figures;
}

async function manyResults(app) {
  const figures = {};
  for (const count of [0, 20_000]) {
    await app.storeResults(count);
    await app.offlineReady();
    const [starts, saves] = [[], []];
    for (let run = 0; run < 5; run++) {
      await app.page.goto(app.host.url, { waitUntil: 'commit' });
      starts.push(
        await (
          await app.page.waitForFunction(() => window.snowstack && performance.now(), null, { polling: 2 })
        ).jsonValue(),
      );
      await app.play('marathon');
      saves.push(
        await app.page.evaluate(() => {
          const start = performance.now();
          snowstack.current.tick(1e6);
          return performance.now() - start;
        }),
      );
    }
    figures[`Start with ${count} results, ms`] = quantile(starts, 0.5);
    figures[`Storing a result, with ${count}, ms`] = quantile(saves, 0.5);
  }
  return figures;
}

export async function workloads(browser) {
  const host = await startHost();
  const figures = {};
  for (const workload of [touchLatency, longestTask, firstPiece, hints, longGames, memory, manyResults]) {
    const context = await browser.newContext(PHONE);
    Object.assign(figures, await workload(new App(await context.newPage(), host)));
    await context.close();
  }
  host.stop();
  return figures;
}
