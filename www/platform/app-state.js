// Installing the app, keeping it offline, and updating it.

/** Fires `change` when an install or an update comes on offer, or goes. */
export const appState = new EventTarget();
const changed = () => appState.dispatchEvent(new Event('change'));

/** @type {(Event & {prompt(): void}) | undefined} */
let installOffer;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let outdated = false;
let updateRequested = false;

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installOffer = /** @type {typeof installOffer} */ (event);
  changed();
});

export const canInstall = () => Boolean(installOffer);

export function install() {
  installOffer?.prompt();
  installOffer = undefined;
  changed();
}

export const hasUpdate = () => outdated || Boolean(registration?.waiting && navigator.serviceWorker.controller);

/** True once another tab has applied an update: this page's remaining files may be gone. */
export const isOutdated = () => outdated;

export function applyUpdate() {
  updateRequested = true;
  if (registration?.waiting) registration.waiting.postMessage('activate');
  else location.reload();
}

/** Another app's worker may cover a folder above ours. @param {ServiceWorkerRegistration | undefined} found */
const isOurs = (found) => found?.scope === new URL('.', location.href).href;

/** @param {() => boolean} isInGame A game is never interrupted, even by an update asked for just before it. */
export async function registerWorker(isInGame) {
  try {
    const workers = navigator.serviceWorker;
    let controlled = Boolean(workers.controller);
    workers.addEventListener('controllerchange', () => {
      outdated = controlled;
      controlled = true;
      if (updateRequested && !isInGame()) location.reload();
      changed();
    });
    // An existing registration answers at once, even while the host hangs.
    const found = await workers.getRegistration();
    const ours = found?.active && isOurs(found);
    registration = ours ? found : await workers.register('service-worker.js', { updateViaCache: 'none' });
    const watch = () => registration?.installing?.addEventListener('statechange', changed);
    const check = () => document.hidden || registration?.update().catch(() => {});
    registration.addEventListener('updatefound', watch);
    document.addEventListener('visibilitychange', check);
    watch();
    changed();
    if (ours) check();
    isReadyOffline();
  } catch {
    // Plain HTTP and some private windows have no worker. The game still runs, and Settings says so.
  }
}

/** Asks the worker, which also fetches again whatever its cache has lost. @returns {Promise<boolean>} */
export async function isReadyOffline() {
  // Settings can be the first screen, and ask before `registerWorker` has run.
  const found = registration ?? (await navigator.serviceWorker?.getRegistration().catch(() => undefined));
  const worker = isOurs(found) && found?.active;
  if (!worker) return false;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage('check', [port2]);
  });
}
