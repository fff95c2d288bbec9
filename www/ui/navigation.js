// Moves between screens through the fragment, so that the browser's Back button works.

import { closeDialogs } from './dialog.js';
import { withdrawOffer } from './notices.js';
import { markPlace } from './place.js';

/**
 * @typedef {object} Visit
 * @property {string} value What follows the route's `=`.
 * @property {URLSearchParams} query
 * @property {any} intent What the screen that sent us here wants. A reload or Back has none.
 * @property {any} kept What this screen gave to `keepForReturn`. A reload has none.
 * @property {boolean} returning Reached by Back or Forward.
 * @property {AbortSignal} signal Aborted on leaving.
 */

/** @typedef {(visit: Visit) => void | Promise<void>} Screen */

/** @type {(name: string, visit: Visit) => void | Promise<void>} */
let show = () => {};
let leaving = new AbortController();
/** How many of the app's screens lie behind this one in the history. */
let depth = 0;
let shownHash = '';
/** The address at the last arrival. */
let arrivedHash = location.hash;
/** By depth. @type {unknown[]} */
const kept = [];
/** By depth: each puts the scroll and the focus back where they were left. @type {(() => void)[]} */
const places = [];
/** Set while the history winds back to its first entry. */
let homeTimer = 0;
/** What Back does in place of leaving this screen. @type {(() => void) | undefined} */
let onBack;

/** Which way the history has just moved: 1 onwards, -1 back, or 0 once a screen has been shown. */
let direction = 0;

/** For the screen that is about to be shown. */
export function takeDirection() {
  const taken = direction;
  direction = 0;
  return taken;
}

export function currentRoute() {
  // A chat app may have percent-encoded the `=` of a link.
  const [, name, value, query] = /** @type {string[]} */ (/^#?([a-z]*)(?:=|%3D)?([^&]*)(.*)/i.exec(location.hash));
  return { name, value, query: new URLSearchParams(query) };
}

/** @param {unknown} [intent] */
async function arrive(intent, returning = false) {
  if (location.hash !== arrivedHash) direction = returning || !location.hash ? -1 : 1;
  shownHash = location.hash;
  arrivedHash = shownHash;
  onBack = undefined;
  withdrawOffer();
  leaving.abort();
  leaving = new AbortController();
  closeDialogs();
  const { name, value, query } = currentRoute();
  const { signal } = leaving;
  await show(name, { value, query, intent, kept: kept[depth], returning, signal });
  if (returning && !signal.aborted) places[depth]?.();
}

/** @param {typeof show} showScreen */
export function startNavigation(showScreen) {
  show = showScreen;
  depth = history.state?.depth ?? 0;
  history.replaceState({ depth }, '');
  history.scrollRestoration = 'manual';
  addEventListener('hashchange', () => {
    const returning = Boolean(history.state);
    if (returning && location.hash === shownHash) return;
    if (!returning) places[depth] = markPlace();
    depth = history.state?.depth ?? depth + 1;
    if (!returning) kept.length = depth;
    history.replaceState({ depth }, '');
    arrive(undefined, returning);
  });
  // A replaced screen can leave two entries alike, and a step between those fires no `hashchange`.
  addEventListener('popstate', ({ state }) => {
    if (homeTimer) return reachHome();
    if (!state || location.hash !== shownHash) return;
    const wentBack = state.depth < depth;
    depth = state.depth;
    // Adding the entry again, with no touch since Back, would have Chrome skip all of the app's at the next Back.
    if (wentBack && onBack) history.forward();
    else if (onBack) onBack();
    else if (wentBack && (depth > 0 || shownHash)) back();
  });
  arrive();
}

/**
 * Holds something that is in no store, for when Back returns to this screen.
 * @param {unknown} value
 */
export function keepForReturn(value) {
  kept[depth] = value;
}

/**
 * Changes the address without leaving the screen.
 * @param {string} route Without the `#`.
 */
export function relabel(route) {
  history.replaceState({ depth }, '', route ? `#${route}` : location.pathname + location.search);
  shownHash = location.hash;
}

/**
 * @param {string} route
 * @param {unknown} [intent]
 */
export function replace(route, intent) {
  kept.length = depth;
  relabel(route);
  arrive(intent);
}

/**
 * @param {string} route
 * @param {unknown} [intent]
 */
export function go(route, intent) {
  places[depth] = markPlace();
  history.pushState({ depth: ++depth }, '');
  replace(route, intent);
}

/**
 * Gives this screen a second entry in the history, for `catchBack`. Until then Back passes through it.
 * Call it inside a tap: WebKit's Back skips an entry that was pushed long after one, and the entry beneath it too.
 */
export function prepareToCatchBack() {
  if (!history.state?.isGuard) history.pushState({ depth: ++depth, isGuard: true }, '');
}

/**
 * For a screen that cannot be returned to. If no tap has prepared for it, it holds from the next one.
 * @param {() => void} instead
 */
export function catchBack(instead) {
  onBack = instead;
  if (history.state?.isGuard) return;
  addEventListener('click', prepareToCatchBack, { capture: true, once: true, signal: leaving.signal });
}

/** Back, from a screen that catches it. */
export function insistOnBack() {
  onBack = undefined;
  back();
}

function reachHome() {
  clearTimeout(homeTimer);
  homeTimer = 0;
  depth = history.state?.depth ?? 0;
  replace('');
}

/** Home is the first entry of the history, so that Back from there leaves the app. */
export function goHome() {
  if (!depth) return replace('');
  if (homeTimer) return;
  // A browser keeps only so many entries, and does nothing if asked for one that it has dropped.
  homeTimer = setTimeout(reachHome, 1000);
  history.go(-depth);
}

/** Shows the same screen afresh. */
export const reopen = () => arrive();

/** Home, if the visit began on this screen. */
export const back = () => (depth > 0 ? history.back() : replace(''));

export const leaveScreen = () => leaving.abort();
