// The faces that people pick. Links carry a face as places in these two lists, so their order never changes.

import { h, svg } from './dom.js';
import { disc, layers, oval } from './shapes.js';

const [WHITE, DARK, PINK, GOLD, CREAM] = ['#fbfcff', '#26283f', '#f79ab0', '#ffc93f', '#ffeccb'];
const SHOULDERS = oval(32, 68, 19, 17);
const HEAD = oval(32, 36, 20, 17);
const EYES = oval(24, 34, 2.4, 3) + oval(40, 34, 2.4, 3);
const CHEEKS = oval(18, 41, 3.2, 2.2) + oval(46, 41, 3.2, 2.2);
const NOSE = 'M28.5 38.5h7q0 4-3.5 4t-3.5-4';
const MUZZLE = 'M32 42v2m-5 0q2.5 3.5 5 0 2.5 3.5 5 0';

export const COLOURS = {
  red: '#e8505b',
  orange: '#f58634',
  yellow: '#f2c230',
  lime: '#a3cf45',
  green: '#2e9e5b',
  teal: '#1fb5ad',
  sky: '#6cc6f5',
  blue: '#3a72e0',
  violet: '#7d5be0',
  lilac: '#c9a2f2',
  pink: '#f078b6',
  grey: '#78879f',
};

