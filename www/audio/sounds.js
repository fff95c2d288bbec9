// Every sound, as notes. The tunes are our own, on a pentatonic scale so that none clashes with another.

/** @typedef {import('./synth.js').Note} Note */

export const DROP_WEIGHTS = 4;
export const COMBO_STEPS = 7;
const SCALE = [392, 440, 523.25, 587.33, 659.25];

/**
 * @param {number[]} steps Places in the scale, five to the octave.
 * @param {number} beat
 * @param {number} [start]
 * @returns {Note[]}
 */
const tune = (steps, beat, start = 0) =>
  steps.map((step, index) => [
    'bell',
    SCALE[step % 5] * 2 ** Math.floor(step / 5),
    start + index * beat,
    index === steps.length - 1 ? 0.7 : 0.35,
    0.2,
  ]);

/** @type {(pitch: number, start: number) => Note} */
const thud = (pitch, start) => ['thud', pitch, start, 0.3, 0.3];

/** Lower, longer and louder with its weight. @type {(weight: number) => Note[]} */
const drop = (weight) => [
  ['tick', 1100 - weight * 100, 0, 0.04 + weight * 0.015, 0.25],
  ['thud', 230 - weight * 20, 0, 0.08 + weight * 0.045, 0.2 + weight * 0.04],
];

/** A run that follows the clear's first notes, and reaches one note higher at each step. @type {(step: number) => Note[]} */
const combo = (step) => tune([3, 4, 5, 6, 7, 8, 9, 10, 11, 12].slice(0, step + 3), 0.06, 0.2);

/**
 * Sounds called `name1`, `name2` and so on.
 * @param {string} name
 * @param {number} length
 * @param {(grade: number) => Note[]} notes
 */
const graded = (name, length, notes) =>
  Object.fromEntries(Array.from({ length }, (_, index) => [name + (index + 1), notes(index + 1)]));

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
  ...graded('drop', DROP_WEIGHTS, drop),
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
  twirl: tune([7, 5, 8], 0.05),
  spin: [...tune([7, 5, 3, 2, 4, 6, 8, 9, 11], 0.065), ['harp', 261.63, 0.2, 1, 0.12]],
  ...graded('combo', COMBO_STEPS, combo),
  backToBack: [
    ['harp', 196, 0.1, 0.8, 0.1],
    ['harp', 293.66, 0.26, 0.9, 0.1],
  ],
  empty: [
    ...tune([2, 4, 5, 7, 4, 5, 7, 9, 5, 7, 9, 10, 12, 14], 0.085),
    ['hum', 261.63, 0.1, 2, 0.05],
    ['hum', 392, 0.3, 1.8, 0.04],
  ],
  topOut: [
    ['tick', 500, 0.05, 0.5, 0.4],
    ...[330, 262, 220, 165].map((pitch, index) => thud(pitch, 0.08 + index * 0.09)),
  ],
  crash: [['tick', 1200, 0, 0.25, 0.4], thud(260, 0), thud(170, 0.14)],
  level: tune([5, 7, 6, 8, 10], 0.1, 0.45),
  apple: [['tick', 1500, 0, 0.05, 0.4], ...tune([5, 7], 0.05)],
  pass: tune([4, 7, 9], 0.07, 0.2),
  record: tune([2, 5, 4, 7, 5, 8, 7, 9, 10], 0.12),
  over: tune([5, 3, 4, 1, 0], 0.17),
};
