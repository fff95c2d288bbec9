import { settings } from '../family/settings.js';

/** What keys can be bound to. Each has a setting, such as `key_left`. */
export const COMMANDS = /** @type {const} */ ([
  'left',
  'right',
  'soft_drop',
  'hard_drop',
  'rotate_cw',
  'rotate_ccw',
  'rotate_half',
  'hold',
  'pause',
  'undo',
  'hint',
  'restart',
]);

/** @typedef {(typeof COMMANDS)[number]} Command */

let wasKeyPressed = false;

/** @param {KeyboardEvent} event */
function noteKey({ code, target }) {
  // A keyboard on the screen sends keys too, but only to a text box.
  const isTyping = target instanceof Element && target.matches('textarea, input[type=text]');
  if (code && !code.startsWith('Audio') && !isTyping) wasKeyPressed = true;
}

export const watchForKeyboard = () => addEventListener('keydown', noteKey, { capture: true });

/** Until a key is pressed it is a guess: where there is a mouse, there are keys. */
export const hasKeyboard = () => wasKeyPressed || matchMedia('(any-pointer: fine) and (any-hover: hover)').matches;

/** In Snake, each key keeps the direction that it has in Blocks. @type {Record<string, string>} */
const STEERING = { rotate_cw: 'up', soft_drop: 'down', hard_drop: 'pause' };

/**
 * @param {string} command
 * @returns {string[]}
 */
export const keysOf = (command) => Reflect.get(settings(), `key_${command}`).split(' ').filter(Boolean);

/**
 * @param {string} code An `event.code`, which no layout or Caps Lock changes.
 * @param {boolean} [steered]
 */
export function commandOf(code, steered) {
  if (steered && code.startsWith('Arrow')) return code.slice(5).toLowerCase();
  const command = COMMANDS.find((known) => keysOf(known).includes(code)) ?? (code === 'Escape' ? 'pause' : undefined);
  return (steered && command && STEERING[command]) || command;
}
