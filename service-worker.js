// Keeps one whole version of the site, and serves it without asking the network. An earlier version's files stay for as
// long as a tab may be running it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other apps, and other copies of this one, may share the origin. */
const CACHE_PREFIX = `snowstack ${scope} `;
const CACHE = CACHE_PREFIX + BUILD_VERSION;
const PAGE = './';
const FILES = [PAGE, ...Object.keys(BUILD_FILES)];
/** A script, wasm, font or file of words of any version. */
const HASHED_NAME = /^[\w-]+-\w{8}\.(js|json|wasm|woff2)$/;
/** www/features/import/shared.js empties it. */
const SHARED_CACHE = `snowstack-shared ${scope}`;
const RETRY_MS = 1500;
const EXTRA_TIMEOUT_MS = 5000;

/** @param {string} file */
const stored = (file) => caches.match(file, { cacheName: CACHE, ignoreVary: true });

/**
 * Rejects anything but this version's file: an error, a login page, or a stale copy.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function fetchExact(file, cache) {
  const integrity = BUILD_FILES[file];
  const response = await fetch(file, { cache, integrity });
  // Some hosts add to a page, so it is known by its version. A cached redirect would fail every navigation.
  const isOurs = integrity || (!response.redirected && (await response.clone().text()).includes(BUILD_VERSION));
  if (!response.ok || !isOurs) throw new Error(`${file} is not from version ${BUILD_VERSION}`);
  return response;
}

/** @param {string} file */
function download(file) {
  // Some hosts redirect `index.html`, and others serve the page by no other name.
  const names = file === PAGE ? [PAGE, 'index.html'] : [file];
  const attempt = (/** @type {RequestCache} */ cache) => Promise.any(names.map((name) => fetchExact(name, cache)));
  // The browser's own cache spares a second download of what the page has just loaded.
  return attempt('default')
    .catch(() => attempt('reload'))
    .catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)).then(() => attempt('reload')));
}

/** Fetches whatever the cache lacks. Nothing is stored unless all of it arrives. */
async function precache() {
  const cached = await Promise.all(FILES.map(stored));
  const missing = FILES.filter((_, index) => !cached[index]);
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((file, index) => cache.put(file, responses[index])));
}

/**
 * Hosts recompress icons and refuse manifests, so anything will do but an error or a login page.
 * @param {string} file
 */
async function storeExtra(file) {
  if (await stored(file)) return;
  const response = await fetch(file, { cache: 'no-cache', signal: AbortSignal.timeout(EXTRA_TIMEOUT_MS) });
  if (!response.ok || response.headers.get('content-type')?.includes('html')) return;
  await (await caches.open(CACHE)).put(file, response);
}

const storeExtras = () => Promise.allSettled(BUILD_EXTRAS.map(storeExtra));

/** Deletes the other versions, unless there is a second tab that may need one, or an update is on its way. */
async function tidy() {
  const tabs = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(scope),
  );
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * Answers the manifest's share target. What is shared may hold a family's secret, so it goes to the page through a
 * cache, and never to the host.
 * @param {Request} request
 */
async function receiveShared(request) {
  try {
    const form = await request.formData();
    const file = form.get('file');
    const words = ['title', 'text', 'url'].map((name) => form.get(name) ?? '').join('\n');
    const content = file instanceof File && file.size > 0 ? file : words;
    await (await caches.open(SHARED_CACHE)).put('shared', new Response(content));
  } catch {
    // The page finds nothing, and says so.
  }
  return Response.redirect(new URL('#import&shared', request.url), 303);
}

worker.addEventListener('install', (event) => event.waitUntil(precache().then(storeExtras)));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('message', (event) => {
  if (event.data === 'activate') worker.skipWaiting();
  if (event.data === `running ${BUILD_VERSION}`) event.waitUntil(tidy());
  if (event.data !== 'check') return;
  const complete = precache().then(
    () => true,
    () => false,
  );
  event.waitUntil(complete.then((answer) => event.ports[0].postMessage(answer)).then(storeExtras));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(scope, '');
  const file = path === '' || path === 'index.html' ? PAGE : path;
  if (request.method === 'POST' && file === PAGE) return event.respondWith(receiveShared(request));
  if (request.method !== 'GET') return;
  const isOfThisVersion = [...FILES, ...BUILD_EXTRAS].includes(file);
  if (!isOfThisVersion && !HASHED_NAME.test(file)) return;
  const cached = isOfThisVersion ? stored(file) : caches.match(file, { ignoreVary: true });
  event.respondWith(cached.catch(() => undefined).then((response) => response ?? fetch(request)));
});
