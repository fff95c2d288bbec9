// Photographs every stop of the tour at four sizes and in both themes, and lays the pictures out in sheets.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { App } from './app.js';
import { launchOptions } from './chromium.js';
import { installClock } from './clock.js';
import { startHost } from './host.js';
import { tour } from './tour.js';

const FOLDER = 'target/contact-sheets';
const SIZES = [
  { width: 320, height: 568 },
  { width: 820, height: 1180 },
  { width: 1920, height: 1080 },
  // The tour goes on at the last size.
  { width: 390, height: 844 },
];
const THEMES = ['light', 'dark'];
const SCREENS_PER_SHEET = 5;
const ROW_HEIGHT = 420;

const fileOf = (screen, { width }, theme) => `${screen}-${width}-${theme}.jpg`;

/** One frame tells the page of a change, and the next shows what it did about it. */
const settle = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

async function photograph(page, screen) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const colorScheme of THEMES) {
      await page.emulateMedia({ colorScheme });
      await settle(page);
      await page.screenshot({ path: `${FOLDER}/${fileOf(screen, size, colorScheme)}` });
    }
  }
}

function rowOf(screen) {
  const files = SIZES.toSorted((a, b) => a.width - b.width).flatMap((size) =>
    THEMES.map((theme) => fileOf(screen, size, theme)),
  );
  const pictures = files.map((file) => `<img src="${file}" height="${ROW_HEIGHT}">`);
  return `<h2 style="margin:4px 0">${screen}</h2><div style="display:flex;gap:8px">${pictures.join('')}</div>`;
}

async function writeSheets(page, screens) {
  for (let first = 0; first < screens.length; first += SCREENS_PER_SHEET) {
    const name = `${FOLDER}/sheet-${first / SCREENS_PER_SHEET + 1}`;
    const rows = screens.slice(first, first + SCREENS_PER_SHEET).map(rowOf);
    writeFileSync(`${name}.html`, `<body style="width:max-content;background:#999">${rows.join('')}`);
    await page.goto(pathToFileURL(`${name}.html`).href);
    await page.screenshot({ path: `${name}.jpg`, fullPage: true });
    console.log(`${name}.jpg`);
  }
}

const wanted = process.argv.slice(2);
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });

const [host, browser] = [await startHost(), await chromium.launch(launchOptions())];
const page = await browser.newPage({
  viewport: SIZES.at(-1),
  hasTouch: true,
  locale: 'en-GB',
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});
await page.addInitScript(installClock);
const screens = [];
await tour(new App(page, host), async (screen) => {
  if (wanted.length > 0 && !wanted.includes(screen)) return;
  await photograph(page, screen);
  screens.push(screen);
});
await writeSheets(await browser.newPage(), screens);
await browser.close();
host.stop();
const missing = wanted.filter((screen) => !screens.includes(screen));
if (missing.length > 0) throw new Error(`The tour has no stop named ${missing.join(', ')}`);
