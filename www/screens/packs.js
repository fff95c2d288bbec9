// Screens that a first game does not need load on demand, in packs. A pack is a folder here, with a
// script of its name that exports its `KEYS`, a `style.css`, and a file of words in each language.

import { isOutdated } from '../platform/app-state.js';
import { loadWords } from '../platform/language.js';
import { loadSecondWasm } from '../platform/wasm.js';
import { warnOnce } from '../ui/notices.js';

/**
 * @template {{KEYS: string}} Exports
 * @param {string} pack
 * @param {Promise<Exports>} script
 */
async function load(pack, script) {
  // A script that fails must not hold up a change of language.
  const keys = script.then(
    ({ KEYS }) => KEYS,
    () => '',
  );
  return (await Promise.all([script, loadWords(pack, keys)]))[0];
}

/** @returns {undefined} */
export function reportFailure() {
  // Another tab has applied an update, which took this version's files with it.
  if (isOutdated()) location.reload();
  else warnOnce('fault.part');
}

/** @type {typeof import('./ending/ending.js') | undefined} */
let loadedEnding;

async function loadEnding() {
  loadedEnding ??= await loadWith('ending', import('./ending/ending.js'), loadSecondWasm());
  return loadedEnding;
}

/** The menus share the ending's forms and figures. */
export async function loadMenus() {
  const [pack] = await Promise.all([load('menus', import('./menus/menus.js')), loadEnding()]);
  await pack.prepare();
  return pack;
}

/**
 * @template {{KEYS: string}} Exports
 * @param {string} pack
 * @param {Promise<Exports>} script
 * @param {Promise<unknown>} needed Packs whose words and styles it uses too.
 */
const loadWith = async (pack, script, needed) => (await Promise.all([load(pack, script), needed]))[0];

const loadChallenge = () => loadWith('challenge', import('./challenge/challenge.js'), loadEnding());
const loadJourney = () => loadWith('journey', import('./journey/journey.js'), loadChallenge());
const loadEditor = () => loadWith('editor', import('./editor/editor.js'), Promise.all([loadChallenge(), loadMenus()]));

const loadDuel = () => loadWith('duel', import('./duel/duel.js'), loadMenus());

const MENUS = 'cup gift give help import lesson player practice review scores settings share watch'.split(' ');

/**
 * By route: what loads the pack that exports a screen of that name.
 * @type {Map<string, () => Promise<Record<string, any>>>}
 */
export const PACK_OF = new Map([
  ...MENUS.map((route) => /** @type {[string, () => Promise<any>]} */ ([route, loadMenus])),
  ['duel', loadDuel],
  ['meet', loadDuel],
  ['today', loadChallenge],
  ['journey', loadJourney],
  ['puzzle', loadEditor],
]);

export const endingIfLoaded = () => loadedEnding;
export const preloadEnding = () => loadEnding().catch(() => {});

/**
 * At once if the pack is here, as it nearly always is by the end of a game.
 * @param {(pack: NonNullable<typeof loadedEnding>) => void} use
 * @param {() => void} otherwise After the player has been told that it cannot be loaded.
 */
export async function withEnding(use, otherwise) {
  const pack = loadedEnding ?? (await ending());
  if (pack) use(pack);
  else otherwise();
}

/** Nothing, after telling the player, if it cannot be loaded. */
export const menus = () => loadMenus().catch(reportFailure);
export const ending = () => loadEnding().catch(reportFailure);

export const preloadMenus = () => loadMenus().catch(() => {});
