import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './tests/browser/support/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // A test that needs a second try is a fault, in the test or in the app.
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { ...PHONE, colorScheme: 'dark', locale: 'en-GB', actionTimeout: 15_000, launchOptions: launchOptions() },
});
