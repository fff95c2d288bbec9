// The music's switch, which plays a sample of it.

import { playSample } from '../../audio/speaker.js';
import { settings } from '../../family/settings.js';
import { toggle } from './controls.js';

/** @param {boolean} isWanted */
export const sampleMusic = (isWanted) => playSample(isWanted && !settings().mute ? settings().musicVolume : 0);

export function musicSwitch() {
  const control = toggle('music');
  control.addEventListener('change', () => sampleMusic(settings().music));
  return control;
}
