// The medals for feats.

import { t } from '../platform/language.js';
import { svg } from './dom.js';
import { disc, layers } from './shapes.js';

/** @typedef {import('#wasm').Feat} Feat */

/** Each medal's enamel, and its emblem as strokes on a square of 24. @type {Record<Feat, [string, string]>} */
const MEDALS = {
  firstDaily: ['#d9642a', 'M3 17h18M7 17a5 5 0 0 1 10 0M12 5v3M4.5 9.5l2 2M19.5 9.5l-2 2M8 21h8'],
  overPar: ['#238a52', 'M3 17l6-6 4 4 8-9M15 6h6v6'],
  fullWeek: ['#3a72e0', 'M4 6h16v14H4zM8 3v4M16 3v4M8.5 13.5l2.5 2.5 4.5-5'],
  soaring: ['#7d5be0', 'M14 2l7 1 1 7-12 5zM14 2l8 8M21 3L10 15c-5 0 0 7-7 6'],
  regular: ['#d23f6b', 'M12 20C-2 11 6 1 12 8c6-7 14 3 0 12z'],
  shovel: ['#168f9c', 'M9 2h6l-3 4zM12 6v7M7 13h10v4q0 4-5 5-5-1-5-5z'],
  plough: ['#b5562b', 'M3 14V6h7l2 5h4v4h4M20 9q-1 7 2 10M3 17a3 3 0 1 0 0-.1M12 18.5a1.5 1.5 0 1 0 0-.1'],
  patient: ['#5b8f2a', 'M4 10h13v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 11c6-1 5 6 0 5M8 3v3M13 3v3'],
  finisher: ['#d4403c', 'M6 22V3M6 4c5-3 8 3 14 0v10c-6 3-9-3-14 0'],
  explorer: ['#2582c4', `${disc(12, 12, 10)}M16 8l-2 6-6 2 2-6z`],
  climber: ['#56659c', 'M2 20l8-12 5 7 2-3 5 8zM10 8V2l5 2-5 2'],
  duellist: ['#a548b8', 'M12 3l8 3q0 11-8 15-8-4-8-15zM13 8l-3 4h4l-3 4'],
};

/**
 * Decoration, 3em high unless a rule says otherwise.
 * @param {Feat} feat
 */
export function badgePicture(feat) {
  const [enamel, emblem] = MEDALS[feat];
  return svg(
    'svg',
    { class: 'medal', viewBox: '0 0 64 64', 'aria-hidden': 'true' },
    layers([
      [enamel, 'M18 40l-7 20 9-2 5 6 7-20M46 40l7 20-9-2-5 6-7-20'],
      ['#c98a1e', disc(32, 28, 25)],
      ['#ffd36b', disc(32, 26, 25)],
      [enamel, disc(32, 26, 20)],
      ['#ffffff26', 'M12 26a20 20 0 0 1 37-10Q28 16 14 34z'],
    ]),
    svg('path', { class: 'emblem', d: emblem, transform: 'translate(18.8 12.8) scale(1.1)' }),
  );
}

/** @param {Feat} feat */
export const badgeName = (feat) => t(`badge.${feat}`);
