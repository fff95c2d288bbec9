// The card that lies over a game which is not running.

import { playSound } from '../audio/speaker.js';
import { byId, fill, h } from '../ui/dom.js';
import { shieldLastTap } from '../ui/double-tap.js';
import { announce } from '../ui/notices.js';
import { celebrate } from './scenery/confetti.js';

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {import('../ui/page.js').Content} content
 * @property {keyof typeof SOUNDS} [mood] Of an ending: what is heard, and whether there is confetti.
 * @property {string} [spoken] What a screen reader says of an ending.
 */

const SOUNDS = /** @type {const} */ ({ glad: 'record', content: 'pass', sad: 'over' });

/** After a game ends, presses are ignored for this long, and a little longer if they keep coming. */
const FRANTIC_MS = 700;
const STILL_FRANTIC_MS = 450;
const MOST_FRANTIC_MS = 1600;

/** The game ended at this time, and presses count again from that one. */
let guard = { from: -Infinity, until: -Infinity, timer: 0 };

/** @param {boolean} covered */
function cover(covered) {
  if (covered || !byId('sheet').hidden) shieldLastTap();
  byId('sheet').hidden = !covered;
  for (const id of ['room', 'dock', 'pad']) byId(id).inert = covered;
}

/**
 * The card takes the focus itself, so that a stray Space presses nothing.
 * @param {Sheet} sheet
 */
export function showSheet({ title, content }) {
  const card = h(
    'div',
    { class: 'card', role: 'dialog', 'aria-label': title, tabindex: -1 },
    h('h2', {}, title),
    ...content,
  );
  fill(byId('sheet'), card);
  cover(true);
  card.focus();
}

/**
 * For the sheet of a game that has only just ended.
 * @param {Sheet} sheet
 */
export function markEnding({ mood, spoken }) {
  guardSheet();
  if (spoken) announce(spoken);
  if (mood) playSound(SOUNDS[mood]);
  if (mood === 'glad') celebrate(byId('sheet'));
}

export function hideSheet() {
  dropGuard();
  fill(byId('sheet'));
  cover(false);
}

/** @param {number} until */
function guardUntil(until) {
  clearTimeout(guard.timer);
  guard.until = Math.min(Math.max(guard.until, until), guard.from + MOST_FRANTIC_MS);
  guard.timer = setTimeout(dropGuard, guard.until - performance.now());
}

function dropGuard() {
  clearTimeout(guard.timer);
  guard.until = -Infinity;
  byId('sheet').classList.remove('guarded');
  removeEventListener('pointerdown', isFrantic);
}

/** Keeps presses that were meant for the game from working the sheet. */
export function guardSheet() {
  guard = { ...guard, from: performance.now() };
  guardUntil(guard.from + FRANTIC_MS);
  byId('sheet').classList.add('guarded');
  addEventListener('pointerdown', isFrantic);
}

/** Asked of each press, by finger or gamepad. One that is frantic prolongs the guard. */
export function isFrantic() {
  const now = performance.now();
  if (now >= guard.until) return false;
  guardUntil(now + STILL_FRANTIC_MS);
  return true;
}
