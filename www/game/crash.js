// After a panic the wasm cannot be trusted, so this screen takes only a report from it, and leaves by reloading.

import { panicMessage } from '#wasm';
import { t } from '../platform/language.js';
import { closeDialogs } from '../ui/dialog.js';
import { alertOf, button, h } from '../ui/dom.js';
import { leaveScreen, relabel } from '../ui/navigation.js';
import { section, showPage } from '../ui/page.js';

/** @type {(() => string[]) | undefined} */
let rescue;
let crashed = false;

export const hasCrashed = () => crashed;

/**
 * @param {() => string[]} getReplays Notes the crash, and gives the games that it happened in.
 * @param {AbortSignal} signal
 * @returns {() => void} Ends the guard early.
 */
export function guardGame(getReplays, signal) {
  function stop() {
    if (rescue === getReplays) rescue = undefined;
  }
  rescue = getReplays;
  signal.addEventListener('abort', stop);
  return stop;
}

/** @param {unknown} error */
function reportOf(error) {
  const lines = [`Snowstack ${BUILD_VERSION}`];
  try {
    lines.push((panicMessage() ?? String(error)).replaceAll('\n', ' '));
    lines.push(...(rescue?.() ?? []));
  } catch {
    // The way home matters more than the report.
    lines.push(String(error));
  }
  return lines.join('\n');
}

/** @param {unknown} error */
function crash(error) {
  // An exception that passes through the wasm leaves its structs locked, which the bindings report in these words.
  const isFatal = error instanceof WebAssembly.RuntimeError || /recursive use of an object/.test(String(error));
  if (crashed || !isFatal) return;
  crashed = true;
  const report = reportOf(error);
  closeDialogs();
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
