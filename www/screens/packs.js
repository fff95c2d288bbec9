// Screens that a first game does not need load on demand, in packs. A pack is a folder here, with a
// script of its name and a `style.css`, and a file of words in each language.

import { isOutdated } from '../platform/app-state.js';
import { loadWords } from '../platform/language.js';
import { warnOnce } from '../ui/notices.js';

/**
 * @template Exports
 * @param {string} pack
 * @param {Promise<Exports>} script
 */
const load = async (pack, script) => (await Promise.all([script, loadWords(pack)]))[0];

/** @returns {undefined} */
function reportFailure() {
  // Another tab has applied an update, which took this version's files with it.
  if (isOutdated()) location.reload();
  else warnOnce('fault.part');
}

/** @type {typeof import('./ending/ending.js') | undefined} */
let ending;

async function loadEnding() {
  ending ??= await load('ending', import('./ending/ending.js'));
  return ending;
}

/** The menus share the ending's forms and figures. */
export async function loadMenus() {
  const [pack] = await Promise.all([load('menus', import('./menus/menus.js')), loadEnding()]);
  await pack.prepare();
  return pack;
}

export const preloadEnding = () => loadEnding().catch(() => {});

/**
 * At once if the pack is here, as it nearly always is by the end of a game.
 * @param {(pack: NonNullable<typeof ending>) => void} use
 * @param {() => void} otherwise After the player has been told that it cannot be loaded.
 */
export async function withEnding(use, otherwise) {
  const pack = ending ?? (await loadEnding().catch(reportFailure));
  if (pack) use(pack);
  else otherwise();
}

/** Nothing, after telling the player, if it cannot be loaded. */
export const menus = () => loadMenus().catch(reportFailure);

export const preloadMenus = () => loadMenus().catch(() => {});
