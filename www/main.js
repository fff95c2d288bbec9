// Starts the app, once boot.js has asked for its parts.

import startWasm from '#wasm';
import { publicInterface } from './app/public-interface.js';
import { loadFirstScreen, loadOtherScreens, showScreen } from './app/router.js';
import { startAudio } from './audio/speaker.js';
import { ledger } from './family/ledger.js';
import { settingsEvents } from './family/settings.js';
import { backUp } from './features/share/backing-up.js';
import { catchCrashes } from './game/crash.js';
import { foreground } from './game/foreground.js';
import { watchGamepads } from './game/gamepad.js';
import { watchForKeyboard } from './game/keys.js';
import { rehearse } from './game/rehearsal.js';
import { startLiveBoard } from './live/switch.js';
import { t, useLanguage } from './platform/language.js';
import { registerWorker } from './platform/updates.js';
import { openStore, storeEvents } from './storage/store.js';
import { appearance, applySettings, startAppearance } from './ui/appearance.js';
import { reopen, startNavigation } from './ui/navigation.js';
import { warnOnce } from './ui/notices.js';
import { guardTouches } from './ui/touch-guards.js';

/** @param {Promise<void>} ready Storage can report before there are words to say it in. */
function reportStorage(ready) {
  for (const type of /** @type {const} */ (['unsaved', 'damaged', 'newer'])) {
    storeEvents.addEventListener(type, async () => {
      await ready;
      warnOnce(`storage.${type}`, type === 'unsaved' ? [t('backup.save'), backUp] : undefined);
    });
  }
}

/**
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<import('./platform/language.js').Words>} words
 */
export async function start(wasm, words) {
  const language = words.then((loaded) => useLanguage(document.documentElement.lang, loaded));
  reportStorage(language);
  const core = startWasm({ module_or_path: wasm }).then(() => ledger.core);
  await Promise.all([openStore(core), language, loadFirstScreen()]);
  await startAppearance();

  catchCrashes();
  guardTouches();
  watchForKeyboard();
  settingsEvents.addEventListener('change', applySettings);
  storeEvents.addEventListener('change', applySettings);
  appearance.addEventListener('language', () => {
    if (!foreground()) reopen();
  });
  addEventListener('gamepadconnected', watchGamepads);
  startNavigation(showScreen);
  document.documentElement.classList.add('has-font');
  Reflect.set(window, 'snowstack', publicInterface);
  // After the first frame, so that none of it competes with the start.
  requestAnimationFrame(() => setTimeout(startTheRest, 50));
}

function startTheRest() {
  startAudio();
  // A failure is reported when one of those screens is asked for.
  loadOtherScreens().catch(() => {});
  startLiveBoard(() => Boolean(foreground()?.run?.isRunning));
  registerWorker(() => Boolean(foreground()));
  rehearse();
}
