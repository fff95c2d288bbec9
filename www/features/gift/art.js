// The parcel, and the card that is inside it.

import { t } from '../../platform/language.js';
import { h, svg } from '../../ui/dom.js';

/** Paper and ribbon, as colours of pieces, and the mark that is printed on the paper. A link names one by its place. */
export const WRAPPINGS = /** @type {const} */ ([
  { name: 'red', paper: 'Z', ribbon: 'O', mark: 'M0-3.5a3.5 3.5 0 1 0 .01 0' },
  { name: 'green', paper: 'S', ribbon: 'Z', mark: 'm0-7 6 12H-6z' },
  { name: 'blue', paper: 'J', ribbon: 'I', mark: 'm0-7 2 5 5 2-5 2-2 5-2-5-5-2 5-2z' },
  { name: 'purple', paper: 'T', ribbon: 'O', mark: 'M-6-4h12v4H2v4h-4V0h-4z' },
  { name: 'birthday', paper: 'I', ribbon: 'Z', mark: 'M0-10q5 6 0 7-5-1 0-7M-2.5-1h5V9h-5z' },
]);

const MARKS = [
  [56, 108],
  [78, 128],
  [54, 150],
  [78, 166],
  [122, 112],
  [146, 130],
  [122, 148],
  [146, 164],
];

/** Colour, place and lean. @type {[string, number, number, number][]} */
const BALLOONS = [
  ['T', 20, 62, -14],
  ['O', 40, 34, -10],
  ['S', 182, 58, 14],
  ['L', 162, 32, 10],
];

const balloons = () =>
  BALLOONS.map(([colour, x, y, lean]) =>
    svg(
      'g',
      { transform: `translate(${x} ${y})rotate(${lean})` },
      svg('path', { class: 'string', d: 'M0 20q-5 16 0 32t0 40' }),
      svg('path', { class: colour, d: 'M2 18c20-10 18-37-2-37s-22 27-2 37l-2 5h8z' }),
      svg('path', { class: 'print', d: 'M-10-4q0-9 8-10-4 4-5 10z' }),
    ),
  );

/** @param {number} wrapping One from a later version gets the first. */
export function parcelArt(wrapping) {
  const { name, paper, ribbon, mark } = WRAPPINGS[wrapping] ?? WRAPPINGS[0];
  /** @type {(className: string, area: number[], rx?: number) => Element} */
  const box = (className, [x, y, width, height], rx = 0) => svg('rect', { class: className, x, y, width, height, rx });
  const bow = 'M100 62C84 26 52 28 58 48c4 12 26 14 42 14 16 0 38-2 42-14 6-20-26-22-42 14z';
  return svg(
    'svg',
    { class: 'parcel', 'data-look': 'plain', viewBox: '0 10 200 186', 'aria-hidden': 'true' },
    name === 'birthday' && balloons(),
    box(paper, [38, 86, 124, 96], 8),
    MARKS.map(([x, y]) => svg('path', { class: 'print', d: mark, transform: `translate(${x} ${y})` })),
    box(ribbon, [89, 86, 22, 96]),
    box('shade', [38, 86, 124, 12]),
    svg('path', { class: 'ground', d: 'M6 184q24-16 56-8t70 0 62 8a5 5 0 0 1 0 10H6a5 5 0 0 1 0-10' }),
    svg(
      'g',
      { class: 'lid' },
      svg('path', { class: ribbon, d: bow }),
      svg('path', {
        class: 'shade',
        d: 'M96 59C86 42 70 38 71 46c1 7 14 11 25 13m8 0c10-17 26-21 25-13-1 7-14 11-25 13',
      }),
      box(paper, [30, 62, 140, 28], 7),
      box(ribbon, [89, 62, 22, 28]),
      svg('path', {
        class: 'snowy',
        d: 'M34 59h44a5 5 0 0 1 0 10h-9a6 6 0 0 1-12 0H34a5 5 0 0 1 0-10m92 0h40a5 5 0 0 1 0 10h-12a5 5 0 0 1-10 0h-18a5 5 0 0 1 0-10',
      }),
      box(ribbon, [91, 52, 18, 15], 7),
    ),
  );
}

/** @param {import('../../family/gifts.js').Gift} gift */
export const tag = ({ name }) => (name ? t('gift.for', { name }) : t('gift.forYou'));

/** @param {import('../../family/gifts.js').Gift} gift */
export const noteCard = (gift) =>
  h(
    'div',
    { class: 'note' },
    h('h2', { dir: 'auto' }, tag(gift)),
    gift.note && h('p', { dir: 'auto' }, gift.note),
    gift.from && h('p', { class: 'signature' }, h('bdi', {}, `— ${gift.from}`)),
  );
