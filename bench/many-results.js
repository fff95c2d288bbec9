// How the cost of starting, of Scores and of the cup grows with the results. Alone, after a build: `node bench/many-results.js`.

import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { App } from '../tests/browser/support/app.js';
import { launchOptions, PHONE } from '../tests/browser/support/chromium.js';
import { startHost } from '../tests/browser/support/host.js';
import { quantile } from './harness.js';

const COUNTS = [4400, 44_000];
const TARGET = 2.5;
const RUNS = Number(process.env.RUNS ?? 9);
/** Lets the other screens load, and whatever else follows a start. */
const SETTLING_MS = 700;

/** In the page: the time from navigation to the end of the first frame of the home screen. */
function watchStart() {
  const noteFrame = (resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  window.startedAt = new Promise((resolve) => {
    const set = (value) => {
      Object.defineProperty(window, 'snowstack', { value });
      noteFrame(resolve);
    };
    Object.defineProperty(window, 'snowstack', { set, configurable: true });
  });
}

/** In the page: the time from a change of route to the end of the frame that shows its list. */
async function timeScreen([route, list]) {
  const start = performance.now();
  location.hash = route;
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(`#page ${list}`));
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - start;
}

async function timeVisit({ page, host }) {
  await page.goto(host.url);
  const times = { Start: await page.evaluate('startedAt') };
  for (const [name, ...screen] of [
    ['Scores', 'scores', '.results'],
    ['The cup', 'cup', '.month'],
  ]) {
    await page.waitForTimeout(SETTLING_MS);
    times[name] = await page.evaluate(timeScreen, screen);
  }
  return times;
}

/** The two phones take turns, so that a busy moment falls on both. */
export async function printGrowth(browser) {
  const host = await startHost();
  const phones = [];
  for (const count of COUNTS) {
    const app = new App(await (await browser.newContext(PHONE)).newPage(), host);
    await app.page.addInitScript(watchStart);
    await app.storeResults(count);
    await app.offlineReady();
    await app.journalCaughtUp();
    if ((await app.page.evaluate('snowstack.scores().length')) !== count) throw new Error('some results were not read');
    await app.page.goto('about:blank');
    phones.push({ app, visits: [] });
  }
  for (let run = 0; run < RUNS; run++) {
    for (const { app, visits } of phones) {
      visits.push(await timeVisit(app));
      await app.page.goto('about:blank');
    }
  }
  const rows = Object.keys(phones[0].visits[0]).map((name) => {
    const [few, many] = phones.map(({ visits }) =>
      quantile(
        visits.map((times) => times[name]),
        0.5,
      ),
    );
    const medians = { [`${COUNTS[0]} results, ms`]: Math.round(few), [`${COUNTS[1]} results, ms`]: Math.round(many) };
    return [name, { ...medians, ratio: Number((many / few).toFixed(2)), target: TARGET }];
  });
  console.table(Object.fromEntries(rows));
  for (const { app } of phones) await app.page.context().close();
  host.stop();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await chromium.launch(launchOptions());
  await printGrowth(browser);
  await browser.close();
}
