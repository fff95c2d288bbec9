// The live board as a picture: two phones that show the same standings.

import { svg } from '../../ui/dom.js';

/** Each row's colour, and the length of its score. @type {[string, number][]} */
const ROWS = [
  ['O', 30],
  ['I', 22],
  ['Z', 14],
];

/** @param {string} transform */
function phone(transform) {
  const rows = ROWS.flatMap(([colour, width], place) => [
    svg('circle', { class: colour, cx: 15, cy: 32 + place * 20, r: 6 }),
    svg('rect', { class: colour, x: 25, y: 28 + place * 20, width, height: 8, rx: 4 }),
  ]);
  const handset = svg('rect', { class: 'handset', width: 64, height: 100, rx: 12 });
  return svg(
    'g',
    { transform },
    handset,
    svg('rect', { class: 'plain', x: 23, y: 7, width: 18, height: 4, rx: 2 }),
    rows,
  );
}

export const livePicture = () =>
  svg(
    'svg',
    { class: 'two-phones', viewBox: '0 0 250 112', 'aria-hidden': 'true' },
    phone('translate(14 10)rotate(-7)'),
    phone('translate(172 2)rotate(7)'),
    svg('path', {
      class: 'ring',
      'stroke-linecap': 'round',
      d: 'M113 44a17 17 0 0 0 0 24m24-24a17 17 0 0 1 0 24M104 35a30 30 0 0 0 0 42m42-42a30 30 0 0 1 0 42',
    }),
    svg('circle', { class: 'target', cx: 125, cy: 56, r: 6 }),
  );
