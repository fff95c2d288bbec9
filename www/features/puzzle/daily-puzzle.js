// The daily puzzle.

import { addDays, dailyPuzzle, figuresOf, Game, today } from '#wasm';
import { streakOf } from '../../family/cup.js';
import { savedGames } from '../../family/games.js';
import { me } from '../../family/players.js';
import { hasSolved, markSolved } from '../../family/solved.js';
import { foreground } from '../../game/foreground.js';
import { replayStart } from '../../game/replay-start.js';
import { whenSavesAreKnown } from '../../game/runner.js';
import { dateOf } from '../../platform/day.js';
import { activeLanguage, date, t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { appAddress, sendMessage } from '../../platform/sharing.js';
import { button, fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { goHome, reopen } from '../../ui/navigation.js';
import { showChallenge } from './challenge.js';
import { within } from './goal.js';

const SLOT = 'today';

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

function streak() {
  const days = streakOf(me());
  return days > 0 && h('p', { class: 'streak-pill' }, t('home.streak', { n: days }));
}

/** @param {number} day */
function startOf(day) {
  const puzzle = dailyPuzzle(day);
  const start = puzzle.replay();
  puzzle.free();
  return start;
}

/** @param {string} replay */
function hasPlacedPiece(replay) {
  const game = Game.fromReplay(replay);
  const { pieces } = figuresOf(game);
  game.free();
  return pieces > 0;
}

/** Yesterday, if the player has placed a piece in its puzzle and has yet to solve it. */
function dayUnderWay() {
  const [save] = savedGames(SLOT);
  // The runner reports a save that cannot be read.
  const start = save && replayStart(save.replays[0]);
  if (!start) return undefined;
  const day = start.seed;
  if (day !== addDays(today(), -1) || hasSolved(me(), day) || start.replay !== startOf(day)) return undefined;
  return hasPlacedPiece(save.replays[0]) ? day : undefined;
}

/** A paused puzzle is opened afresh, which brings back its attempt if it has one, and otherwise brings the new day's. */
function refreshSheet() {
  const run = foreground()?.run;
  if (run?.phase === 'paused') reopen();
  else if (run?.phase === 'over') run.showEnd();
}

/**
 * An attempt that is under way at midnight can be finished on the next day, and counts for its own day.
 * @type {import('../../ui/navigation.js').Screen}
 */
export async function showDailyPuzzle(visit) {
  await whenSavesAreKnown();
  if (visit.signal.aborted) return;
  const day = dayUnderWay() ?? today();
  const noon = dateOf(day);
  const grade = t(`grade.${GRADES[noon.getDay()]}`);
  const isTodays = () => day === today();
  const titleNow = () => (isTodays() ? t('today.title') : t('today.ofDay', { date: date(noon) }));
  const heading = () => h('small', {}, `${noon.toLocaleDateString(activeLanguage(), { weekday: 'long' })} · ${grade}`);
  const share = (how = '') => shareButton(t('today.line', { date: date(noon), grade, how }).trim());
  // The hints of a win are not kept, so a second win says nothing of hints.
  let isFirstWin = false;

  watchDate(refreshSheet, visit.signal);
  return showChallenge(
    {
      start: startOf(day),
      slot: SLOT,
      carriesHints: true,
      title: titleNow(),
      titleNow,
      about: () => [
        heading(),
        streak(),
        ...(hasSolved(me(), day) ? [h('p', { class: 'challenge-rule' }, t('today.solved')), ...share()] : []),
      ],
      onWin() {
        isFirstWin = !hasSolved(me(), day);
        markSolved(day);
      },
      winContent: (_, hints) => [
        heading(),
        streak(),
        isTodays() && h('p', {}, t('today.tomorrow')),
        ...share(isFirstWin ? within('hints', hints) : ''),
      ],
      successor: () => (isTodays() ? undefined : { label: t('today.title'), go: reopen }),
      leave: { label: t('title.home'), go: goHome },
    },
    visit,
  );
}
