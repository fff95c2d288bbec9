// The cup, the crown and the leader's medal.

import { svg } from './dom.js';
import { disc, layers } from './shapes.js';

const [GOLD, SHADE, SHINE] = ['#ffc93f', '#d9951c', '#fff0b8'];
const STAR = 'M32 12l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6-4.4-4.2 6-.8z';

const PRIZES = {
  cup: [
    [SHADE, 'M17 8H5q-1 21 17 23l-1-5Q11 24 10 13h7zM47 8h12q1 21-17 23l1-5q10-2 11-13h-7zM28 36h8v10l7 6H21l7-6z'],
    [GOLD, 'M15 4h34v14q0 21-17 22-17-1-17-22z'],
    [SHINE, 'M14 2h36v4H14zM19 9h3q-1 14 3 22-7-5-6-22'],
    [SHADE, STAR],
    ['#6b4226', 'M19 52h26q2 0 2 2v10H17V54q0-2 2-2'],
    [GOLD, 'M25 56h14v4H25z'],
  ],
  crown: [
    ['#c23350', 'M13 54q-2-22 19-22t19 22z'],
    [GOLD, `M11 58L5 27l16 16 11-24 11 24 16-16-6 31z${disc(5, 26, 4) + disc(32, 18, 4.5) + disc(59, 26, 4)}`],
    [SHADE, 'M12 55h40a4.5 4.5 0 0 1 0 9H12a4.5 4.5 0 0 1 0-9'],
    ['#e8505b', 'M32 38l4.5 7-4.5 7-4.5-7z'],
    ['#3a72e0', disc(18, 49, 2.5) + disc(46, 49, 2.5)],
  ],
  leader: [
    [SHADE, disc(32, 32, 28)],
    [GOLD, disc(32, 32, 24)],
    ['#7d5000', 'M32 15l4.9 10.6 11.6 1.5-8.5 8 2.1 11.4L32 41l-10.1 5.5L24 35.1l-8.5-8 11.6-1.5z'],
  ],
};

/**
 * @param {keyof typeof PRIZES} name
 * @param {string} [label] Without one, it is decoration.
 */
export function prize(name, label) {
  const meaning = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': 'true' };
  return svg('svg', { class: 'prize', viewBox: '0 0 64 64', ...meaning }, layers(PRIZES[name]));
}
