// Keeping the app offline, and updating it.

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 600_000;
/** How long a player who is waiting for an update is kept before being told that it has not come. */
const PATIENCE_MS = 45_000;

/** @param {string} file */
const addressOf = (file) => new URL(file, location.href).href;

/** Fires `change` when the offline copy or the offer of an update may have changed. */
export const updateEvents = new EventTarget();
const changed = () => updateEvents.dispatchEvent(new Event('change'));

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let outdated = false;
let updateRequested = false;
/** @type {(value?: unknown) => void} */
let noteRegistrationKnown;
const registrationKnown = new Promise((resolve) => {
  noteRegistrationKnown = resolve;
});

/**
 * Another app's worker may cover a folder above ours.
 * @param {ServiceWorker | null | undefined} worker
 */
const isOurs = (worker) => worker?.scriptURL === addressOf('service-worker.js');

export const hasUpdate = () => outdated || Boolean(registration?.waiting && isOurs(navigator.serviceWorker.controller));

export function applyUpdate() {
  updateRequested = true;
  if (registration?.waiting) registration.waiting.postMessage('activate');
  else location.reload();
}

let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;

function retryLater() {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(fetchWorker, retryMs);
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
}

function watchInstall() {
  const worker = registration?.installing;
  if (!worker) return;
  worker.onstatechange = () => {
    if (worker.state === 'redundant') retryLater();
    changed();
  };
}

/** @param {ServiceWorkerRegistration} found */
function adopt(found) {
  registration = found;
  found.onupdatefound = watchInstall;
  watchInstall();
  changed();
}

/** Installs the worker, or looks for a newer one. */
async function fetchWorker() {
  if (registration?.active) return registration.update().catch(() => {});
  // A first install that fails takes its registration with it.
  await navigator.serviceWorker.register('service-worker.js', { updateViaCache: 'none' }).then(adopt, retryLater);
}

/** @param {() => boolean} isInGame A game is never interrupted, even by an update asked for just before it. */
export async function registerWorker(isInGame) {
  try {
    const workers = navigator.serviceWorker;
    let controlled = isOurs(workers.controller);
    workers.addEventListener('controllerchange', () => {
      outdated = controlled;
      controlled = isOurs(workers.controller);
      if (updateRequested && !isInGame()) location.reload();
      changed();
    });
    // An existing registration answers at once, even while the host hangs.
    const found = await workers.getRegistration();
    if (found && isOurs(found.active)) adopt(found);
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) fetchWorker();
    });
    addEventListener('online', fetchWorker);
    fetchWorker().then(() => registration?.active?.postMessage(`running ${BUILD_VERSION}`));
    isReadyOffline();
  } catch {
    // Plain HTTP and some private windows have no worker. The game still runs, and Settings says so.
  }
  noteRegistrationKnown();
}

/** @typedef {'ready' | 'none' | 'unreachable'} Finding */

/**
 * @param {ServiceWorkerRegistration} ours
 * @returns {Promise<Finding>}
 */
async function askWorker(ours) {
  if (hasUpdate()) return 'ready';
  await ours.update();
  const worker = ours.installing;
  while (worker?.state === 'installing') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  if (hasUpdate()) return 'ready';
  return worker ? 'unreachable' : 'none';
}

/**
 * With no worker, a reload brings whatever the host has.
 * @returns {Promise<Finding>}
 */
async function askHost() {
  const response = await fetch(location.href, { cache: 'reload' });
  const version = /name="snowstack-version" content="([^"]+)/.exec(await response.text())?.[1];
  // An error or a login page has none.
  if (!version) return 'unreachable';
  return version === BUILD_VERSION ? 'none' : 'ready';
}

/**
 * Looks for an update now, and downloads it. Once it is `ready`, `applyUpdate` starts it.
 * @returns {Promise<Finding>}
 */
export async function fetchUpdate() {
  await registrationKnown;
  const asked = registration && isOurs(navigator.serviceWorker.controller) ? askWorker(registration) : askHost();
  const tooLate = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([asked, tooLate]).catch(() => 'unreachable');
}

/** Asks the worker, which also fetches again whatever its cache has lost. @returns {Promise<boolean>} */
export async function isReadyOffline() {
  // Settings can be the first screen, and ask before `registerWorker` has run.
  const found = registration ?? (await navigator.serviceWorker?.getRegistration().catch(() => undefined));
  const worker = found?.active;
  if (!worker || !isOurs(worker)) return false;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage('check', [port2]);
  });
}
