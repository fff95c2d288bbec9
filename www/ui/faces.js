// The eight computer opponents. The picture's `data-mood` picks the expression.

import { svg } from './dom.js';

const [WHITE, DARK, ORANGE, RED] = ['#f4f8ff', '#232a48', '#f79a3e', '#e5484d'];

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
const HEAD = disc(32, 36, 23);

/** Weakest first. Each is a list of colours and the shapes that they fill, from the back, on a square of 64. */
const FIGURES = [
  [WHITE, HEAD, '#5f8ff5', `M12 24a21 19 0 0 1 40 0z${disc(32, 6, 5)}`, ORANGE, 'M30 36l12 4-12 3z'],
  ['#9a6b4a', `${HEAD}M28 15l2-10 4 6 4-5-1 9z`, '#f58a4f', disc(32, 41, 18), '#ffd36b', 'M27 38h10l-5 6z'],
  [
    '#c98a4b',
    HEAD,
    WHITE,
    'M17 21q4-7 8-2t7-2 7 2 8 2l-2 2q-3-3-7 0t-6-2-6 2-7 0z',
    RED,
    disc(16, 42, 3) + disc(48, 42, 3),
  ],
  ['#3d4a7a', HEAD, WHITE, disc(23, 35, 10) + disc(41, 35, 10) + disc(32, 44, 14), ORANGE, 'M26 38h12l-6 6z'],
  [
    '#ee7d32',
    `${HEAD}M10 30V4l20 12zM54 30V4L34 16z`,
    WHITE,
    'M10 40q14-4 22 2 8-6 22-2a23 23 0 0 1-44 0',
    DARK,
    disc(32, 41, 3),
  ],
  [
    '#e3c08d',
    'M21 18L8 10l2-3 5 3-1-8h4l2 10 4 4zM43 18l13-8-2-3-5 3 1-8h-4l-2 10-4 4z',
    '#b07c4f',
    `${HEAD}M12 32L0 22l16 2zM52 32l12-10-16 2z`,
    RED,
    disc(32, 40, 5),
  ],
  [WHITE, disc(14, 18, 8) + disc(50, 18, 8) + HEAD, '#cfdcf3', disc(32, 45, 11), DARK, 'M27 38h10q0 6-5 6t-5-6'],
  [
    '#ffd36b',
    'M16 22Q2 16 8 2q2 10 14 12zM48 22Q62 16 56 2q-2 10-14 12z',
    WHITE,
    'M32 6l6 7 8-3 2 8 9 3-3 8 8 7-7 5 3 10-9 1-3 10-8-3-6 5-6-5-8 3-3-10-9-1 3-10-7-5 8-7-3-8 9-3 2-8 8 3z',
    '#8cc4f0',
    disc(32, 38, 17),
  ],
];

/** The eyes and the mouth of each mood. */
const MOODS = {
  calm: 'M23 31v3M41 31v3M27 49q5 3 10 0',
  glad: 'M19 34q4-6 8 0M37 34q4-6 8 0M25 47h14q-7 10-14 0z',
  worried: 'M23 32v3M41 32v3M18 28l8-3M46 28l-8-3M27 52q5-5 10 0',
  beaten: 'M20 30l6 6m0-6l-6 6M38 30l6 6m0-6l-6 6M26 51q3-3 6 0t6 0',
};

/** @param {number} strength */
export function faceOf(strength) {
  const parts = FIGURES[strength - 1];
  return svg(
    'svg',
    { class: 'portrait', viewBox: '0 0 64 64', 'aria-hidden': 'true', 'data-mood': 'calm' },
    parts.map((d, index) => index % 2 === 1 && svg('path', { d, fill: parts[index - 1] })),
    Object.entries(MOODS).map(([mood, d]) => svg('path', { class: mood, d })),
  );
}
