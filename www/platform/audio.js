// Plays sounds. Each is synthesised once, so that playing it costs a single node.

import { isIos } from './device.js';
import { renderSound, SOUNDS } from './sounds.js';

/** @type {{context: AudioContext, output: GainNode, playing: number} | undefined} */
let audio;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();
let volume = 0;
let keptOpen = false;

/** @param {number} percent */
export function setVolume(percent) {
  volume = (percent / 100) ** 2;
  if (audio) audio.output.gain.value = volume;
}

/** A running context keeps the audio hardware awake, so outside a game it stops after each sound. */
function settle() {
  if (!audio) return;
  const wanted = volume > 0 && (keptOpen || audio.playing > 0);
  // iOS calls the state `interrupted` after a phone call.
  if (wanted !== (audio.context.state === 'running')) audio.context[wanted ? 'resume' : 'suspend']().catch(() => {});
}

/** After a lock, an iOS context can say that it is running and stay silent. The next tap makes a new one. */
function discard() {
  audio?.context.close().catch(() => {});
  audio = undefined;
}

/** @param {boolean} open */
export function keepAudioOpen(open) {
  keptOpen = open;
  if (open) unlockAudio();
  else settle();
}

/** Browsers let sound start only from a key or a lifted finger. A game calls this too, to have the slow first call done before its clock runs. */
export async function unlockAudio() {
  if (audio || !volume) return settle();
  try {
    const context = new AudioContext();
    audio = { context, output: new GainNode(context, { gain: volume }), playing: 0 };
    if (isIos) document.addEventListener('visibilitychange', discard);
    audio.output.connect(context.destination);
    for (const name of Object.keys(SOUNDS)) buffers.set(name, await renderSound(name));
    settle();
  } catch {
    // No audio device: the game is silent.
  }
}

/** @param {string} name */
export function playSound(name) {
  const buffer = buffers.get(name);
  if (!audio || !buffer || !volume) return;
  // No two clicks are quite alike, which is kinder to the ear over an hour.
  const playbackRate = buffer.duration < 0.2 ? 0.94 + Math.random() * 0.12 : 1;
  const source = new AudioBufferSourceNode(audio.context, { buffer, playbackRate });
  source.connect(audio.output);
  source.start();
  if (keptOpen && buffer.duration < 0.2) return;
  const owner = audio;
  owner.playing++;
  source.onended = () => {
    owner.playing--;
    settle();
  };
  settle();
}
