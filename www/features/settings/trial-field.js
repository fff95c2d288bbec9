// A small field on which to try the gestures. It has a dialog of its own, where it can take every touch.

import { Game } from '#wasm';
import { commandOf } from '../../game/keys.js';
import { runActivity } from '../../game/runner.js';
import { t } from '../../platform/language.js';
import { partOf } from '../../platform/lifetime.js';
import { openDialog } from '../../ui/dialog.js';
import { button, h } from '../../ui/dom.js';
import { back } from '../../ui/navigation.js';

/**
 * The game waits for the first touch or key, and for as long as the field has lost the focus.
 * @param {import('../../game/run.js').Run} run
 * @param {HTMLElement} surface
 */
function runWhileUsed(run, surface) {
  const { signal } = run;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // Escape closes the dialog.
    if (event.key === 'Escape') event.stopPropagation();
    else if (commandOf(event.code)) run.resume();
  }
  surface.addEventListener('pointerdown', () => run.resume(), { capture: true, signal });
  surface.addEventListener('keydown', onKey, { signal });
  surface.addEventListener('blur', () => run.pause(), { signal });
}

/** @param {AbortSignal} signal The screen's. A dialog tells of its closing only later, when another game may be on. */
export function openTrialField(signal) {
  const closing = partOf(signal);
  const surface = h('div', {
    class: 'trial',
    tabindex: 0,
    autofocus: true,
    role: 'application',
    'aria-label': t('settings.try'),
  });
  // Otherwise a flick starts a fling, which swallows the tap on Close.
  surface.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  const dialog = openDialog(
    t('settings.try'),
    surface,
    button(t('close'), () => dialog.close()),
  );
  dialog.addEventListener('close', () => {
    closing.abort();
    if (!signal.aborted) back();
  });
  /** @type {import('../../game/activity.js').Activity} */
  const activity = {
    surface,
    deal: () => ({ games: [new Game({ mode: 'calm', queue: 'T' })] }),
    begin: (run) => runWhileUsed(run, surface),
    resume: (run) => run.start(),
    settle: (run) => run.redeal(),
  };
  runActivity(activity, { signal: closing.signal });
}
