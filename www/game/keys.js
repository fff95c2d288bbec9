import { DEFAULTS, settings } from '../family/settings.js';
import { isOnControl, isShortcut } from '../ui/dom.js';

/** What keys can be bound to: the actions of Blocks, `pause`, `hint` and `restart`. */
export const COMMANDS = Object.keys(DEFAULTS).flatMap((name) => (name.startsWith('key_') ? [name.slice(4)] : []));

/** A guess: where there is a mouse, there are keys. */
export const hasKeyboard = () => matchMedia('(any-hover: hover)').matches;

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

/**
 * @param {import('./play-screen.js').PlayScreen} screen
 * @param {(event: KeyboardEvent, isRestart: boolean) => void} onPress Hears each key of the game that goes down, repeats or comes up.
 * @param {AbortSignal} signal
 */
export function followKeys(screen, onPress, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const down = event.type === 'keydown';
    const isTyping = event.target instanceof Element && event.target.closest('input, select, dialog');
    if (down && (isShortcut(event) || isTyping)) return;
    const command = event.key === 'Enter' ? 'enter' : commandOf(event.code, screen.mode.steered);
    const pressesControl =
      isOnControl(event) && (command === 'enter' || (event.code === 'Space' && screen.phase !== 'playing'));
    if (!command || pressesControl) return;
    // Arrows may scroll a tall sheet.
    if (screen.isRunning || !event.code.startsWith('Arrow')) event.preventDefault();
    onPress(event, command === 'restart');
    if (command === 'restart') return;
    if (event.repeat) return screen.adoptHeld(command, event.timeStamp);
    if (command !== 'enter') screen.command(command, down, event.timeStamp);
    else if (down) screen.proceed();
  }
  addEventListener('keydown', onKey, { signal });
  addEventListener('keyup', onKey, { signal });
}
