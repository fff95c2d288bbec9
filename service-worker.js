// Keeps one whole version of the site, and serves it without asking the network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other apps, and other copies of this one, may share the origin. */
const CACHE_PREFIX = `snowstack ${scope} `;
const CACHE = CACHE_PREFIX + BUILD_VERSION;
/** Not `index.html`: some hosts redirect that, and a cached redirect fails every navigation. */
const PAGE = './';
const FILES = [PAGE, ...Object.keys(BUILD_FILES)];

/**
 * Rejects anything but this version's file: an error, a login page, or a stale copy.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function download(file, cache) {
  const response = await fetch(file, { cache, integrity: BUILD_FILES[file] });
  // Some hosts add to a page, so it is known by its version rather than by a hash.
  const isOurs = file !== PAGE || (!response.redirected && (await response.clone().text()).includes(BUILD_VERSION));
  if (!response.ok || !isOurs) throw new Error(`${file} is not from version ${BUILD_VERSION}`);
  return response;
}

/** Fetches whatever the cache lacks. Nothing is stored unless all of it arrives. */
async function precache() {
  const cached = await Promise.all(FILES.map((file) => caches.match(file, { cacheName: CACHE, ignoreVary: true })));
  const missing = FILES.filter((_, index) => !cached[index]);
  // The browser's own cache spares a second download of what the page has just loaded.
  const responses = await Promise.all(
    missing.map((file) => download(file, 'default').catch(() => download(file, 'reload'))),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((file, index) => cache.put(file, responses[index])));
}

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener('install', (event) => event.waitUntil(precache()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));

worker.addEventListener('message', (event) => {
  if (event.data === 'activate') worker.skipWaiting();
  if (event.data !== 'check') return;
  const complete = precache().then(
    () => true,
    () => false,
  );
  event.waitUntil(complete.then((answer) => event.ports[0].postMessage(answer)));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(scope, '');
  const file = path === '' || path === 'index.html' ? PAGE : path;
  if (request.method !== 'GET' || !FILES.includes(file)) return;
  const cached = caches.match(file, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
