// What a puzzle or a level asks, in words and in figures.

import { TICKS_PER_SECOND } from '#facts';
import { duration, number, t } from '../../platform/language.js';

/**
 * Such as "with 12 pieces".
 * @param {Setup['measure']} measure
 * @param {number} n
 */
export const within = (measure, n) => t(`within.${n ? measure : 'none'}`, { n, time: duration(n) });

/** @param {Setup} setup */
export const aimText = ({ aim, needed }) =>
  t(aim === 'fours' && needed === 1 ? 'aim.four' : `aim.${aim}`, { n: needed });

/**
 * The aim and its limits, in one line.
 * @param {Setup} setup
 */
export const goalText = (setup) =>
  [
    aimText(setup),
    setup.mostPieces && within('pieces', setup.mostPieces),
    setup.mostTicks && within('ticks', setup.mostTicks),
  ]
    .filter(Boolean)
    .join(' ');

/**
 * A line for two stars, unless three ask no more, and one for three. Empty where there are no stars.
 * @param {Setup} setup
 */
export const starRuleText = ({ measure, two, three }) =>
  measure ? `${two > three ? `★★ ${within(measure, two)}\n` : ''}★★★ ${within(measure, three)}` : '';

/**
 * For the HUD: progress, what is left, and what the stars are measured by.
 * @param {Setup} setup
 * @param {boolean} isPuzzle
 */
export function statsFor({ aim, mostPieces, mostTicks, measure }, isPuzzle) {
  const countsUp = measure === 'pieces';
  /** @type {[shown: unknown, name: string, read: (figures: Figures) => string][]} */
  const all = [
    [aim !== 'empty', aim, ({ done, needed }) => (aim === 'score' ? number(done) : `${done}/${needed}`)],
    [(isPuzzle || mostPieces) && !countsUp, 'piecesLeft', ({ piecesLeft = 0 }) => number(piecesLeft)],
    [
      countsUp,
      'pieces',
      ({ pieces, piecesLeft }) => pieces + (piecesLeft === undefined ? '' : `/${pieces + piecesLeft}`),
    ],
    [mostTicks, 'timeLeft', ({ ticks }) => duration(mostTicks - ticks + TICKS_PER_SECOND - 1)],
    [measure === 'ticks', 'time', ({ ticks }) => duration(ticks)],
    [measure === 'hints', 'hints', ({ hints }) => number(hints)],
  ];
  return all
    .filter(([shown]) => shown)
    .map(([, name, read]) => /** @type {import('../../game/hud.js').Stat} */ ([t(`stat.${name}`), read]));
}
