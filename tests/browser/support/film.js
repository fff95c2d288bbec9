// Films the effects frame by frame, to be judged by eye: `node tests/browser/support/film.js FOLDER [SCENE...]`.

import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { App } from './app.js';
import { launchOptions, PHONE } from './chromium.js';
import { startHost } from './host.js';
import { FEATS, stage } from './staging.js';

const [folder, ...wanted] = process.argv.slice(2);
const TIMES = [0, 50, 100, 150, 200, 280, 400, 600];

/** Lets time pass for the game and its animations alike. */
async function pass(page, time) {
  const hold = (time) => {
    for (const animation of document.getAnimations()) {
      if (animation.playState !== 'paused') Object.assign(animation, { currentTime: 0 }).pause();
      animation.currentTime += time;
    }
  };
  for (let left = time; left > 0; left -= 10) {
    await page.evaluate(hold, 10);
    await page.clock.runFor(10);
  }
  await page.evaluate(hold, 0);
}

const drop = (app) => app.page.evaluate(() => snowstack.current.act('hard_drop'));
const feat = (name) => ({ prepare: (app) => stage(app, ...FEATS[name]), act: drop, times: TIMES });
const SCENES = {
  ...Object.fromEntries(Object.keys(FEATS).map((name) => [name, feat(name)])),
  drop: { ...feat('single'), prepare: (app) => stage(app, FEATS.four[0]) },
  topOut: { ...feat('single'), prepare: (app) => stage(app, { board: Array(20).fill('.JJOOLLSS.'), queue: 'O' }) },
  corner: {
    prepare: (app) => stage(app, { mode: 'snake', seed: 5 }, 'wait wait'),
    act: (app) => app.page.keyboard.press('ArrowUp'),
    times: Array.from({ length: 16 }, (_, frame) => 130 + frame * 50),
    clip: { x: 90, y: 280, width: 190, height: 220 },
  },
};

const [host, browser] = [await startHost(), await chromium.launch(launchOptions())];
mkdirSync(folder, { recursive: true });
for (const name of wanted.length ? wanted : Object.keys(SCENES)) {
  const { prepare, act, times, clip } = SCENES[name];
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 1.5, colorScheme: process.env.THEME ?? 'dark' });
  const app = new App(page, host);
  await page.clock.install();
  await prepare(app);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Enter');
  await page.clock.runFor(1360);
  await act(app);
  const frames = [];
  for (const [index, time] of times.entries()) {
    await pass(page, time - (times[index - 1] ?? 0));
    const shot = (await page.screenshot({ clip })).toString('base64');
    frames.push(`<div>${time} ms<br><img src="data:image/png;base64,${shot}" width="240"></div>`);
  }
  const sheet = await browser.newPage({ viewport: { width: 1960, height: 100 } });
  await sheet.setContent(`<body style="margin:0;display:flex;flex-wrap:wrap;gap:4px">${frames.join('')}`);
  await sheet.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
  await Promise.all([page.close(), sheet.close()]);
}
await browser.close();
host.stop();
