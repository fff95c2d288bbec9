// A gamepad, by the standard layout. It has to be polled, so frames run only while one is connected.

import { figuresOf } from '#wasm';
import { back } from '../ui/navigation.js';
import { warnOnce } from '../ui/notices.js';
import { foreground } from './foreground.js';
import { isFrantic } from './sheet.js';

const [A, B, X, Y, LEFT_BUMPER, RIGHT_BUMPER, SELECT, START, UP, DOWN, LEFT, RIGHT] = [
  0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15,
];
const STICK_PUSH = 0.6;
/** A pad that has lain untouched this long can switch itself off without pausing a game for one. */
const IDLE_AFTER_MS = 60_000;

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

/** Each pad's buttons as of the last poll, by the browser's index for it. @type {Map<number, number[]>} */
let held = new Map();
/** When each pad last had a button down. @type {Map<number, number>} */
const usedAt = new Map();
/** The pad of each of two people. Once a duel has begun, it keeps its seat for as long as it is connected. @type {(number | undefined)[]} */
const seats = [undefined, undefined];

/**
 * Two pads sit down in order. One alone takes the second seat if it can, which leaves the keyboard to the first player.
 * @param {number[]} pads
 * @param {import('./run.js').Run} run
 */
function seatNewcomers(pads, run) {
  if (pads.every((pad) => seats.includes(pad))) return;
  // A browser lists each pad only once it is pressed, so the first may have sat down as if alone.
  const hasBegun = run.phase === 'playing' || figuresOf(run.game).ticks > 0;
  if (!hasBegun) seats.fill(undefined);
  const standing = pads.filter((pad) => !seats.includes(pad));
  for (const side of standing.length > 1 ? [0, 1] : [1, 0]) seats[side] ??= standing.shift();
}

/**
 * @param {number} button
 * @param {boolean} down
 * @param {number} side
 * @param {Set<number>} pressed All of that side's buttons.
 */
function onButton(button, down, side, pressed) {
  const run = foreground()?.run;
  // A release counts in any phase, or the direction would still be held after a pause.
  if (run && (run.isRunning || !down)) {
    const command = (run.mode.steered ? STEERING : BLOCKS)[button];
    // A thumb that rolls off Left or Right brushes Up.
    const isBrush = command === 'hard_drop' && button === UP && down && (pressed.has(LEFT) || pressed.has(RIGHT));
    if (command && !isBrush) run.command(command, down, performance.now(), side);
  } else if (down && !isFrantic()) {
    inMenu(button);
  }
}

/** @param {Gamepad[]} pads */
function follow(pads) {
  const before = held;
  held = new Map(pads.map((pad) => [pad.index, pressedOn(pad)]));
  const run = foreground()?.run;
  const isShared = run?.seats.length === 2;
  const now = performance.now();
  for (const [pad, buttons] of held) if (buttons.length) usedAt.set(pad, now);
  if (isShared) seatNewcomers([...held.keys()], run);

  // One player's pads count as one, since a browser may list the same pad twice.
  const sides = isShared ? seats.map((pad) => (pad === undefined ? [] : [pad])) : [[...before.keys(), ...held.keys()]];
  for (const [side, own] of sides.entries()) {
    const [was, is] = [before, held].map((poll) => new Set(own.flatMap((pad) => poll.get(pad) ?? [])));
    for (const button of was) if (!is.has(button)) onButton(button, false, side, is);
    for (const button of is) if (!was.has(button)) onButton(button, true, side, is);
  }

  for (const pad of before.keys()) {
    if (held.has(pad)) continue;
    const side = seats.indexOf(pad);
    const wasInUse = isShared ? side >= 0 : now - (usedAt.get(pad) ?? -Infinity) < IDLE_AFTER_MS;
    if (wasInUse && run?.isRunning) run.pause();
    if (side >= 0) seats[side] = undefined;
    usedAt.delete(pad);
  }
}

let polling = false;

export function watchGamepads() {
  function poll() {
    const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
    // The browser gives an empty mapping where it cannot tell which button is which.
    const unknown = pads.filter(({ mapping }) => mapping === '');
    if (unknown.some(({ buttons }) => buttons.some(({ pressed }) => pressed))) warnOnce('fault.gamepad');
    follow(pads.filter(({ mapping }) => mapping !== ''));
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }
  if (!polling) poll();
}
