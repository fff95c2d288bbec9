// People and results as text.

import { modeOf } from '../family/modes.js';
import { merit } from '../family/schemas.js';
import { duration, number, t } from '../platform/language.js';

/** @param {{name: string} | undefined} person */
export const nameOf = (person) => person?.name || t('player.unnamed');

/** @param {string} mode */
export const modeName = (mode) => t(`mode.${mode}`);

/** The figure by which a result ranks, or how far an unfinished race got. @param {import('../family/schemas.js').Result} result */
export function resultText(result) {
  if (!modeOf(result).goal) return number(result.score);
  return merit(result) > -Infinity ? duration(result.ticks, true) : t('count.lines', { n: result.lines });
}
