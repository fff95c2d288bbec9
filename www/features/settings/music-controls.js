// The music's switch and slider, which play a sample of it.

import { playSample } from '../../audio/speaker.js';
import { settings } from '../../family/settings.js';

/** @param {boolean} isWanted */
const sample = (isWanted) => playSample(isWanted && !settings().mute ? settings().musicVolume : 0);

/**
 * @param {HTMLElement} toggle
 * @param {(demonstrate: () => void) => HTMLElement} makeSlider
 */
export function musicControls(toggle, makeSlider) {
  toggle.addEventListener('change', () => sample(settings().music));
  return [toggle, makeSlider(() => sample(true))];
}
