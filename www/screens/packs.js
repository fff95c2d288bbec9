// Screens that a first game does not need load on demand, in packs. A pack is a folder here, with a
// script of its name and a `style.css`, and a part of each language file.

import { isOutdated } from '../platform/app-state.js';
import { loadWords } from '../platform/language.js';
import { warnOnce } from '../ui/notices.js';

/**
 * @template {{prepare: () => Promise<unknown>}} Exports
 * @param {string} pack
 * @param {Promise<Exports>} script
 */
async function load(pack, script) {
  const [exports] = await Promise.all([script, loadWords(pack)]);
  await exports.prepare();
  return exports;
}

/** @returns {undefined} */
function reportFailure() {
  // Another tab has applied an update, which took this version's files with it.
  if (isOutdated()) location.reload();
  else warnOnce('fault.part');
}

const loadMenus = () => load('menus', import('./menus/menus.js'));

/** Nothing, after telling the player, if it cannot be loaded. */
export const menus = () => loadMenus().catch(reportFailure);

export const preloadMenus = () => loadMenus().catch(() => {});
