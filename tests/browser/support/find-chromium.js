// Makes sure that there is a Chromium to test with, or says how to get one.

import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';

if (!findChromium() && !process.env.CHROMIUM) {
  console.log("No Chromium on PATH. Downloading Playwright's build.");
  spawnSync(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
    timeout: 300_000,
  });
}
if (!findChromium()) {
  console.error(`${process.env.CHROMIUM ? `CHROMIUM is set to ${process.env.CHROMIUM}, which is not a program.` : 'Chromium was not found.'}
Install it (Debian: sudo apt-get install chromium; elsewhere: npx playwright install chromium),
or set CHROMIUM to the path of any Chrome or Chromium, and run the command again.`);
  process.exit(1);
}