/** Each is its shapes, from the back, on a square of 64, and the lines that are drawn over them. */
const FIGURES = {
  cat: {
    shapes: [
      ['#f7ae5e', `${SHOULDERS}M13 32q-3-13 1-22 9 2 14 11zM51 32q3-13-1-22-9 2-14 11z`],
      [PINK, 'M16 26q-1-6 1-11 4 2 7 7zM48 26q1-6-1-11-4 2-7 7z'],
      ['#f7ae5e', HEAD],
      ['#cf7429', 'M30 19h4l-2 9zM24 20.5l3.5-1 0 6.5zM40 20.5l-3.5-1 0 6.5z'],
      [CREAM, oval(32, 44, 9, 6.5)],
      [DARK, EYES + NOSE],
    ],
    lines: `${MUZZLE}M8 38l9 2M9 45l8-2M56 38l-9 2M55 45l-8-2`,
  },
  dog: {
    shapes: [
      [CREAM, SHOULDERS + oval(32, 34, 18, 19)],
      ['#d9a066', oval(41, 32, 6.5, 7.5)],
      ['#7c4a2d', 'M24 16C10 12 3 32 8 41s13-6 16-25M40 16c14-4 21 16 16 25s-13-6-16-25'],
      ['#f0627e', 'M28.5 45h7v4a3.5 3.5 0 0 1-7 0z'],
      [DARK, EYES + oval(32, 39.5, 4.5, 3)],
    ],
    lines: MUZZLE,
  },
  rabbit: {
    shapes: [
      [WHITE, SHOULDERS + oval(23, 17, 6, 14) + oval(41, 17, 6, 14)],
      [PINK, oval(23, 17, 2.8, 10) + oval(41, 17, 2.8, 10)],
      [WHITE, oval(32, 40, 19, 16)],
      [PINK, oval(19, 45, 3.2, 2.2) + oval(45, 45, 3.2, 2.2) + oval(32, 42, 3, 2)],
      [DARK, oval(24, 38, 2.4, 3) + oval(40, 38, 2.4, 3)],
    ],
    lines: 'M27 46q2.5 3 5 0 2.5 3 5 0M29.5 48v3.5h5v-3.5',
  },
  frog: {
    shapes: [
      ['#7ddb6f', SHOULDERS + disc(20, 22, 9.5) + disc(44, 22, 9.5) + oval(32, 38, 23, 15)],
      [WHITE, disc(20, 22, 6) + disc(44, 22, 6)],
      [PINK, oval(15, 39, 3.2, 2.2) + oval(49, 39, 3.2, 2.2)],
      [DARK, disc(21, 22, 3.2) + disc(43, 22, 3.2)],
    ],
    lines: 'M21 39q11 11 22 0M30 33v.1M34 33v.1',
  },
  owl: {
    shapes: [
      ['#96633f', `${oval(32, 42, 22, 27)}M12 30q-3-10 0-19 6 7 16 6zM52 30q3-10 0-19-6 7-16 6z`],
      [CREAM, disc(22.5, 32, 10) + disc(41.5, 32, 10) + oval(32, 62, 13, 14)],
      [DARK, disc(23, 32, 5) + disc(41, 32, 5)],
      [WHITE, disc(24.5, 30, 1.7) + disc(42.5, 30, 1.7)],
      [GOLD, 'M32 35l4 4-4 7-4-7z'],
    ],
    lines: 'M25 54l2 2 2-2M35 54l2 2 2-2',
  },
  panda: {
    shapes: [
      [DARK, SHOULDERS + disc(16, 20, 7.5) + disc(48, 20, 7.5)],
      [WHITE, oval(32, 35, 21, 18)],
      [DARK, `M27 28c-7-4-14 9-8 11s13-8 8-11M37 28c7-4 14 9 8 11s-13-8-8-11${NOSE}`],
      [WHITE, disc(24, 33, 1.8) + disc(40, 33, 1.8)],
    ],
    lines: MUZZLE,
  },
  lion: {
    shapes: [
      [GOLD, SHOULDERS],
      [
        '#a84e22',
        'M24 12a9 9 0 0 1 16 0 9 9 0 0 1 12 11 9 9 0 0 1 2 16 9 9 0 0 1-8 14 9 9 0 0 1-14 4 9 9 0 0 1-14-4 9 9 0 0 1-8-14 9 9 0 0 1 2-16 9 9 0 0 1 12-11',
      ],
      [GOLD, disc(20, 22, 4.5) + disc(44, 22, 4.5) + disc(32, 35, 16)],
      [CREAM, oval(32, 44, 8.5, 6)],
      [DARK, EYES + NOSE],
    ],
    lines: MUZZLE,
  },
  koala: {
    shapes: [
      ['#bcc4d6', SHOULDERS + disc(14, 24, 10.5) + disc(50, 24, 10.5)],
      [WHITE, disc(14, 25, 6) + disc(50, 25, 6)],
      ['#bcc4d6', HEAD],
      [PINK, CHEEKS],
      [DARK, oval(22, 34, 2.2, 2.8) + oval(42, 34, 2.2, 2.8) + oval(32, 37, 5, 7)],
    ],
    lines: 'M29 47q3 2.5 6 0',
  },
  octopus: {
    shapes: [
      [
        '#ff9d94',
        'M14 29a18 18 0 0 1 36 0q0 8-3 12 4 4 7 0t4 3-14 4q1 5 4 7t-3 4-9-9q-1 11-4 11t-4-11q-3 11-9 9t-3-4 4-7q-15 3-14-4t4-3 7 0q-3-4-3-12',
      ],
      ['#ffd4c9', disc(25, 19, 2.8) + disc(33, 16, 1.8) + disc(20, 25, 1.5)],
      [DARK, EYES],
    ],
    lines: 'M28 39q4 4 8 0',
  },
  robot: {
    shapes: [
      ['#8f9dbb', `${SHOULDERS}M8 30h48v11H8zM30.5 10h3v10h-3z`],
      [GOLD, disc(32, 9, 4)],
      ['#dfe7f5', 'M21 18h22q9 0 9 9v16q0 9-9 9H21q-9 0-9-9V27q0-9 9-9'],
      [DARK, 'M24 25h16a7 7 0 0 1 0 14H24a7 7 0 0 1 0-14'],
      ['#6ff0f0', disc(24.5, 32, 3.2) + disc(39.5, 32, 3.2)],
    ],
    lines: 'M26 44q6 4 12 0',
  },
  wizard: {
    shapes: [
      ['#41359b', SHOULDERS],
      [WHITE, 'M15 30h34q2 22-17 32-19-10-17-32'],
      ['#f7c9a3', 'M19 28h26v8q0 7-13 5-13 2-13-5z'],
      ['#41359b', `M18 26Q24 6 36 3q6 1 9 7l-6-1 7 17z${oval(32, 26, 23, 4.5)}`],
      [GOLD, 'M32 12l1.5 3.5 3.5 1.5-3.5 1.5-1.5 3.5-1.5-3.5-3.5-1.5 3.5-1.5z'],
      ['#ee9f85', oval(32, 40, 3.5, 3)],
      [DARK, oval(25, 35, 2, 2.5) + oval(39, 35, 2, 2.5)],
    ],
    lines: 'M28 46q4 4 8 0',
  },
  astronaut: {
    shapes: [
      ['#cfd8ea', `${SHOULDERS}M7 27h50v12H7z`],
      [WHITE, disc(32, 32, 22)],
      ['#2b3768', oval(32, 33, 18, 16)],
      ['#c68655', oval(32, 36, 14, 12.5)],
      [DARK, `${oval(26, 35, 2, 2.5) + oval(38, 35, 2, 2.5)}M18 34q0-13 14-13t14 13q-5-2-7-7-9 5-18 3z`],
      ['#e8505b', oval(32, 59, 4, 2)],
    ],
    lines: 'M28 41q4 4 8 0',
  },
};

export const FIGURE_NAMES = /** @type {(keyof typeof FIGURES)[]} */ (Object.keys(FIGURES));

/**
 * Decoration, since a name always stands beside it.
 * @param {{face: import('#wasm').Face}} person
 */
export function avatar({ face }) {
  const { shapes, lines } = FIGURES[FIGURE_NAMES[face.figure]];
  return svg(
    'svg',
    { class: 'avatar', viewBox: '0 0 64 64', 'aria-hidden': 'true' },
    svg('rect', { width: 64, height: 64, fill: Object.values(COLOURS)[face.colour] }),
    // An edge behind the whole figure keeps it clear of a colour like its own.
    svg('path', { class: 'edge', d: shapes.map(([, outline]) => outline).join('') }),
    layers(shapes),
    svg('path', { class: 'lines', d: lines }),
  );
}

/**
 * A heading in the HUD.
 * @param {string} words
 * @param {import('../family/ledger.js').Person} [person]
 */
export const faceLabel = (words, person) => h('span', { class: 'chased' }, person && avatar(person), words);
