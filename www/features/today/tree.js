// A player's stars, hung on the logo.

import { me } from '../../family/players.js';
import { starTotal } from '../../family/stars.js';
import { byId, fill, svg } from '../../ui/dom.js';

const STARS_AN_ORNAMENT = 5;
/** In the logo's units, and in the order in which they are hung. */
const ON_BLOCKS = [
  [150, 60],
  [128, 82],
  [172, 82],
  [150, 103],
  [106, 104],
  [194, 104],
  [150, 81],
  [128, 103],
  [172, 103],
];
const ON_TREES = [
  [52, 43],
  [250, 38],
  [40, 64],
  [254, 66],
  [58, 72],
  [243, 82],
  [36, 83],
  [262, 101],
  [26, 101],
  [240, 102],
];
const GARLAND = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((step) =>
  [-1, 1].map((side) => [150 + side * (8 + 10 * step), 30 + 13 * step - step * step * 0.6]),
);
const LIGHTS = [...GARLAND, ...ON_TREES];

/** @param {number} stars */
function decorations(stars) {
  /** @type {(colour: string, place: number[], size: number) => Element} */
  const star = (colour, [x, y], size) =>
    svg('use', { href: '#star', class: colour, transform: `translate(${x} ${y})scale(${size})translate(-150 -31)` });
  const ornaments = [
    ...ON_BLOCKS.map((place) => star('drift', place, 0.5)),
    ...LIGHTS.map((place, index) => star('OZISL'[index % 5], place, 0.36)),
    star('O', [150, 29], 1.35),
  ];
  // The first comes with the first star, and the last, the great star on top, with the 180th.
  const count = Math.max(Math.sign(stars), Math.floor(stars / STARS_AN_ORNAMENT));
  return ornaments.slice(0, count);
}

export const decorate = () => fill(byId('decorations'), decorations(starTotal(me())));
