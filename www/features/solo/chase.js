// The HUD's next score to pass.

import { t } from '../../platform/language.js';

/** @typedef {import('../../game/hud.js').Stat} Stat */
/** @typedef {import('./targets.js').Target} Target */

/** How long the HUD goes on saying that a score was passed. */
const CHEER_TICKS = 150;

/**
 * @param {(figures: Figures) => {label: string | Node, value?: string}} choose
 * @returns {Stat}
 */
function statOf(choose) {
  /** @type {string | Node} */
  let label = '';
  /** @param {Figures} figures */
  function read(figures) {
    const chosen = choose(figures);
    label = chosen.label;
    return chosen.value ?? '';
  }
  return [() => label, read];
}

/**
 * The quickest time that can still be beaten.
 * @param {Target[]} targets The hardest first.
 */
export const chaseTime = (targets) =>
  statOf(({ ticks }) => targets.find(({ needed }) => needed > ticks) ?? { label: '' });

/**
 * Par until it is passed, and then the nearest score ahead.
 * @param {Target[]} targets The hardest first.
 * @param {(words: string) => void} onPass
 */
export function chaseScore(targets, onPass) {
  const par = targets.find(({ isPar }) => isPar);
  const isAlone = targets.every(({ isPar }) => isPar);
  const first = { label: t('chase.first') };
  /** @type {number | undefined} */
  let ahead;
  let cheer = { label: '', until: -1 };
  return statOf(({ score, ticks }) => {
    const open = targets.filter(({ needed }) => needed > score);
    const passed = targets.slice(open.length, ahead ?? 0);
    ahead = open.length;
    if (passed.length) {
      cheer = { label: (passed.find(({ isPar }) => isPar) ?? passed[0]).cheer, until: ticks + CHEER_TICKS };
      onPass(cheer.label);
    }
    if (ticks <= cheer.until) return cheer;
    if (par && (isAlone || open.includes(par))) return par;
    const next = open.at(-1) ?? first;
    // Without a par, no score passes someone who is over theirs.
    return 'needed' in next && next.needed === Infinity ? { label: '' } : next;
  });
}

/**
 * The HUD has room for one of the two, and shows the rival. Passing a best is still cheered.
 * @param {Stat} rival
 * @param {Stat} [nextScore]
 * @returns {Stat}
 */
export const inRace = ([name, read], nextScore) => [
  name,
  (figures) => {
    nextScore?.[1](figures);
    return read(figures);
  },
];
