// A gamepad, by the standard layout. It has to be polled, so frames run only while one is connected.

import { back } from '../ui/navigation.js';
import { warnOnce } from '../ui/notices.js';
import { foreground } from './foreground.js';
import { isFrantic } from './sheet.js';

const [A, B, X, Y, LEFT_BUMPER, RIGHT_BUMPER, SELECT, START, UP, DOWN, LEFT, RIGHT] = [
  0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15,
];
const STICK_PUSH = 0.6;

/** @type {Record<number, string>} */
const STEERING = { [UP]: 'up', [DOWN]: 'down', [LEFT]: 'left', [RIGHT]: 'right', [START]: 'pause' };
/** @type {Record<number, string>} */
const BLOCKS = {
  ...STEERING,
  [UP]: 'hard_drop',
  [DOWN]: 'soft_drop',
  [A]: 'rotate_cw',
  [B]: 'rotate_ccw',
  [X]: 'hard_drop',
  [Y]: 'hint',
  [LEFT_BUMPER]: 'hold',
  [RIGHT_BUMPER]: 'hold',
  [SELECT]: 'undo',
};

/**
 * @param {Gamepad} pad
 * @returns {number[]}
 */
function pressedOn({ buttons, axes: [x, y] }) {
  const stick = [x < -STICK_PUSH && LEFT, x > STICK_PUSH && RIGHT, y > STICK_PUSH && DOWN];
  // In Blocks a stick that strays upward must not drop the piece.
  const run = foreground()?.run;
  if (y < -STICK_PUSH && (!run?.isRunning || run.mode.steered)) stick.push(UP);
  return [
    ...buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])),
    ...stick.flatMap((button) => button || []),
  ];
}

/** @param {number} step */
function moveFocus(step) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const all = /** @type {HTMLElement[]} */ ([
    ...scope.querySelectorAll('a[href], button:enabled, input, select, summary'),
  ]);
  const controls = all.filter((control) => control.offsetParent && !control.closest('[inert]'));
  const index = controls.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  document.documentElement.classList.add('gamepad');
  controls.at((index < 0 ? Math.min(step, 0) : index + step) % controls.length)?.focus();
}

/**
 * Left and right change a slider or a choice.
 * @param {number} step
 * @returns {boolean}
 */
function adjustFocused(step) {
  const control = document.activeElement;
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = Math.max(0, Math.min(control.length - 1, control.selectedIndex + step));
  else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
  return true;
}

/** @param {number} button */
function inMenu(button) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const dialog = document.querySelector('dialog');
  const step = button === UP || button === LEFT ? -1 : 1;
  if (button === UP || button === DOWN || ((button === LEFT || button === RIGHT) && !adjustFocused(step)))
    moveFocus(step);
  else if (button === A && focused.matches('a, button, input, summary')) focused.click();
  else if (button === START || (button === A && !foreground()?.run))
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  else if (button === B && dialog) dialog.close();
  else if (button === B && !foreground()?.run) back();
}

/** Each side's buttons, as of this poll. @type {Set<number>[]} */
let held = [];

/**
 * @param {number} button
 * @param {boolean} down
 * @param {number} pad
 */
function onButton(button, down, pad) {
  const run = foreground()?.run;
  // A release counts in any phase, or the direction would still be held after a pause.
  if (run && (run.isRunning || !down)) {
    const command = (run.mode.steered ? STEERING : BLOCKS)[button];
    // A thumb that rolls off Left or Right brushes Up.
    const isBrush = command === 'hard_drop' && button === UP && down && (held[pad].has(LEFT) || held[pad].has(RIGHT));
    if (command && !isBrush) run.command(command, down, performance.now(), run.seats.length > 1 ? pad : 0);
  } else if (down && !isFrantic()) {
    inMenu(button);
  }
}

let polling = false;

export function watchGamepads() {
  function poll() {
    const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
    // The browser gives an empty mapping where it cannot tell which button is which.
    const [known, unknown] = [
      pads.filter(({ mapping }) => mapping !== ''),
      pads.filter(({ mapping }) => mapping === ''),
    ];
    if (unknown.some(({ buttons }) => buttons.some(({ pressed }) => pressed))) warnOnce('fault.gamepad');
    const before = held;
    // One player's pads count as one, since a browser may list the same pad twice. A lone pad is the second player's.
    const isShared = known.length > 1 && foreground()?.run?.seats.length === 2;
    held = (isShared ? known.map(pressedOn) : [[], known.flatMap(pressedOn)]).map((buttons) => new Set(buttons));
    for (const [pad, buttons] of before.entries())
      for (const button of buttons) if (!held[pad]?.has(button)) onButton(button, false, pad);
    for (const [pad, buttons] of held.entries())
      for (const button of buttons) if (!before[pad]?.has(button)) onButton(button, true, pad);
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }
  if (!polling) poll();
}
