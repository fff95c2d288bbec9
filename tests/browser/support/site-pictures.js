// Takes the pictures in www/pictures/ from dist/: the manifest's screenshots, and the one that a chat shows with a link.

import { chromium } from '@playwright/test';
import { App, fixture } from './app.js';
import { launchOptions, PHONE } from './chromium.js';
import { startHost } from './host.js';

const CHAT = { width: 1200, height: 630 };

const [host, browser] = [await startHost(), await chromium.launch(launchOptions())];
// The chat's picture is laid out with a style sheet that the page's policy does not know.
const options = {
  ...PHONE,
  deviceScaleFactor: 1,
  colorScheme: 'dark',
  locale: 'en-GB',
  reducedMotion: 'reduce',
  bypassCSP: true,
};
const app = new App(await browser.newPage(options), host);
const { page } = app;

async function shoot(name) {
  await page.waitForTimeout(600);
  await page.screenshot({ path: `www/pictures/${name}.jpg`, quality: 70 });
}

await app.pick(fixture('backup-v1.txt'));
await app.add();
await page.locator('.toast').evaluate((toast) => toast.remove());
await app.open();
await shoot('today');

await app.play('ultra', 3);
await app.coach(17);
await shoot('play');

await app.open('give');
const parcel = await page.locator('.gift-top .parcel').evaluate((picture) => picture.outerHTML);
await app.open();
await page.setViewportSize(CHAT);
await page.evaluate((parcel) => {
  const copyOf = (selector) => document.querySelector(selector).outerHTML;
  const poster = `<div id="poster">${copyOf('.logo')}${parcel}${copyOf('.wordmark')}</div>`;
  document.body.insertAdjacentHTML('beforeend', poster);
}, parcel);
await page.addStyleTag({
  content: `
    #poster { position: fixed; inset: 0; z-index: 99; background: linear-gradient(var(--sky), var(--control)) }
    #poster > svg { position: absolute; height: auto; max-height: none; margin: 0; overflow: visible }
    #poster > .logo { inset: auto auto 0 100px; width: 1000px }
    #poster > .parcel { inset: auto auto 14px 800px; width: 190px }
    #poster > .wordmark { inset: 70px auto auto 250px; width: 700px }`,
});
await shoot('chat');

await browser.close();
host.stop();
