// Inlined in the page, so that the wasm, the scripts and one language are all requested at once.

import { lastDress, tintBrowserBar, wear } from './platform/dress.js';
import { applyTheme, chooseLanguage, download, downloadWords, isOpenedByName } from './platform/first-paint.js';

const RETRIES = 2;
const RETRY_MS = 2000;

/** @returns {{language?: string, theme?: string}} The look of the last visit, until storage is properly read. */
function lastLook() {
  try {
    return JSON.parse(localStorage.getItem('snowstack:2:device') || '').facts.device[0].look.value || {};
  } catch {
    return {};
  }
}

async function compile() {
  const response = await download(BUILD_WASM);
  // Streaming needs the right media type, which some hosts do not send.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * A browser remembers a failed import for the life of the page, so trying again takes a reload. The count is kept in
 * the history, which works with storage blocked.
 */
async function retry() {
  const state = { tries: 0, ...history.state };
  while (state.tries++ < RETRIES) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    try {
      // If the host is down, a reload would swap our message for its error page.
      await download(location.href, { cache: 'reload' });
      history.replaceState(state, '');
      return location.reload();
    } catch {
      // That counts as a try.
    }
  }
  showFault('failure', 'fault.load');
}

/**
 * @param {'failure' | 'too-old'} id The paragraph that says it in English.
 * @param {Key} key
 */
async function showFault(id, key) {
  await parsed;
  const message = /** @type {HTMLElement} */ (document.getElementById(id));
  const translated = (await words.catch(() => undefined))?.[key];
  if (typeof translated === 'string') message.textContent = translated;
  message.hidden = false;
  root.classList.remove('untranslated');
}

const root = document.documentElement;
// These go first: reading localStorage waits on another process.
const wasm = !root.classList.contains('too-old') && compile();
const scripts = wasm && Promise.all(BUILD_SCRIPTS.map((script) => import(script)));

const look = lastLook();
const language = chooseLanguage(look.language);
root.lang = language;
applyTheme(look.theme);
wear(lastDress());
root.classList.toggle('has-font', Boolean(navigator.serviceWorker?.controller));
root.classList.toggle('untranslated', language !== 'en');

const words = downloadWords(language);
// This script runs in the head, and its requests can be answered, or fail, before the body exists.
const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
parsed.then(tintBrowserBar);

if (scripts) {
  const loaded = Promise.all([scripts, wasm, words]);
  Promise.all([parsed.then(() => scripts).then(([main]) => main.start(wasm, words)), loaded]).catch((error) => {
    console.error(error);
    // Only a failed download is worth another try.
    loaded.then(() => (error?.name === 'DownloadError' ? retry() : showFault('failure', 'fault.load')), retry);
  });
} else {
  showFault('too-old', 'fault.old');
}

if (isOpenedByName()) {
  const manifest = /** @type {HTMLLinkElement} */ (document.getElementById('manifest'));
  manifest.href = `index.${manifest.getAttribute('href')}`;
}
