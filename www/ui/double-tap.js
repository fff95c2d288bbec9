// The second tap of a double tap must not act on whatever the first one brought up. For a moment a small shield lies
// where the finger was, so a press anywhere else still counts at once. So does a drag on the field.

import { h } from './dom.js';

/** A second tap lands within this time of the first one's lift. */
const DOUBLE_TAP_MS = 350;
/** In CSS pixels. */
const SHIELD_WIDTH = 64;
/** A finger that has moved further than this, in CSS pixels, is not tapping. */
export const TAP_REACH = 12;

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

/**
 * It keeps its time, by which a flick is told from a drag.
 * @param {PointerEvent} event
 */
function copyOf({ type, pointerId, clientX, clientY, button, buttons, timeStamp }) {
  const copy = new PointerEvent(type, { bubbles: true, pointerId, clientX, clientY, button, buttons });
  return Object.defineProperty(copy, 'timeStamp', { value: timeStamp });
}

/**
 * Once a finger on the shield proves to be dragging, the field beneath gets its whole stroke.
 * @param {PointerEvent} landing
 */
function passOnDrag(landing) {
  const { pointerId, clientX: x, clientY: y } = landing;
  const beneath = document.elementsFromPoint(x, y).find((element) => element !== landing.target);
  if (!beneath?.closest('#play') || beneath.closest('#sheet, #pad, button, a')) return;
  const watching = new AbortController();
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerId !== pointerId) return;
    if (event.type !== 'pointermove') return watching.abort();
    if (Math.hypot(event.clientX - x, event.clientY - y) <= TAP_REACH) return;
    watching.abort();
    event.stopPropagation();
    if (!beneath.isConnected) return;
    beneath.setPointerCapture(pointerId);
    for (const missed of [landing, event]) beneath.dispatchEvent(copyOf(missed));
  };
  for (const type of /** @type {const} */ (['pointermove', 'pointerup', 'pointercancel'])) {
    addEventListener(type, follow, { capture: true, signal: watching.signal });
  }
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
  fresh.addEventListener('pointerdown', passOnDrag);
  // Nothing outside a modal dialog can lie over it.
  const topmost = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
  topmost.append(fresh);
  setTimeout(() => fresh.remove(), timeLeft);
  shield = fresh;
}
