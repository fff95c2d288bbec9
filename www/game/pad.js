// The optional on-screen buttons.

import { settings } from '../family/settings.js';
import { t } from '../platform/language.js';
import { byId, fill, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/** @typedef {Exclude<Action, 'sonic_drop' | 'undo'>} PadAction */

/** A touch this many pixels from a button still presses it. */
const REACH = 14;
/** A finger can slide among these. The others need a touch of their own. */
const DIRECTIONS = ['left', 'right', 'up', 'down', 'soft_drop'];

/**
 * @param {import('../family/modes.js').Mode} mode
 * @returns {PadAction[][]} Actions by thumb, for the right-handed.
 */
function clusters(mode) {
  if (mode.steered) return [['up', 'left', 'down', 'right']];
  return [
    ['left', 'right', 'soft_drop'],
    mode.hold ? ['rotate_ccw', 'rotate_cw', 'hold', 'hard_drop'] : ['rotate_ccw', 'rotate_cw', 'hard_drop'],
  ];
}

/**
 * @param {HTMLElement} element
 * @param {import('../family/modes.js').Mode} mode
 */
export function drawPad(element, mode) {
  const { hand, padSize, padOpacity } = settings();
  element.className = `pad ${hand}-handed${mode.steered ? ' steering' : ''}`;
  element.style.cssText = `--size:${padSize}px;--opacity:${padOpacity}%`;
  const padButton = (/** @type {PadAction} */ name) =>
    h('button', { name, 'aria-label': t(`action.${name}`) }, icon(name));
  fill(
    element,
    clusters(mode).map((actions) => h('div', {}, actions.map(padButton))),
  );
}

/**
 * @param {import('../family/modes.js').Mode} mode
 * @param {(action: string, down: boolean, time: number) => void} send
 * @param {AbortSignal} signal
 * @returns {(event: PointerEvent) => boolean} Offer it each touch as it lands: true if a button took it.
 */
export function showPad(mode, send, signal) {
  if (!settings().pad) return () => false;
  const element = byId('pad');
  drawPad(element, mode);
  byId('play').style.setProperty('--size', `${settings().padSize}px`);
  for (const button of element.querySelectorAll('button')) {
    // Fingers are handled below. A click without a count comes from a key or a screen reader.
    button.onclick = (event) => {
      if (event.detail === 0 && !Reflect.get(event, 'pointerType'))
        for (const down of [true, false]) send(button.name, down, event.timeStamp);
    };
  }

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
