// The daily puzzle.

import { dailyPuzzle, today } from '#wasm';
import { me } from '../../family/players.js';
import { hasSolved, markSolved } from '../../family/solved.js';
import { foreground } from '../../game/foreground.js';
import { activeLanguage, date, t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { appAddress, sendMessage } from '../../platform/sharing.js';
import { button, fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { goHome, reopen } from '../../ui/navigation.js';
import { showChallenge } from './challenge.js';
import { within } from './goal.js';

/** From Sunday, as `Date` counts. */
const GRADES = /** @type {const} */ (['middling', 'gentle', 'gentle', 'middling', 'middling', 'hard', 'hard']);

/**
 * Where the browser will neither share nor copy, the line is shown to be copied by hand.
 * @param {string} sentence
 */
function shareButton(sentence) {
  const link = `${appAddress()}#today`;
  const outcome = h('div', { class: 'stack', role: 'status' });
  async function share() {
    const sent = await sendMessage({ sentence, link });
    const line = h('textarea', { readonly: true, rows: 4, 'aria-label': t('title.share') }, `${sentence} ${link}`);
    fill(outcome, sent === 'copied' && t('today.copied'), sent === 'failed' && [t('today.notCopied'), line]);
  }
  return [button([icon('share'), t('title.share')], share), outcome];
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showDailyPuzzle(visit) {
  const day = today();
  const noon = new Date(day / 10_000, Math.floor((day / 100) % 100) - 1, day % 100, 12);
  const grade = t(`grade.${GRADES[noon.getDay()]}`);
  const heading = () => h('small', {}, `${noon.toLocaleDateString(activeLanguage(), { weekday: 'long' })} · ${grade}`);
  const share = (how = '') => shareButton(t('today.line', { date: date(noon), grade, how }).trim());
  const puzzle = dailyPuzzle(day);
  const start = puzzle.replay();
  puzzle.free();
  // A puzzle that is under way at midnight can be finished, and counts for its own day.
  watchDate(() => {
    const now = foreground()?.view.game.snapshot();
    if (now?.state === 'paused' && !now.pieces) reopen();
  }, visit.signal);
  return showChallenge(
    {
      start,
      slot: 'today',
      title: t('today.title'),
      about: () => [
        heading(),
        ...(hasSolved(me(), day) ? [h('p', { class: 'challenge-rule' }, t('today.solved')), ...share()] : []),
      ],
      onWin: () => markSolved(day),
      winContent: (_, hints) => [heading(), h('p', {}, t('today.tomorrow')), ...share(within('hints', hints))],
      leave: { label: t('title.home'), go: goHome },
    },
    visit,
  );
}
