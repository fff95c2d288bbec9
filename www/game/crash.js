// After a panic the wasm cannot be trusted, so this screen uses none of it and leaves by reloading.

import { t } from '../platform/language.js';
import { alertOf, button, h } from '../ui/dom.js';
import { leaveScreen, relabel } from '../ui/navigation.js';
import { section, showPage } from '../ui/page.js';

/** @type {(() => string) | undefined} */
let rescue;
let crashed = false;

export const hasCrashed = () => crashed;

/**
 * @param {() => string} getReplay Notes the crash, and gives the last save.
 * @param {AbortSignal} signal
 */
export function guardGame(getReplay, signal) {
  rescue = getReplay;
  signal.addEventListener('abort', () => {
    rescue = undefined;
  });
}

/** @param {unknown} error */
function crash(error) {
  // An exception that passes through the wasm leaves its structs locked, which the bindings report in these words.
  const isFatal = error instanceof WebAssembly.RuntimeError || /recursive use of an object/.test(String(error));
  if (crashed || !isFatal) return;
  crashed = true;
  const report = [`Snowstack ${BUILD_VERSION}`, String(error), rescue?.()].filter(Boolean).join('\n');
  leaveScreen();
  // A reload must not land in the same game again.
  relabel('');
  const restart = () => location.reload();
  addEventListener('hashchange', restart);
  showPage(
    t('crash.title'),
    section(
      '',
      alertOf(t('crash.detail')),
      button(t('title.home'), restart, { class: 'primary' }),
      h('label', {}, t('crash.report'), h('textarea', { readonly: true, rows: 5 }, report)),
    ),
  );
  document.querySelector('#page header button')?.remove();
}

export function catchCrashes() {
  addEventListener('error', (event) => crash(event.error));
  addEventListener('unhandledrejection', (event) => crash(event.reason));
}
