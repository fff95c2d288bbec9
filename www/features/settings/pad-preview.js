import { modeOf } from '../../family/modes.js';
import { settingsEvents } from '../../family/settings.js';
import { drawPad } from '../../game/pad.js';
import { h } from '../../ui/dom.js';

/**
 * The on-screen buttons as a game would show them, kept up with the settings.
 * @param {AbortSignal} signal
 */
export function padPreview(signal) {
  const pad = h('div');
  const draw = () => drawPad(pad, modeOf({ mode: 'marathon' }));
  draw();
  settingsEvents.addEventListener('change', draw, { signal });
  return h('div', { class: 'pad-preview', inert: true, 'aria-hidden': 'true' }, pad);
}
