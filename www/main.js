import loadWasm, { Game } from '#wasm';
import { ledger } from './family/ledger.js';
import { settingsEvents } from './family/settings.js';
import { isOutdated, registerWorker } from './platform/app-state.js';
import { unlockAudio } from './platform/audio.js';
import { t, useLanguage } from './platform/language.js';
import { activeMatch } from './play/match.js';
import { gameOnScreen } from './play/table.js';
import { catchCrashes, hasCrashed } from './screens/crash.js';
import { showHome } from './screens/home.js';
import { later } from './screens/on-demand.js';
import { showLastResult, showPlay, showPractice } from './screens/play.js';
import { openStore, storeEvents } from './storage/store.js';
import { appearance, applySettings, startAppearance } from './ui/appearance.js';
import { reopen, replace, startNavigation } from './ui/navigation.js';
import { warnOnce } from './ui/notices.js';
import { nameOf } from './ui/wording.js';

/** @type {Record<string, import('./ui/navigation.js').Screen>} */
const SCREENS = { '': showHome, play: showPlay, result: showLastResult, practice: showPractice };
const LATER_SCREENS = /** @type {const} */ ([
  'help',
  'import',
  'lesson',
  'player',
  'review',
  'scores',
  'settings',
  'share',
  'watch',
]);

/** @type {Promise<unknown>} */
let engine;

/** @param {string} name @param {import('./ui/navigation.js').Visit} visit */
async function showScreen(name, visit) {
  // The wasm is the last file to arrive, and the home screen can be built meanwhile.
  if (name) await engine;
  if (hasCrashed() || visit.signal.aborted) return;
  if (Object.hasOwn(SCREENS, name)) return SCREENS[name](visit);
  const known = LATER_SCREENS.find((screen) => screen === name);
  const screens =
    known && (await (isOutdated() ? import('./screens/later.js').catch(() => location.reload()) : later()));
  if (visit.signal.aborted) return;
  return screens ? screens[known](visit) : replace('');
}

function scores() {
  return ledger.people().flatMap((person) =>
    person.results.map(({ mode, score, lines, ticks, proven }) => ({
      player: nameOf(person),
      mode,
      score,
      lines,
      ticks,
      proven,
    })),
  );
}

let caughtUp = false;

/** A sleeping game's clock lags. A script sees it up to date, and then still for the rest of its run. */
function catchUpOnce() {
  if (caughtUp) return;
  caughtUp = true;
  queueMicrotask(() => {
    caughtUp = false;
  });
  activeMatch()?.catchUp();
}

/** @param {Promise<void>} ready Storage can report before there are words to say it in. */
function reportStorage(ready) {
  /** @returns {[string, () => void]} */
  const backUp = () => [t('backup.save'), async () => (await later())?.backUp()];
  for (const type of ['unsaved', 'damaged', 'newer']) {
    storeEvents.addEventListener(type, () =>
      ready.then(() => warnOnce(`storage.${type}`, type === 'unsaved' ? backUp() : undefined)),
    );
  }
}

/** @param {Promise<WebAssembly.Module>} wasm @param {Promise<import('./platform/language.js').Words>} words */
export async function start(wasm, words) {
  const language = words.then((loaded) => useLanguage(document.documentElement.lang, loaded));
  reportStorage(language);
  engine = loadWasm({ module_or_path: wasm });
  await Promise.all([openStore(ledger.tables), language]);
  await startAppearance();

  catchCrashes();
  settingsEvents.addEventListener('change', applySettings);
  storeEvents.addEventListener('change', applySettings);
  appearance.addEventListener('language', () => gameOnScreen() || reopen());
  for (const type of ['pointerup', 'keydown']) addEventListener(type, unlockAudio);
  addEventListener('gamepadconnected', async () => (await later())?.watchGamepads());
  startNavigation(showScreen);
  await engine;
  Reflect.set(window, 'snowstack', {
    Game,
    scores,
    get current() {
      catchUpOnce();
      return gameOnScreen();
    },
  });
  // After the first frame, so that precaching does not compete with the start.
  requestAnimationFrame(() => setTimeout(registerWorker, 50, () => Boolean(gameOnScreen())));
}
