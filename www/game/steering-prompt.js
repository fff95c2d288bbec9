// What a snake that waits says to its player.

import { settings } from '../family/settings.js';
import { t } from '../platform/language.js';
import { h } from '../ui/dom.js';
import { hasKeyboard } from './keys.js';

/**
 * It keeps to the half of the field that the head is not in.
 * @param {import('#wasm').SnakeEnds} snake
 * @param {number} rows
 * @param {Node} [caption]
 */
export function steeringPrompt({ head }, rows, caption) {
  const hasArrows = hasKeyboard() || settings().pad;
  return h(
    'div',
    { class: head[1] > rows / 2 ? 'card steer low' : 'card steer', role: 'status' },
    h('strong', {}, t(hasArrows ? 'snake.goByArrow' : 'snake.go')),
    caption,
  );
}
