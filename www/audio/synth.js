// Turns notes into samples. Plain arithmetic, because an OfflineAudioContext builds wave tables on the main thread.

/**
 * Voice, pitch in hertz, start and length in seconds, and loudness.
 * @typedef {['bell' | 'harp' | 'hum' | 'thud' | 'tick', number, number, number, number]} Note
 */

const RATE = 24000;
const ATTACK_SAMPLES = 72;
const SILENCE = 0.0005;

/**
 * A voice's overtone, as multiples of its pitch, length and loudness. It makes a bell a music box rather than a beep,
 * and lets a phone's speaker suggest notes too low for it.
 * @type {Partial<Record<Note[0], number[]>>}
 */
const OVERTONES = { bell: [4, 0.25, 0.17], harp: [2, 0.6, 0.5], hum: [2, 1, 0.5] };

/**
 * Each sample turns a point round a circle, which is a sine for two multiplications.
 * @param {Float32Array} samples
 * @param {Note} note
 */
function addTone(samples, [voice, pitch, start, length, loudness]) {
  const first = Math.floor(start * RATE);
  const count = Math.floor(length * RATE);
  const isNoise = voice === 'tick';
  const swells = voice === 'hum';
  const decay = swells ? 1 : (SILENCE / loudness) ** (1 / count);
  const glide = voice === 'thud' ? 0.5 ** (1 / count) : 1;
  const edge = swells ? count / 3 : ATTACK_SAMPLES;
  let turn = 2 * Math.sin((Math.PI * pitch) / RATE);
  // Not `loudness` itself, which V8 would box at every sample, at four times the cost.
  let level = 1;
  let x = 0;
  let y = Math.cos((Math.PI * pitch) / RATE);
  for (let at = 0; at < count; at++) {
    // Damped and fed with noise, the same circle is a filter.
    if (isNoise) y += turn * (Math.random() - 0.5 - y);
    x += turn * y;
    y -= turn * x;
    samples[first + at] += x * loudness * level * (at < edge ? at / edge : count - at < edge ? (count - at) / edge : 1);
    level *= decay;
    turn *= glide;
  }
}

/** @param {Note[]} notes */
export function synthesise(notes) {
  const seconds = Math.max(...notes.map(([, , start, length]) => start + length));
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * RATE), sampleRate: RATE });
  const samples = buffer.getChannelData(0);
  for (const note of notes) {
    const [voice, pitch, start, length, loudness] = note;
    const overtone = OVERTONES[voice];
    addTone(samples, note);
    if (overtone) addTone(samples, [voice, pitch * overtone[0], start, length * overtone[1], loudness * overtone[2]]);
  }
  return buffer;
}
