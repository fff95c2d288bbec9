// The map's road and scenery. x is measured from the middle, and a row is one level.

import { svg } from '../../ui/dom.js';

const ROW = 88;
const HALF_WIDTH = 280;

/** @param {number} row Counted from the top of the map. */
export const roadAt = (row) => 92 * Math.sin(row * 0.85);

/** Each drawing stands on its origin, and is a list of paths by their class. @type {Record<string, Record<string, string>>} */
const DRAWINGS = {
  fir: { fir: 'M0-62l14 22H8l13 20h-7L26 0h-52l12-20h-7l13-20h-6z', drift: 'M0-63l11 18-6-2-5 4-5-4-6 2z' },
  house: {
    wall: 'M-22 0v-28L0-46l11 9v-13h7v19l4 3V0z',
    drift: 'M0-52l30 24-4 5L0-43l-26 20-4-5z',
    lamp: 'M-14-22h11v11h-11zM4-22h10V0H4z',
  },
  snowman: {
    drift: 'M-8 0a15 15 0 0 1 2-27 10 10 0 1 1 12 0A15 15 0 0 1 8 0z',
    wall: 'M-11-42v-3h4v-10H7v10h4v3zM-8-29H8v14H4v-10H-8z',
    L: 'M0-37l13 2-13 2z',
  },
  pond: { ice: 'M-52-14c0-20 50-26 84-16S62 4 8 4s-60-6-60-18', drift: 'M-28-12l24-14h7l-24 14zM0-6l28-16h4L4-6z' },
  peak: { wall: 'M-60 0l46-84L8-44l14-16L58 0z', drift: 'M-14-85L3-53l-10-5-8 9-6-10-11 7zM22-61l11 18-9-4-13-1z' },
  lights: {
    lamp: 'M0-200l7 14 15 2-11 11 3 15-14-7-14 7 3-15-11-11 15-2z',
    garland: 'M-24-112q30 16 52 0M-30-84q36 26 72 16M-44-40q50 34 100 24',
  },
  aurora: {
    veil: 'M-110-20C-50-110 10-20 80-115 10-70-60-150-110-20',
    aurora: 'M-95 0C-40-70 20 20 95-85 20-30-50-120-95 0',
    lamp: 'M20-20l2 6 6 2-6 2-2 6-2-6-6-2 6-2z',
  },
};

/**
 * With what stands by the road, in turn, and the hue of the light.
 * @type {{title: Key, hue: number, sights: string[]}[]}
 */
export const CHAPTERS = [
  { title: 'chapter.0', hue: 250, sights: ['house', 'fir', 'house', 'snowman'] },
  { title: 'chapter.1', hue: 165, sights: ['fir'] },
  { title: 'chapter.2', hue: 205, sights: ['pond', 'snowman', 'pond', 'fir'] },
  { title: 'chapter.3', hue: 335, sights: ['peak', 'peak', 'fir'] },
  { title: 'chapter.4', hue: 270, sights: ['aurora', 'fir'] },
];

/**
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
const drawing = (name, x, y, size) =>
  svg(
    'g',
    { transform: `translate(${x} ${y})scale(${size})` },
    Object.entries(DRAWINGS[name]).map(([kind, d]) => svg('path', { class: kind, d })),
  );

/**
 * @param {number} chapter
 * @param {number} top Its first row.
 * @param {number} rows
 * @param {number} reached The row up to which the road has been walked.
 */
export function landscape(chapter, top, rows, reached) {
  const { sights } = CHAPTERS[chapter];
  /** @type {(kind: string, end: number) => Element} */
  const road = (kind, end) => {
    const points = [];
    for (let row = -0.75; row <= end; row += 0.125) points.push([roadAt(top + row), (row + 0.5) * ROW]);
    return svg('polyline', { class: kind, points });
  };
  const scenery = Array.from({ length: rows - 1 }, (_, row) => {
    const [x, y] = [roadAt(top + row + 1), (row + 1.85) * ROW];
    const [away, sway] = [x > 0 ? -1 : 1, Math.sin((top + row) * 5)];
    // The largest stand inside the bends, where there is most room.
    return [
      svg('ellipse', { class: 'slope', cx: away * 170, cy: y, rx: 130, ry: 16 }),
      drawing(sights[row % sights.length], away * (140 - Math.abs(x) / 2 + sway * 22), y, 0.7 + Math.abs(x) / 200),
      drawing('fir', -away * (125 + Math.abs(x) / 2 + sway * 12), y - 20, 0.6),
      drawing('fir', away * (215 + sway * 35), y, 0.9),
    ];
  });
  return svg(
    'svg',
    { viewBox: [-HALF_WIDTH, 0, 2 * HALF_WIDTH, rows * ROW], 'aria-hidden': 'true' },
    ...scenery,
    road('road', rows),
    road('tracks', Math.min(rows, reached - top)),
  );
}

/**
 * The tree at the end of the road.
 * @param {number} rows Of the whole map.
 */
export function lastTree(rows) {
  const x = roadAt(rows - 0.5);
  const side = x > 0 ? 140 : -140;
  return svg(
    'svg',
    { viewBox: [-HALF_WIDTH, -220, 2 * HALF_WIDTH, 240], 'aria-hidden': 'true' },
    svg('path', { class: 'road', d: `M${x}-220C${side}-120 ${side} 0 0 0` }),
    drawing('fir', 0, 0, 2.7),
    drawing('lights', 0, 0, 1),
  );
}
