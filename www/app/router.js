// Which screen a route names.

import { showLastResult, showPlay } from '../features/solo/solo.js';
import { showHome } from '../features/today/home.js';
import { hasCrashed } from '../game/crash.js';
import { currentRoute, replace } from '../ui/navigation.js';
import { warnOnce } from '../ui/notices.js';

/** @type {Record<string, import('../ui/navigation.js').Screen>} */
const screens = { '': showHome, play: showPlay, result: showLastResult };

/** @param {string} name */
const isLoaded = (name) => Object.hasOwn(screens, name);

export async function loadOtherScreens() {
  Object.assign(screens, await import('./screens.js'));
}

/** A first visit may come by a link to any screen. If that does not arrive, boot.js tries again. */
export async function loadFirstScreen() {
  try {
    if (!isLoaded(currentRoute().name)) await loadOtherScreens();
  } catch (cause) {
    throw Object.assign(new Error('the first screen did not load', { cause }), { name: 'DownloadError' });
  }
}

/**
 * @param {string} name
 * @param {import('../ui/navigation.js').Visit} visit
 */
export async function showScreen(name, visit) {
  if (hasCrashed()) return;
  try {
    if (!isLoaded(name)) await loadOtherScreens();
  } catch {
    if (visit.signal.aborted) return;
    warnOnce('fault.part');
    // The address stays, so that a reload brings the screen that was asked for.
    return showHome(visit);
  }
  if (visit.signal.aborted) return;
  return isLoaded(name) ? screens[name](visit) : replace('');
}
