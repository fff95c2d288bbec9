import { chromium } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { FIRST_RANKED_MODES, family, linksOf } from '../unit/support.js';
import { App, expect, test } from './support/app.js';
import { CAMERA, film } from './support/camera.js';
import { launchOptions } from './support/chromium.js';

test.use({ deviceScaleFactor: 3 });

test("a full family's code is read from a screenshot by another decoder, and by the scanner", async ({
  app,
  page,
  host,
  watch,
}, info) => {
  await page.clock.setFixedTime('2026-12-25T12:00:00');
  // Six players in every mode take two codes.
  await app.paste(linksOf(family(undefined, FIRST_RANKED_MODES), host.url)[0]);
  await app.add();
  const link = await app.link();
  const screen = PNG.sync.read(await page.screenshot());
  const code = jsQR(screen.data, screen.width, screen.height);
  expect(code.data).toBe(link);
  expect(code.version).toBeLessThanOrEqual(25);

  const video = info.outputPath('camera.y4m');
  await film(page, video);
  const browser = await chromium.launch(launchOptions(...CAMERA, `--use-file-for-fake-video-capture=${video}`));
  try {
    const other = new App(await browser.newPage(), host);
    watch(other.page.context());
    await other.open('import');
    await other.button('Scan a code').click();
    await other.add();
    expect(await other.scores()).toEqual(await app.scores());
    expect(await other.scores()).toHaveLength(54);
  } finally {
    await browser.close();
  }
});

test('without a camera, the scanner says what to do instead', async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await app.open('import');
  await app.button('Scan a code').click();
  await expect(page.getByRole('alert')).toContainText('Paste the link instead');
});

test('a camera whose picture will not play is reported too', async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = async () => document.createElement('canvas').captureStream();
    HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await app.open('import');
  await app.button('Scan a code').click();
  await expect(page.getByRole('alert')).toContainText('The camera gives no picture', { timeout: 15_000 });
});
