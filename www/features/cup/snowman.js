// The family's goal for the week: a snowman, built from everybody's cleared rows.

import { today } from '#wasm';
import { snowmanOn } from '../../family/cup.js';
import { ledger } from '../../family/ledger.js';
import { t } from '../../platform/language.js';
import { avatar } from '../../ui/avatars.js';
import { h, svg } from '../../ui/dom.js';
import { namesOf } from './weeks.js';

/** @typedef {import('#wasm').Snowman} Snowman */

/** From the ground up. Each is rolled between two shares of the goal, and rests with its foot at `foot`. */
const BALLS = [
  { from: 0, to: 0.4, foot: 108, radius: 24 },
  { from: 0.4, to: 0.75, foot: 73, radius: 18 },
  { from: 0.75, to: 1, foot: 46, radius: 14 },
];
/** Of a ball's radius, so that the first row can be seen. */
const SMALLEST_BALL = 0.3;

/** Each is a class and a path, from the back. */
const OUTFIT = [
  ['twigs', 'M43 55L26 45m6 4l-8 2m8-2l-1-8M77 55l17-10m-6 4l8 2m-8-2l1-8'],
  ['wool', 'M46 41q14 7 28 0l1 6q-15 8-30 0zM65 47l7-2 4 17-8 2z'],
  ['coal', 'M50 7h20v14H50zM44 19h32v4H44z'],
  ['wool', 'M50 15h20v4H50z'],
  ['buttons', 'M55 29v.1M65 29v.1M60 58v.1M60 66v.1M60 80v.1'],
  ['smile', 'M54 38q6 4 12 0'],
  ['carrot', 'M59 31l13 3-13 2.5z'],
];
const FLAKES = 'M22 34v.1M34 20v.1M88 22v.1M101 62v.1M16 66v.1M93 80v.1M26 82v.1';

/** @param {Snowman} snowman */
const isBuilt = ({ rows, goal }) => rows >= goal;

/**
 * @param {(typeof BALLS)[0]} ball
 * @param {number} share Of the goal.
 */
function rolled({ from, to, foot, radius }, share) {
  if (share <= from) return undefined;
  const growth = Math.min((share - from) / (to - from), 1);
  const r = radius * (SMALLEST_BALL + (1 - SMALLEST_BALL) * growth);
  // A small ball sits on top of the one below, and settles into it as it grows.
  const cy = foot - r - 7 * (1 - growth);
  return svg(
    'g',
    { class: 'ball' },
    svg('circle', { class: 'shade', cx: 60, cy, r }),
    svg('circle', { class: 'lit', cx: 60 - 0.08 * r, cy: cy - 0.08 * r, r: 0.88 * r }),
  );
}

/**
 * Decoration: the words beside it say how far it has got.
 * @param {Snowman} snowman
 */
function snowmanPicture(snowman) {
  const share = snowman.rows / snowman.goal;
  const unfinished = BALLS.filter(({ to }) => share < to);
  return svg(
    'svg',
    { class: 'snowman', viewBox: '0 0 120 120', 'aria-hidden': 'true' },
    svg('rect', { class: 'night', width: 120, height: 120, rx: 26 }),
    svg('path', { class: 'flakes', d: FLAKES }),
    svg('path', { class: 'ground', d: 'M0 94q30 2 60 4t60-4a26 26 0 0 1-26 26H26A26 26 0 0 1 0 94' }),
    unfinished.map(({ foot, radius }) => svg('circle', { class: 'plan', cx: 60, cy: foot - radius, r: radius })),
    BALLS.map((ball) => rolled(ball, share)),
    isBuilt(snowman) && OUTFIT.map(([name, d]) => svg('path', { class: name, d })),
  );
}

/** @param {Snowman} snowman */
function progress({ rows, goal }) {
  const bar = h('span', { class: 'snow-bar' });
  bar.style.setProperty('--share', String(Math.min(rows / goal, 1)));
  return bar;
}

/** @param {Snowman} snowman */
const title = (snowman) => t(isBuilt(snowman) ? 'snowman.built' : 'snowman.title');

/** @param {Snowman} snowman */
const rowsText = ({ rows, goal }) => t('snowman.rows', { rows, goal });

/** @param {Snowman} snowman */
function helpersOf({ helpers }) {
  const profiles = helpers.map(([profile]) => profile);
  const label = t('snowman.helpers', { names: namesOf(profiles) });
  const faces = profiles.map((profile) => avatar(ledger.known(profile)));
  return h('div', { class: 'builders', role: 'img', 'aria-label': label }, faces);
}

export function snowmanCard() {
  const snowman = snowmanOn(today());
  return h(
    'section',
    { class: 'card snowman-card' },
    snowmanPicture(snowman),
    h(
      'div',
      {},
      h('h2', {}, title(snowman)),
      h('b', {}, rowsText(snowman)),
      progress(snowman),
      snowman.helpers.length > 0 && helpersOf(snowman),
    ),
    h('small', {}, t('snowman.how')),
  );
}

/** One line, for beneath the standings. */
export function snowmanStrip() {
  const snowman = snowmanOn(today());
  return h(
    'div',
    { class: 'snowman-strip' },
    snowmanPicture(snowman),
    h('span', {}, h('span', {}, title(snowman)), ' ', h('small', {}, rowsText(snowman)), progress(snowman)),
  );
}
