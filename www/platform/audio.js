// The page's way to sound. All that makes it loads after the first frame; until then, or if that fails, the game is silent.

import { isIos } from './device.js';

/** Volumes are in percent. */
const wanted = { effects: 0, music: 0, inGame: false };
/** @typedef {typeof wanted} Wanted */

/** @type {typeof import('./speaker.js') | undefined} */
export let speaker;

export async function loadAudio() {
  speaker = await import('./speaker.js').catch(() => undefined);
  speaker?.start(wanted, isIos);
}

/** @param {Partial<Wanted>} change */
function want(change) {
  Object.assign(wanted, change);
  speaker?.update();
}

export const setVolumes = (/** @type {number} */ effects, /** @type {number} */ music) => want({ effects, music });
export const keepAudioOpen = (/** @type {boolean} */ inGame) => want({ inGame });
export const playSound = (/** @type {string} */ name) => speaker?.play(name);
