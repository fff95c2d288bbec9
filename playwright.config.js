import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './tests/browser/support/chromium.js';

const FONTCONFIG_FILE = resolve('tests/browser/support/fonts.conf');

export default defineConfig({
  testDir: 'tests/browser',
  // `cargo xtask test --all` sets this.
  grepInvert: process.env.SNOWSTACK_ALL ? undefined : /@all/,
  fullyParallel: true,
  forbidOnly: true,
  // One more than a small machine has cores, since gestures and sound take real time.
  workers: 3,
  // A test that needs a second try is a fault, in the test or in the app.
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    ...PHONE,
    // With no graphics card, pixels and motion are costly. The tests that need them ask for them.
    deviceScaleFactor: 1,
    reducedMotion: 'reduce',
    colorScheme: 'dark',
    locale: 'en-GB',
    actionTimeout: 15_000,
    launchOptions: { ...launchOptions(), env: { ...process.env, FONTCONFIG_FILE } },
  },
});
