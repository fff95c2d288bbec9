// The Daily and the daily puzzle.

import { today } from '#wasm';
import { parOn, streakOf } from '../../family/cup.js';
import { savedGames } from '../../family/games.js';
import { me } from '../../family/players.js';
import { bestOf } from '../../family/ranking.js';
import { hasSolved, solvedDays } from '../../family/solved.js';
import { t } from '../../platform/language.js';
import { button, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { modePicture } from '../../ui/pictures.js';
import { modeName, resultText } from '../../ui/wording.js';

function dailyFact() {
  const [best, par] = [bestOf(me(), { mode: 'daily', day: today() }), parOn(me(), today())];
  if (savedGames('daily').some((save) => save.is_begun)) return t('home.unfinished');
  if (best) return t('home.bestToday', { score: resultText(best) });
  return par ? t('home.par', { par }) : t('home.setPar');
}

/**
 * @param {'daily' | 'puzzle'} mode
 * @param {string} name
 * @param {string} fact
 */
function face(mode, name, fact) {
  // The streak is one for both, but would puzzle someone who has never solved a puzzle.
  const days = mode === 'daily' || solvedDays(me()).length ? streakOf(me()) : 0;
  const streak =
    days > 0 &&
    h(
      'span',
      { class: 'streak-mark' },
      icon('flame', t('home.streak', { n: days })),
      h('span', { 'aria-hidden': 'true' }, String(days)),
    );
  return [modePicture(mode), h('strong', {}, name), h('small', {}, fact), streak];
}

export const dayCards = () => [
  button(face('daily', modeName('daily'), dailyFact()), () => go('play=daily', { browsing: true }), {
    class: 'tile tint-Z',
  }),
  h(
    'a',
    { href: '#today', class: 'tile tint-I' },
    face('puzzle', t('home.puzzle'), t(hasSolved(me(), today()) ? 'home.solved' : 'home.newPuzzle')),
  ),
];
