// The scores that a game can pass, and whose they are.

import { LEVEL_MARK } from '#facts';
import { scoreToPass } from '#wasm';
import { me } from '../../family/players.js';
import { standings, tableByForm } from '../../family/ranking.js';
import { number, t } from '../../platform/language.js';
import { faceLabel } from '../../ui/avatars.js';
import { labelOf, resultText } from '../../ui/wording.js';

/**
 * @typedef {object} Target
 * @property {number} needed The least score that passes it or, in a race, the time that no longer does.
 * @property {Node} label
 * @property {string} value
 * @property {string} cheer
 * @property {boolean} [isPar]
 */

/**
 * @param {import('../../family/ledger.js').Person} person
 * @param {string} ownCheer
 */
function wordsFor(person, ownCheer) {
  if (person === me()) return { label: faceLabel(t('chase.own'), person), cheer: ownCheer };
  const name = labelOf(person);
  return { label: faceLabel(name, person), cheer: t('chase.passed', { name }) };
}

/**
 * Everyone's best, the hardest first.
 * @param {import('../../family/modes.js').Mode} mode
 * @returns {Target[]}
 */
export function targetsIn({ id, ranking }) {
  const isRace = ranking === 'time';
  return standings({ mode: id })
    .filter(({ best }) => isRace || best.score > 0)
    .map(({ person, best }) => ({
      ...wordsFor(person, t('chase.passedOwn')),
      needed: isRace ? best.ticks : best.score + 1,
      value: resultText(best),
    }));
}

/**
 * Par, and everyone's mark as the score that passes it, the hardest first.
 * @param {number} day
 * @param {number | undefined} par
 * @returns {Target[]}
 */
export function targetsOn(day, par) {
  /** @type {Target[]} */
  const targets = tableByForm({ mode: 'daily', day })
    .filter(({ best }) => best.score > 0)
    .map(({ person, best }) => {
      const needed = person === me() ? best.score + 1 : scoreToPass(best.score, best.mark, par);
      const value = number(person === me() ? best.score : needed);
      const { label, cheer } = wordsFor(person, t('result.bestToday'));
      // The figure is the player's target, and not that person's score.
      const toPass = person !== me() && faceLabel(t('chase.toPass', { name: labelOf(person) }), person);
      return { label: toPass || label, cheer, needed, value };
    });
  if (par) {
    const label = faceLabel(t('par.name'));
    targets.push({
      needed: scoreToPass(Infinity, LEVEL_MARK, par),
      label,
      value: number(par),
      cheer: t('par.beaten'),
      isPar: true,
    });
  }
  return targets.sort((a, b) => b.needed - a.needed);
}
