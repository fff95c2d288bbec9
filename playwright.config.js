import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './tests/browser/support/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Games run in real time, and a starved machine can make one pause itself. A retry is reported as flaky.
  retries: process.env.CI ? 2 : 0,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { ...PHONE, colorScheme: 'dark', locale: 'en-GB', actionTimeout: 15_000, launchOptions: launchOptions() },
});
