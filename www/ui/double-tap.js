// The second tap of a double tap must not act on whatever the first one brought up. For a moment a small shield lies
// where the finger was, so a press anywhere else still counts at once.

import { h } from './dom.js';

/** A second tap lands within this time of the first one's lift. */
const DOUBLE_TAP_MS = 350;
/** In CSS pixels. */
const SHIELD_WIDTH = 64;

/** Where and when a button or a link was last let go. */
let lastTap = { x: 0, y: 0, time: -Infinity };
/** @type {HTMLElement | undefined} */
let shield;

export function watchTaps() {
  /** @param {PointerEvent} event */
  function note({ target, clientX: x, clientY: y }) {
    const control = target instanceof Element && target.closest('button, a');
    if (control && !control.closest('#pad')) lastTap = { x, y, time: performance.now() };
  }
  addEventListener('pointerup', note, true);
}

/** Call it whenever a screen, a sheet or a dialog comes or goes. */
export function shieldLastTap() {
  const timeLeft = lastTap.time + DOUBLE_TAP_MS - performance.now();
  if (timeLeft <= 0) return;
  shield?.remove();
  const fresh = h('div');
  Object.assign(fresh.style, {
    position: 'fixed',
    zIndex: 99,
    left: `${lastTap.x - SHIELD_WIDTH / 2}px`,
    top: `${lastTap.y - SHIELD_WIDTH / 2}px`,
    width: `${SHIELD_WIDTH}px`,
    height: `${SHIELD_WIDTH}px`,
  });
  // Or a finger that outstays the shield would click what lies beneath.
  fresh.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  // Nothing outside a modal dialog can lie over it.
  const topmost = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
  topmost.append(fresh);
  setTimeout(() => fresh.remove(), timeLeft);
  shield = fresh;
}
