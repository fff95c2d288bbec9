// Dresses the page for a season and a look, and notes them for the next visit's first paint.

import { chooseSeason } from './season.js';

/**
 * Only what differs from the usual.
 * @typedef {{season?: string, look?: string, large?: boolean}} Dress
 */

/** A copy of the player's settings, so losing it loses nothing. */
const KEY = 'snowstack:dress';

/** @param {Dress} dress */
export function wear({ season, look, large = false }) {
  const { classList, dataset } = document.documentElement;
  classList.toggle('large', large);
  if (large) delete dataset.season;
  else dataset.season = chooseSeason(season);
  if (look) dataset.look = look;
  else delete dataset.look;
}

/** Gives the browser's own bar the colour of the sky. */
export function tintBrowserBar() {
  const sky = getComputedStyle(document.documentElement).getPropertyValue('--sky').trim();
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', sky);
}

/** @returns {Dress} */
export function lastDress() {
  try {
    return JSON.parse(localStorage.getItem(KEY) || '') || {};
  } catch {
    return {};
  }
}

/** @param {Dress} dress */
export function noteDress(dress) {
  const text = JSON.stringify(dress);
  if (text === JSON.stringify(lastDress())) return;
  try {
    localStorage.setItem(KEY, text);
  } catch {
    // The next visit takes its dress from the settings, a moment later.
  }
}
