// The optional on-screen buttons.

import { settings } from '../family/settings.js';
import { t } from '../platform/language.js';
import { button, byId, fill, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/** A touch this many pixels from a button still presses it. */
const REACH = 14;
/** A finger can slide among these. The others need a touch of their own. */
const DIRECTIONS = ['left', 'right', 'up', 'down', 'soft_drop'];

/**
 * @param {import('../family/modes.js').Mode} mode
 * @returns {string[][]} Actions by thumb, for the right-handed.
 */
function clusters(mode) {
  if (mode.steered) return [['up', 'left', 'down', 'right']];
  return [
    ['left', 'right', 'soft_drop'],
    ['rotate_ccw', 'rotate_cw', ...(mode.hold ? ['hold'] : []), 'hard_drop'],
  ];
}

/**
 * @param {import('../family/modes.js').Mode} mode
 * @param {(action: string, down: boolean, time: number) => void} send
 * @param {AbortSignal} signal
 * @returns {(event: PointerEvent) => boolean} Offer it each touch as it lands: true if a button took it.
 */
export function showPad(mode, send, signal) {
  const { pad, hand, padSize, padOpacity } = settings();
  if (!pad) return () => false;
  const element = byId('pad');
  element.className = `${hand}-handed${mode.steered ? ' steering' : ''}`;
  element.style.setProperty('--size', `${padSize}px`);
  element.style.opacity = `${padOpacity}%`;

  /** @param {string} action */
  function padButton(action) {
    // Fingers are handled below. A click without a count comes from a key or a screen reader.
    const click = (/** @type {MouseEvent} */ event) => {
      if (event.detail === 0 && !Reflect.get(event, 'pointerType'))
        for (const down of [true, false]) send(action, down, event.timeStamp);
    };
    return button(icon(action), click, { name: action, 'aria-label': t(`action.${action}`) });
  }
  fill(
    element,
    clusters(mode).map((actions) => h('div', {}, actions.map(padButton))),
  );

  /** @type {Map<number, HTMLButtonElement>} */
  const held = new Map();
  /** @param {PointerEvent} event */
  function release(event) {
    const pressed = held.get(event.pointerId);
    if (!pressed) return;
    held.delete(event.pointerId);
    pressed.classList.remove('held');
    send(pressed.name, false, event.timeStamp);
  }
  /**
   * @param {PointerEvent} event
   * @param {HTMLButtonElement} pressed
   */
  function press(event, pressed) {
    held.set(event.pointerId, pressed);
    pressed.classList.add('held');
    send(pressed.name, true, event.timeStamp);
  }
  /** @param {PointerEvent} event */
  function nearest({ clientX: x, clientY: y }) {
    const distances = [...element.querySelectorAll('button')].map((candidate) => {
      const { left, right, top, bottom } = candidate.getBoundingClientRect();
      return { candidate, distance: Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) };
    });
    return distances.sort((a, b) => a.distance - b.distance)[0];
  }
  /** @param {PointerEvent} event */
  function slide(event) {
    const pressed = held.get(event.pointerId);
    if (!pressed || !DIRECTIONS.includes(pressed.name)) return;
    const { candidate, distance } = nearest(event);
    if (distance > 0 || candidate === pressed) return;
    release(event);
    if (DIRECTIONS.includes(candidate.name)) press(event, candidate);
  }
  addEventListener('pointermove', slide, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });

  return (event) => {
    const { candidate, distance } = nearest(event);
    if (distance <= REACH) press(event, candidate);
    return distance <= REACH;
  };
}
