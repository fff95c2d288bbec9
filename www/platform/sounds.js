// Every sound, as notes. The tunes are our own, on a pentatonic scale so that none clashes with another.

/**
 * Voice, pitch in hertz, start and length in seconds, and loudness.
 * @typedef {['bell' | 'thud' | 'tick', number, number, number, number]} Note
 */

const SCALE = [392, 440, 523.25, 587.33, 659.25, 783.99, 880, 1046.5, 1174.66, 1318.51, 1567.98];
const SAMPLE_RATE = 44100;

/**
 * @param {number[]} steps Places in the scale.
 * @param {number} beat
 * @param {number} [start]
 * @returns {Note[]}
 */
const tune = (steps, beat, start = 0) =>
  steps.map((step, index) => ['bell', SCALE[step], start + index * beat, index === steps.length - 1 ? 0.7 : 0.35, 0.2]);

/** @type {Record<string, Note[]>} */
export const SOUNDS = {
  move: [
    ['tick', 2200, 0, 0.02, 0.35],
    ['thud', 310, 0, 0.035, 0.12],
  ],
  turn: [
    ['tick', 3000, 0, 0.02, 0.3],
    ['thud', 520, 0, 0.06, 0.14],
  ],
  land: [['thud', 190, 0, 0.09, 0.22]],
  drop: [
    ['tick', 900, 0, 0.07, 0.5],
    ['thud', 170, 0, 0.16, 0.4],
  ],
  hold: [
    ['bell', 392, 0, 0.12, 0.12],
    ['bell', 587.33, 0.05, 0.16, 0.12],
  ],
  count: [['bell', 523.25, 0, 0.15, 0.14]],
  clear1: tune([2, 5], 0.08),
  clear2: tune([2, 4, 6], 0.08),
  clear3: tune([2, 4, 3, 7], 0.08),
  clear4: tune([2, 4, 5, 3, 6, 9], 0.08),
  clear5: tune([2, 4, 5, 3, 6, 8, 10], 0.08),
  level: tune([5, 7, 6, 8, 10], 0.1, 0.45),
  apple: [['tick', 1500, 0, 0.05, 0.4], ...tune([5, 7], 0.05)],
  pass: tune([4, 7, 9], 0.07, 0.2),
  record: tune([2, 5, 4, 7, 5, 8, 7, 9, 10], 0.12),
  over: tune([5, 3, 4, 1, 0], 0.17),
};

/**
 * @param {BaseAudioContext} context
 * @param {Note} note
 * @param {number} [overtone]
 */
function addNote(context, [voice, pitch, start, length, loudness], overtone = 0) {
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loudness, start + 0.003);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
  envelope.connect(context.destination);
  if (voice === 'tick') {
    const buffer = context.createBuffer(1, Math.ceil(length * SAMPLE_RATE), SAMPLE_RATE);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    const noise = new AudioBufferSourceNode(context, { buffer });
    noise.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: pitch })).connect(envelope);
    return noise.start(start);
  }
  const tone = new OscillatorNode(context, { frequency: pitch });
  if (voice === 'thud') tone.frequency.exponentialRampToValueAtTime(pitch / 2, start + length);
  tone.connect(envelope);
  tone.start(start);
  tone.stop(start + length);
  // A brief overtone makes it a music box rather than a beep.
  if (voice === 'bell' && !overtone) addNote(context, [voice, pitch * 4, start, length / 4, loudness / 6], 4);
}

/**
 * @param {string} name
 * @returns {Promise<AudioBuffer>}
 */
export function renderSound(name) {
  const seconds = Math.max(...SOUNDS[name].map(([, , start, length]) => start + length));
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  for (const note of SOUNDS[name]) addNote(context, note);
  return context.startRendering();
}
