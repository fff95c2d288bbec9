// Browsers drop the click of a tap that stops a fling, and of any second finger, and iOS answers some
// touches with its magnifier or an edge swipe. None of that may cost a player a press.

import { byId } from './dom.js';
import { TAP_REACH, watchTaps } from './double-tap.js';

/** A browser's own click comes within this time of the lift. */
const CLICK_DELAY_MS = 600;

/** @param {EventTarget | null} target */
const isOnField = (target) =>
  target instanceof Element && Boolean(target.closest('#play')) && !target.closest('#sheet, input, select');

export function guardTouches() {
  /** @type {Map<number, {control: HTMLElement, x: number, y: number, isOurs: boolean}>} */
  const presses = new Map();
  let clickedAt = -Infinity;

  /** @param {TouchEvent} event */
  function keepFromBrowser(event) {
    if (event.cancelable && isOnField(event.target)) event.preventDefault();
  }
  /** @param {TouchEvent} event */
  function begin({ changedTouches, touches }) {
    clickedAt = -Infinity;
    for (const { identifier, target, clientX: x, clientY: y } of changedTouches) {
      const control = /** @type {Element} */ (target).closest('button, a');
      // An entry can be stale: the lift of a finger whose button was removed is never heard.
      presses.delete(identifier);
      if (control instanceof HTMLElement && !control.closest('#pad'))
        presses.set(identifier, { control, x, y, isOurs: Boolean(control.closest('#play')) });
    }
    // On a scrolling page a lone finger is left to the browser, where a tap may be meant to stop the scroll.
    for (const press of touches.length > 1 ? presses.values() : []) press.isOurs = true;
  }
  /** @param {TouchEvent} event */
  function end(event) {
    for (const { identifier, clientX, clientY } of event.changedTouches) {
      const press = presses.get(identifier);
      presses.delete(identifier);
      if (!press?.isOurs || !press.control.isConnected || event.type !== 'touchend') continue;
      const { control, x, y } = press;
      const isStill = Math.hypot(clientX - x, clientY - y) <= TAP_REACH;
      if (!isStill && !(isOnField(control) && control.contains(document.elementFromPoint(clientX, clientY)))) continue;
      if (event.cancelable) event.preventDefault();
      else clickedAt = event.timeStamp;
      control.click();
    }
  }
  /** @param {MouseEvent} event */
  function dropSecondClick(event) {
    if (!event.isTrusted || event.timeStamp - clickedAt > CLICK_DELAY_MS) return;
    event.preventDefault();
    event.stopPropagation();
  }

  // Listeners that can cancel stay off the pages that scroll, which they would slow.
  for (const type of /** @type {const} */ (['touchstart', 'touchmove'])) {
    byId('play').addEventListener(type, keepFromBrowser, { passive: false });
  }
  addEventListener('touchstart', begin, { passive: true });
  addEventListener('touchend', end);
  addEventListener('touchcancel', end);
  addEventListener('click', dropSecondClick, true);
  watchTaps();
}
