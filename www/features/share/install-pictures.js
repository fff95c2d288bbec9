// An iPhone at each step from Safari to the installed app. They have no words, so they suit every language.

import { svg } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';

/**
 * @param {string} className
 * @param {number[]} area
 * @param {number} rx
 */
const box = (className, [x, y, width, height], rx) => svg('rect', { class: className, x, y, width, height, rx });

/**
 * @param {string} name
 * @param {number} x Of its centre.
 * @param {number} y
 */
const glyph = (name, x, y) =>
  svg('g', { class: 'glyph', transform: `translate(${x - 9} ${y - 9})scale(.75)` }, [...icon(name).children]);

/**
 * What to tap.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 */
const target = (name, x, y) =>
  svg(
    'g',
    { class: 'target' },
    svg('circle', { class: 'halo', cx: x, cy: y, r: 21 }),
    svg('circle', { cx: x, cy: y, r: 15 }),
    glyph(name, x, y),
  );

/**
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
const appIcon = (x, y, size) => svg('image', { href: 'icons/apple-180.png', x, y, width: size, height: size });

/** @param {Element[]} content */
const phone = (...content) => [box('handset', [1, 1, 98, 158], 17), box('plain', [37, 8, 26, 6], 3), ...content];

/**
 * Two phones, with an arrow from one to the other.
 * @param {Element[]} first
 * @param {Element[]} second
 */
const twoPhones = (first, second) =>
  svg(
    'svg',
    { class: 'two-phones', viewBox: '0 0 250 160', 'aria-hidden': 'true' },
    phone(...first),
    glyph('right', 125, 80),
    svg('g', { transform: 'translate(150)' }, phone(...second)),
  );

const page = () => [appIcon(32, 28, 36), box('plain', [20, 74, 60, 6], 3), box('plain', [28, 86, 44, 6], 3)];

/** @param {boolean} isAppMarked */
function homeScreen(isAppMarked) {
  const others = [0, 1, 2, 3, 5, 6].map((place) =>
    box('plain', [12 + (place % 3) * 27, 28 + Math.floor(place / 3) * 32, 22, 22], 6),
  );
  const mark = isAppMarked ? [box('ring', [35, 56, 30, 30], 9)] : [];
  return [...others, ...mark, appIcon(39, 60, 22), box('plain', [10, 126, 80, 24], 10)];
}

export const copyPicture = () => twoPhones([...page(), target('copy', 50, 124)], homeScreen(false));

export function addPicture() {
  const toolbar = [box('plain', [8, 124, 84, 26], 12), glyph('left', 20, 137), glyph('more', 81, 137)];
  const rows = [58, 82, 130].map((y) => box('plain', [10, y, 80, 18], 6));
  return twoPhones(
    [...page(), ...toolbar, target('share', 50, 137)],
    [
      appIcon(10, 26, 22),
      box('plain', [38, 34, 44, 6], 3),
      ...rows,
      box('ring', [10, 106, 80, 18], 6),
      target('addToHome', 74, 115),
    ],
  );
}

export const pastePicture = () => twoPhones(homeScreen(true), [...page(), target('paste', 50, 124)]);
