// What a puzzle or a level asks, in words and in figures.

import { TICKS_PER_SECOND } from '#facts';
import { duration, number, t } from '../../platform/language.js';

/**
 * Such as "with 12 pieces".
 * @param {import('#wasm').Measure} measure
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
  /** @type {import('../../game/hud.js').Stat[]} */
  const stats = [];
  if (aim !== 'empty') {
    stats.push([
      t(`stat.${aim}`),
      ({ done, needed }) => (aim === 'score' ? number(done) : `${Math.min(done, needed)}/${needed}`),
    ]);
  }
  if (measure === 'pieces') {
    stats.push([
      t('stat.pieces'),
      ({ pieces, piecesLeft }) => pieces + (piecesLeft === undefined ? '' : `/${pieces + piecesLeft}`),
    ]);
  } else if (isPuzzle || mostPieces) {
    stats.push([t('stat.piecesLeft'), ({ piecesLeft = 0 }) => number(piecesLeft)]);
  }
  if (mostTicks) stats.push([t('stat.timeLeft'), ({ ticks }) => duration(mostTicks - ticks + TICKS_PER_SECOND - 1)]);
  if (measure === 'ticks') stats.push([t('stat.time'), ({ ticks }) => duration(ticks)]);
  if (measure === 'hints') stats.push([t('stat.hints'), ({ hints }) => number(hints)]);
  return stats;
}
