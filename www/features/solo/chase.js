// The next score to pass, and whose it is.

import { modeOf } from '../../family/modes.js';
import { me } from '../../family/players.js';
import { standings } from '../../family/ranking.js';
import { t } from '../../platform/language.js';
import { labelOf, resultText } from '../../ui/wording.js';

/** How long the HUD goes on saying that a score was passed. */
const CHEER_TICKS = 150;

/**
 * @param {import('../../family/ranking.js').Contest} contest
 * @param {(words: string) => void} onPass
 * @returns {import('../../game/hud.js').Stat | undefined} Nothing if nobody has a result to pass.
 */
export function chase(contest, onPass) {
  const isRace = modeOf(contest).ranking === 'time';
  const marks = standings(contest)
    .filter(({ best }) => isRace || best.score > 0)
    .map(({ person, best }) => {
      const name = labelOf(person);
      const words = person === me() ? [t('chase.own'), t('chase.passedOwn')] : [name, t('chase.passed', { name })];
      return { best, label: words[0], cheer: words[1], value: resultText(best) };
    });
  if (!marks.length) return undefined;
  /** @type {number | undefined} */
  let ahead;
  let [label, cheer, cheerUntil] = ['', '', -1];

  /** @param {Figures} figures */
  function read({ score, ticks }) {
    // In a race, the one to chase is the quickest time that can still be beaten.
    const open = marks.filter(({ best }) => (isRace ? best.ticks > ticks : best.score >= score));
    if (!isRace && ahead !== undefined && open.length < ahead) {
      [cheer, cheerUntil] = [marks[open.length].cheer, ticks + CHEER_TICKS];
      onPass(cheer);
    }
    ahead = open.length;
    const next = isRace ? open[0] : open.at(-1);
    if (next && ticks > cheerUntil) {
      label = `▲ ${next.label}`;
      return next.value;
    }
    label = ticks > cheerUntil ? '' : cheer;
    if (!label && !isRace) label = t('chase.first');
    return label && '★';
  }
  return [() => label, read];
}

/**
 * The HUD has room for one of the two, and shows the rival. Passing a best is still cheered.
 * @param {import('../../game/hud.js').Stat} rival
 * @param {import('../../game/hud.js').Stat} [nextScore]
 * @returns {import('../../game/hud.js').Stat}
 */
export const inRace = ([name, read], nextScore) => [
  name,
  (figures) => {
    nextScore?.[1](figures);
    return read(figures);
  },
];
