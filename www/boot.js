// Inlined in the page, so that the wasm, the scripts and one language are all requested at once.

import { applyTheme, chooseLanguage } from './platform/first-paint.js';

/** @returns {{language?: string, theme?: string}} The look of the last visit, until storage is properly read. */
function lastLook() {
  try {
    return JSON.parse(localStorage.getItem('snowstack:device') ?? '').rows[0][2] ?? {};
  } catch {
    return {};
  }
}

async function compile() {
  const response = await fetch(BUILD_WASM);
  // Streaming needs the right media type, which some hosts do not send.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

// These go first: reading localStorage waits on another process.
const wasm = compile();
const scripts = Promise.all(BUILD_SCRIPTS.map((script) => import(script)));

const root = document.documentElement;
const look = lastLook();
const language = chooseLanguage(look.language);
root.lang = language;
applyTheme(look.theme);
root.classList.toggle('untranslated', language !== 'en');

const words = fetch(BUILD_WORDS.start[language]).then((response) => response.json());
// This script runs in the head, and its requests can be answered, or fail, before the body exists.
const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

Promise.all([parsed.then(() => scripts).then(([main]) => main.start(wasm, words)), scripts, wasm, words]).catch(
  async (error) => {
    console.error(error);
    await parsed;
    const message = /** @type {HTMLElement} */ (document.getElementById('failure'));
    const translated = await words.catch(() => ({}));
    message.textContent = translated['fault.load'] ?? message.textContent;
    message.hidden = false;
    root.classList.remove('untranslated');
  },
);
