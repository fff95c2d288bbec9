// Each player's settings.

import { MAX_START_LEVEL, TUNING } from '#facts';
import { lastLook } from './device.js';
import { ledger } from './ledger.js';
import { LISTED_MODES } from './modes.js';

/** What a tap does on the left and the right half of the screen. @type {Record<string, Action[]>} */
export const TAPS = {
  cw: ['rotate_cw', 'rotate_cw'],
  halves: ['rotate_ccw', 'rotate_cw'],
  ccw: ['rotate_ccw', 'rotate_ccw'],
};

const { tapLeft, tapRight, ...tuning } = TUNING;

export const DEFAULTS = {
  ...tuning,
  tap: String(Object.keys(TAPS).find((name) => TAPS[name].join() === [tapLeft, tapRight].join())),
  pad: false,
  hand: 'right',
  padSize: 60,
  padOpacity: 80,
  ghost: true,
  grid: true,
  theme: 'system',
  /** `auto` follows the date, in the hemisphere that the time zone suggests. */
  season: 'auto',
  look: 'plain',
  large: false,
  colourBlind: false,
  still: false,
  language: 'system',
  volume: 70,
  mute: false,
  music: false,
  musicVolume: 60,
  vibration: true,
  hints: false,
  livePace: false,
  level: 1,
  lastMode: 'marathon',
  /** The lesson was finished or declined. */
  lessonOffered: false,
  /** Has copied something from Safari for the installed app, and so presumably plays there. */
  carriedAcross: false,
  installDeclined: false,
  /** Has dragged, tapped and flicked. */
  taught: false,
  /** Has been told of the snow that rises in a duel. */
  taughtSnow: false,
  /** What is printed on keys that were bound by hand, as `code=label`, separated by spaces. */
  keyLabels: '',
  // Values of `event.code`, separated by spaces.
  key_left: 'ArrowLeft',
  key_right: 'ArrowRight',
  key_soft_drop: 'ArrowDown',
  key_hard_drop: 'Space',
  key_rotate_cw: 'ArrowUp KeyX',
  key_rotate_ccw: 'KeyZ',
  key_rotate_half: 'KeyA',
  key_hold: 'KeyC ShiftLeft ShiftRight',
  key_pause: 'KeyP Escape',
  key_undo: 'KeyU',
  key_hint: 'KeyH',
  key_restart: 'KeyR',
};

/** @typedef {typeof DEFAULTS} Settings */

/** Least, most and step. @type {Record<string, [number, number, number]>} */
export const RANGES = {
  drag: [50, 200, 10],
  flick: [50, 200, 10],
  repeatDelay: [3, 30, 1],
  // For these two, 0 is instant.
  repeatEvery: [0, 10, 1],
  softDropEvery: [0, 10, 1],
  padSize: [48, 84, 6],
  padOpacity: [30, 100, 10],
  volume: [0, 100, 10],
  musicVolume: [10, 100, 10],
  level: [1, MAX_START_LEVEL, 1],
};

/** @type {Record<string, string[]>} */
const CHOICES = {
  tap: Object.keys(TAPS),
  swipeUp: ['hold', 'hard_drop', 'none'],
  hand: ['right', 'left'],
  theme: ['system', 'dark', 'light'],
  season: ['auto', 'north', 'south', 'winter', 'spring', 'summer', 'autumn'],
  lastMode: LISTED_MODES.map(({ id }) => id),
};

/** Fires `change` when the settings in force may be different. */
export const settingsEvents = new EventTarget();

/**
 * @param {string} name
 * @param {any} value
 */
function isAllowed(name, value) {
  if (!Object.hasOwn(DEFAULTS, name)) return false;
  const [least, most] = RANGES[name] ?? [];
  const inRange = !RANGES[name] || (Number.isInteger(value) && value >= least && value <= most);
  return typeof value === typeof Reflect.get(DEFAULTS, name) && inRange && CHOICES[name]?.includes(value) !== false;
}

/**
 * @param {Record<string, unknown>} chosen
 * @param {string} code A value of `event.code`.
 */
function bindsKey(chosen, code) {
  const bindings = Object.keys(chosen).filter((name) => name.startsWith('key_'));
  return bindings.some((name) => String(chosen[name]).split(' ').includes(code));
}

/** @returns {Settings} */
function readSettings() {
  const entries = Object.entries({ language: lastLook().language, ...JSON.parse(ledger.core.settings() ?? '{}') });
  const chosen = Object.fromEntries(entries.filter(([name, value]) => isAllowed(name, value)));
  const defaults = { ...DEFAULTS };
  // Someone may have bound these keys to something else before they had a use of their own.
  for (const name of /** @type {const} */ (['key_restart', 'key_rotate_half'])) {
    if (bindsKey(chosen, DEFAULTS[name])) defaults[name] = '';
  }
  return { ...defaults, ...chosen };
}

let cache = { revision: -1, settings: DEFAULTS };

/** The current player's, with the default for anything missing or out of range. A language not chosen is the phone's. */
export function settings() {
  // Every sound asks, so they are read again only after a change.
  const revision = ledger.core.revision();
  if (revision !== cache.revision) cache = { revision, settings: readSettings() };
  return cache.settings;
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  if (Object.entries(changes).every(([name, value]) => Reflect.get(settings(), name) === value)) return;
  ledger.change((core) => core.changeSettings(changes));
  settingsEvents.dispatchEvent(new Event('change'));
}
