// One night, from dusk to dawn, passes behind the field as the level rises. It stands still between levels.

import { isStill } from '../../ui/appearance.js';
import { byId, h, svg } from '../../ui/dom.js';

/**
 * The level of each hour, then its sky from top to horizon as RGB, in the dark theme and the light, then how much shows of
 * the stars, the green lights, the violet ones and the moon. Levels between two hours mix them.
 * @type {[number, string, string, number[]][]}
 */
const HOURS = [
  [1, '1d1a55 472560 823654', 'cdd6fb ecd3f0 ffd0c4', [0.15, 0, 0, 0]],
  [3, '0a1238 152258 2c2c72', 'bfd2f8 cbd8fb d9d5fa', [0.8, 0, 0, 0.9]],
  [5, '06122c 08263c 0d3a4c', 'bfdcf2 c6e8ee cdeee8', [1, 1, 0, 0]],
  [8, '0d0e32 151a48 122f55', 'd2d8fa d9dcfa cbe2f6', [1, 0.55, 1, 0]],
  [10, '071a44 0d2f66 1c4a80', 'b9d8fa c4e2fc d6eeff', [0.5, 0, 0.15, 0.7]],
  [13, '173a70 4e3060 843822', 'c2e0fc ffdfdc ffe6a8', [0, 0, 0, 0]],
];
const LAST_LEVEL = HOURS[HOURS.length - 1][0];
/** Where the level never rises, the night moves on by one with this many lines. */
const LINES_A_LEVEL = 4;
const FADE_MS = 1800;

/** A phone shows from 0 to 400, and a wider screen more to each side. */
const FIRS = [-4, 18, 44, 318, 346, 372, 396, -370, -340, -190, -160, -135, 560, 590, 750, 780];
const HILLS =
  'M-1200 90H-480Q-300 50-160 88T0 96Q70 52 160 88T400 70Q560 40 720 90H1600V160H-1200zM-1200 120H-400Q-200 150 0 128Q130 92 250 122T400 112Q600 90 800 124H1600V160H-1200z';

/** @param {string} colours */
const channels = (colours) => (colours.match(/\w\w/g) ?? []).map((digits) => Number.parseInt(digits, 16));

/**
 * The custom properties of a level's sky.
 * @param {number} level
 */
function skyAt(level) {
  const next = Math.max(
    1,
    HOURS.findIndex(([from]) => from >= level),
  );
  const [earlier, later] = [HOURS[next - 1], HOURS[next]];
  const share = (level - earlier[0]) / (later[0] - earlier[0]);
  /** @type {(from: number[], to: number[]) => number[]} */
  const mix = (from, to) => from.map((value, index) => value + (to[index] - value) * share);
  /** @param {1 | 2} theme */
  function gradient(theme) {
    const mixed = mix(channels(earlier[theme]), channels(later[theme])).map(Math.round);
    return `linear-gradient(${[0, 3, 6].map((at, stop) => `rgb(${mixed.slice(at, at + 3)}) ${[4, 50, 92][stop]}%`)})`;
  }
  const [stars, green, violet, moon] = mix(earlier[3], later[3]);
  return { dark: gradient(1), light: gradient(2), stars, green, violet, moon };
}

/**
 * A curtain of upright streaks that hangs along a wave.
 * @param {string} kind
 * @param {number} height Of its hem, in percent from the top.
 * @param {number} phase
 */
function aurora(kind, height, phase) {
  const streaks = Array.from({ length: 34 }, (_, index) => {
    const x = index * 3;
    const hem = height + 7 * Math.sin(x / 17 + phase) - x / 9;
    const length = 17 + 6 * Math.sin(index * 1.9 + phase) + 4 * Math.sin(index / 2);
    return svg('rect', { x: x - 1, y: hem - length, width: 3.4, height: length, fill: `url(#${kind})` });
  });
  const stops = [0, 0.82, 1].map((offset, stop) => svg('stop', { offset, 'stop-opacity': stop % 2 }));
  const shape = { class: `aurora ${kind}`, viewBox: '0 0 100 100', preserveAspectRatio: 'none' };
  return svg('svg', shape, svg('linearGradient', { id: kind, x2: 0, y2: 1 }, stops), streaks);
}

function land() {
  const fir = (/** @type {number} */ x, /** @type {number} */ index) =>
    `M${x} ${22 + ((index * 13) % 30)}l13 26h-6l13 26h-7l12 28h-50l12-28h-7l13-26h-6z`;
  return svg(
    'svg',
    { class: 'land', viewBox: '0 0 400 160', preserveAspectRatio: 'xMidYMax meet' },
    svg('path', { class: 'firs', d: FIRS.map(fir).join('') }),
    HILLS.split(/(?=M)/).map((d) => svg('path', { d })),
  );
}

/** @param {number} level */
function paint(level) {
  const properties = skyAt(level);
  const sky = h(
    'div',
    { class: 'sky', 'aria-hidden': 'true' },
    h('i', { class: 'stars' }),
    properties.moon > 0 && h('i', { class: 'moon' }),
    properties.green > 0 && aurora('green', 50, 0),
    properties.violet > 0 && aurora('violet', 36, 2.4),
    land(),
  );
  for (const [name, value] of Object.entries(properties)) sky.style.setProperty(`--${name}`, String(value));
  return sky;
}

/**
 * @param {import('../../family/modes.js').Mode} mode
 * @param {AbortSignal} signal
 * @returns {(figures: Figures) => void}
 */
export function showSky({ levels }, signal) {
  // Two fields share one sky.
  if (byId('play').querySelector('.skies')) return () => {};
  const skies = h('div', { class: 'skies' });
  byId('play').prepend(skies);
  signal.addEventListener('abort', () => skies.remove());
  let shown = 0;
  return ({ level, lines }) => {
    const wanted = Math.min(levels ? level : 1 + Math.floor(lines / LINES_A_LEVEL), LAST_LEVEL);
    if (wanted === shown) return;
    const [earlier, sky] = [[...skies.children], paint(wanted)];
    const dropEarlier = () => {
      for (const old of earlier) old.remove();
    };
    skies.append(sky);
    byId('play').style.setProperty('--night', skyAt(wanted).dark);
    if (shown && !isStill()) sky.animate({ opacity: [0, 1] }, FADE_MS).onfinish = dropEarlier;
    else dropEarlier();
    shown = wanted;
  };
}
