// Takes keys to the seats of a run.

import { isOnControl, isShortcut } from '../ui/dom.js';
import { commandOf } from './keys.js';
import { guardRestart } from './restart.js';
import { isFrantic } from './sheet.js';

/** @typedef {import('./run.js').Run<any>} Run */
/** @typedef {{command?: string, side?: number}} Meaning */

const SHARED_ACTIONS = ['left', 'right', 'rotate_cw', 'soft_drop', 'hard_drop', 'hold'];
/** Each side's, in that order. They are fixed, since one person's own keys would leave no room for the other's. */
const SHARED_KEYS = [
  ['KeyA', 'KeyD', 'KeyW', 'KeyS', 'Space', 'ShiftLeft'],
  ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'ShiftRight'],
];

/**
 * @param {KeyboardEvent} event
 * @param {Run} run
 * @returns {Meaning}
 */
const meaningForOne = ({ key, code }, { mode }) => ({
  command: key === 'Enter' ? 'enter' : commandOf(code, mode.steered),
});

/**
 * @param {KeyboardEvent} event
 * @param {Run} run
 * @returns {Meaning}
 */
function meaningForTwo(event, run) {
  const side = SHARED_KEYS.findIndex((keys) => keys.includes(event.code));
  if (side >= 0 && (run.isRunning || event.type === 'keyup')) {
    return { command: SHARED_ACTIONS[SHARED_KEYS[side].indexOf(event.code)], side };
  }
  const { command } = meaningForOne(event, run);
  if (run.isRunning) return command === 'pause' ? { command } : {};
  // The restart key lies beside the first player's, so it only starts the next game. Enter is the second player's drop.
  const goesOn = command === 'enter' || command === (run.phase === 'over' ? 'restart' : 'pause');
  return goesOn && event.type === 'keydown' && !isFrantic() ? { command } : {};
}

/**
 * @param {Run} run
 * @param {{surface?: HTMLElement, restart?: unknown}} activity
 */
export function followKeyboard(run, { surface, restart }) {
  const meaningOf = run.seats.length > 1 ? meaningForTwo : meaningForOne;
  const onPress = restart ? guardRestart(run) : undefined;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target, code, timeStamp } = event;
    const down = event.type === 'keydown';
    const isTyping = target instanceof Element && target !== surface && target.closest('input, select, dialog');
    if (down && (isShortcut(event) || isTyping)) return;
    const { command, side = 0 } = meaningOf(event, run);
    const pressesControl = isOnControl(event) && (command === 'enter' || (code === 'Space' && run.phase !== 'playing'));
    if (!command || pressesControl) return;
    // Arrows may scroll a tall sheet.
    if (run.isRunning || !code.startsWith('Arrow')) event.preventDefault();
    onPress?.(event, command === 'restart');
    if (command === 'restart') return;
    if (event.repeat) run.seats[side].adoptHeld(command, timeStamp);
    else if (command !== 'enter') run.command(command, down, timeStamp, side);
    else if (down) run.proceed();
  }
  addEventListener('keydown', onKey, { signal: run.signal });
  addEventListener('keyup', onKey, { signal: run.signal });
}
