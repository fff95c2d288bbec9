import { Game } from '#wasm';
import { ledger } from './family/ledger.js';
import { pinPeople } from './family/people.js';
import { settingsEvents } from './family/settings.js';
import { registerWorker } from './platform/app-state.js';
import { loadAudio } from './platform/audio.js';
import { startLanguage, t } from './platform/language.js';
import { startWasm } from './platform/wasm.js';
import { preloadScenery } from './play/effects.js';
import { foreground } from './play/foreground.js';
import { catchCrashes, hasCrashed } from './screens/crash.js';
import { showHome } from './screens/home/home.js';
import { menus, PACK_OF, preloadEnding, reportFailure } from './screens/packs.js';
import { needsEnding, showLastResult, showPlay } from './screens/play.js';
import { openStore, storeEvents, whenJournalMerged } from './storage/store.js';
import { appearance, applySettings, startAppearance } from './ui/appearance.js';
import { reopen, replace, startNavigation } from './ui/navigation.js';
import { warnOnce } from './ui/notices.js';
import { guardTouches } from './ui/touch-guards.js';
import { nameOf } from './ui/wording.js';

/** @type {Record<string, import('./ui/navigation.js').Screen>} */
const SCREENS = { '': showHome, play: showPlay, result: showLastResult };

/**
 * @param {string} name
 * @param {import('./ui/navigation.js').Visit} visit
 */
async function showScreen(name, visit) {
  if (hasCrashed()) return;
  if (Object.hasOwn(SCREENS, name)) return SCREENS[name](visit);
  const pack = await PACK_OF.get(name)?.().catch(reportFailure);
  if (visit.signal.aborted) return;
  if (pack) return pack[name](visit);
  // The address stays, so that a reload brings the screen that was asked for.
  return PACK_OF.has(name) ? showHome(visit) : replace('');
}

/** A link that is someone's first visit may need a pack. If it does not come, boot.js tries again. */
async function loadFirstScreen() {
  const load = PACK_OF.get(String(/[a-z]+/.exec(location.hash)));
  await load?.().catch((cause) => Promise.reject(Object.assign(new Error('no pack', { cause }), { isDownload: true })));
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
  foreground()?.screen?.loop.catchUp();
}

/** @param {Promise<void>} ready Storage can report before there are words to say it in. */
function reportStorage(ready) {
  /** @returns {[string, () => void]} */
  const backUp = () => [t('backup.save'), async () => (await menus())?.backUp()];
  for (const type of ['unsaved', 'damaged', 'newer']) {
    storeEvents.addEventListener(type, () =>
      ready.then(() => warnOnce(`storage.${type}`, type === 'unsaved' ? backUp() : undefined)),
    );
  }
}

/**
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<import('./platform/language.js').Words[string][]>} words
 */
export async function start(wasm, words) {
  const language = words.then((loaded) => startLanguage(document.documentElement.lang, loaded));
  reportStorage(language);
  await Promise.all([startWasm(wasm), openStore(ledger), language.then(loadFirstScreen)]);
  await startAppearance();

  whenJournalMerged().then(() => pinPeople(ledger));
  catchCrashes();
  guardTouches();
  settingsEvents.addEventListener('change', applySettings);
  storeEvents.addEventListener('change', applySettings);
  appearance.addEventListener('language', () => {
    if (!foreground()) reopen();
  });
  addEventListener('gamepadconnected', async () => (await menus())?.watchGamepads());
  startNavigation(showScreen);
  Reflect.set(window, 'snowstack', {
    Game,
    scores,
    get current() {
      catchUpOnce();
      return foreground()?.view.game ?? null;
    },
  });
  // After the first frame, so that none of it competes with the start.
  requestAnimationFrame(() => setTimeout(fetchTheRest, 50));
}

function fetchTheRest() {
  preloadScenery();
  loadAudio();
  if (needsEnding()) preloadEnding();
  registerWorker(() => Boolean(foreground()));
}
