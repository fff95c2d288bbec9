import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test as base, expect } from './app.js';
import { versionIn } from './host.js';

/** Where `cargo xtask test --all` builds a past release. */
export const releaseFolder = (commit) => `target/releases/${commit}`;

export const test = base.extend({
  hasServiceWorker: true,
  /** The folder of a later version of the site. */
  nextRelease: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, worker) => {
      const folder = join(worker.project.outputDir, `next-release-${worker.workerIndex}`);
      execFileSync(process.execPath, ['xtask/site.js', folder, 'next']);
      await use(folder);
    },
    { scope: 'worker' },
  ],
});

export const running = (app) => app.page.locator('meta[name=snowstack-version]').getAttribute('content');
export const cacheNames = (app) => app.page.evaluate(() => caches.keys());

/** Resolves to the state in which the new worker's install ends. */
export const lookForUpdate = (app) =>
  app.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing')
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker?.state ?? 'redundant';
  });

/** Presses Update on the home screen. */
export async function applyUpdate(app) {
  await Promise.all([app.page.waitForEvent('load'), app.button('Update').click()]);
  await app.ready();
  expect(await running(app)).toBe(versionIn(app.host.folder));
}

/** The host changes to this folder, and the app takes the update through its own worker. */
export async function updateTo(app, folder) {
  await app.open();
  await app.offlineReady();
  app.host.folder = folder;
  // The app's own look for an update, as it started, may still be under way.
  await expect.poll(() => lookForUpdate(app)).toBe('installed');
  await applyUpdate(app);
}
