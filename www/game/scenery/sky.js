// One night, from dusk to dawn, passes behind the field as the level rises. It stands still between levels.

import { isStill } from '../../ui/appearance.js';
import { byId, h, svg } from '../../ui/dom.js';
import { HOURS, LAST_LEVEL } from './hours.js';

/** Where the level never rises, the night moves on by one with this many lines. */
const LINES_A_LEVEL = 4;
const FADE_MS = 1800;

/** A phone shows from 0 to 400, and a wider screen more to each side. */
const TREES = [-4, 18, 44, 318, 346, 372, 396, -370, -340, -190, -160, -135, 560, 590, 750, 780];
/** Each from its top. */
const FIR = 'l13 26h-6l13 26h-7l12 28h-50l12-28h-7l13-26h-6z';
const LEAFY_TREE = 'a16 16 0 0 1 16 17 14 14 0 0 1-6 27h-7v40h-6v-40h-7a14 14 0 0 1-6-27 16 16 0 0 1 16-17z';
const HILLS =
  'M-1200 90H-480Q-300 50-160 88T0 96Q70 52 160 88T400 70Q560 40 720 90H1600V160H-1200zM-1200 120H-400Q-200 150 0 128Q130 92 250 122T400 112Q600 90 800 124H1600V160H-1200z';

/** The large look has none, and hides the sky. */
const shownSeason = () => document.documentElement.dataset.season ?? 'winter';

/** @param {string} colours */
const channels = (colours) => (colours.match(/\w\w/g) ?? []).map((digits) => Number.parseInt(digits, 16));

/**
 * The custom properties of a level's sky.
 * @param {number} level
 */
function skyAt(level) {
  const hours = HOURS[shownSeason()];
  const next = Math.max(
    1,
    hours.findIndex(([from]) => from >= level),
  );
  const [earlier, later] = [hours[next - 1], hours[next]];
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
  const outline = shownSeason() === 'winter' ? FIR : LEAFY_TREE;
  const trees = TREES.map((x, index) => `M${x} ${22 + ((index * 13) % 30)}${outline}`);
  return svg(
    'svg',
    { class: 'land', viewBox: '0 0 400 160', preserveAspectRatio: 'xMidYMax meet' },
    svg('path', { class: 'trees', d: trees.join('') }),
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
