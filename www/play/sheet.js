// The card that lies over a game which is not running.

import { byId, fill, h } from '../ui/dom.js';

/** Taps are ignored for this long after a game ends, and for as long as they keep coming. */
const FRANTIC_MS = 700;
const STILL_FRANTIC_MS = 450;

/** @param {boolean} covered */
function cover(covered) {
  byId('sheet').hidden = !covered;
  for (const id of ['room', 'dock', 'pad']) byId(id).inert = covered;
}

/** The card takes the focus itself, so that a stray Space presses nothing. @param {string} title @param {import('../ui/page.js').Content} content */
export function showSheet(title, ...content) {
  const card = h(
    'div',
    { class: 'card', role: 'dialog', 'aria-label': title, tabindex: -1 },
    h('h2', {}, title),
    ...content,
  );
  fill(byId('sheet'), card);
  cover(true);
  card.focus();
  return card;
}

export function hideSheet() {
  fill(byId('sheet'));
  cover(false);
}

/** Keeps taps that were meant for the game from pressing the card's buttons. @param {HTMLElement} card */
export function ignoreFranticTaps(card) {
  const calm = new AbortController();
  let until = 0;
  let timer = 0;
  const holdOff = (/** @type {number} */ time) => {
    until = Math.max(until, performance.now() + time);
    clearTimeout(timer);
    timer = setTimeout(() => {
      card.classList.remove('guarded');
      calm.abort();
    }, until - performance.now());
  };
  card.classList.add('guarded');
  holdOff(FRANTIC_MS);
  addEventListener('pointerdown', () => holdOff(STILL_FRANTIC_MS), { signal: calm.signal });
}
