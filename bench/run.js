// Prints the size and speed figures of docs/performance.md. RUNS sets how many runs give each median.

import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/browser/support/chromium.js';
import { measure, summarise } from './harness.js';
import { printGrowth } from './many-results.js';
import { AIMS, siteBytes } from './sizes.js';
import { workloads } from './workloads.js';

const RUNS = Number(process.env.RUNS ?? 5);
const game = {
  dir: 'dist',
  ready: 'window.snowstack',
  start: [{ key: 'Enter' }, { wait: 3200 }],
  pause: [{ key: 'p' }],
};
const TARGETS = [
  { name: 'floor', dir: 'bench/floor', ready: 'window.ready', start: [{ wait: 300 }] },
  { name: 'with effects', ...game },
  { name: 'reduced motion', ...game, reducedMotion: true },
  { name: 'music', ...game, settings: { music: true } },
  { name: 'duel', ...game, start: [{ route: 'duel=8&seed=1' }, { wait: 3200 }], pause: undefined },
  {
    name: 'snake',
    ...game,
    // It circles on its own tail, so an apple in its way would end the game. This seed's is far off.
    start: [{ route: 'play=snake&seed=4' }, { wait: 2300 }],
    moves: Array(12).fill(['rotate', 'left', 'down', 'right']).flat(),
  },
];

const round = (value) => Number(value.toPrecision(3));

async function againstFloor(browser) {
  const runs = TARGETS.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, target] of TARGETS.entries()) runs[index].push(await measure(browser, target));
  }
  const [floor, full, still, music, duel, snake] = TARGETS.map(({ name }, index) => summarise(name, runs[index]));
  const row = (ours, field, floorField, target) => ({
    ours: ours[field],
    range: ours.range[field].join(' to '),
    floor: floor[floorField],
    ratio: round(ours[field] / floor[floorField]),
    target,
  });
  console.table({
    'First start, ms': row(full, 'coldReadyMs', 'coldReadyMs', 7),
    'Offline start, ms': row(full, 'offlineReadyMs', 'coldReadyMs', 0.8),
    'Play, reduced motion, ms/s': row(still, 'playTaskMsPerS', 'playTaskMsPerS', 1.6),
    'Play, effects and sound, ms/s': row(full, 'playTaskMsPerS', 'playTaskMsPerS', 2.5),
    'The same with music, ms/s': row(music, 'playTaskMsPerS', 'playTaskMsPerS', 4),
    'A duel with the strongest computer, ms/s': row(duel, 'playTaskMsPerS', 'playTaskMsPerS', 3.5),
    'A gliding snake, ms/s': row(snake, 'playTaskMsPerS', 'playTaskMsPerS', 4),
    'Key to end of frame, ms': row(still, 'keyP50Ms', 'keyP50Ms', 1.3),
    'Home with snow, ms/s': row(full, 'menuTaskMsPerS', 'playTaskMsPerS', 0.2),
    'Paused, ms/s': row(full, 'pausedTaskMsPerS', 'playTaskMsPerS', 0.2),
  });
  console.log(
    `On the wire: ${full.readyBytes} bytes until ready, ${full.totalBytes} in all. Outside requests: ${full.offOrigin.length}.`,
  );
}

const browser = await chromium.launch(launchOptions());
console.log(`${cpus().length} x ${cpus()[0].model}, Chromium ${browser.version()}`);
console.table(
  Object.fromEntries(
    Object.entries(siteBytes()).map(([name, bytes]) => [name, { 'gzipped bytes': bytes, aim: AIMS[name] }]),
  ),
);
await againstFloor(browser);
console.table(
  Object.fromEntries(Object.entries(await workloads(browser)).map(([name, value]) => [name, round(value)])),
);
await printGrowth(browser);
await browser.close();
