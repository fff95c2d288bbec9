// A game of one of the listed modes, for one player.

import { hasProgress, hasScored, wouldCount } from '../../family/games.js';
import { contestOf } from '../../family/ranking.js';
import { changeSettings, settings } from '../../family/settings.js';
import { showCoaching } from '../../game/coaching.js';
import { happened } from '../../game/game-loop.js';
import { showOpening } from '../../game/opening.js';
import { pauseSheet } from '../../game/run.js';
import { t } from '../../platform/language.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, h, row } from '../../ui/dom.js';
import { go, goHome, relabel, replace } from '../../ui/navigation.js';
import { aboutMode } from '../../ui/pictures.js';
import { modeSummary } from '../../ui/wording.js';
import { chase, inRace } from './chase.js';
import { resultSheet } from './result.js';

/**
 * @typedef {object} Particulars
 * @property {import('../../family/modes.js').Mode} mode
 * @property {string} route The one that deals another game like it.
 * @property {import('./rival.js').Rival} [rival]
 * @property {string} [remark] For the pause sheet, when this is not the game that was asked for.
 */

/** @typedef {import('../../game/activity.js').SavedPlay & Particulars} SoloPlay */
/** @typedef {import('../../game/run.js').Run<SoloPlay>} SoloRun */

/** @param {SoloRun} run */
const isOfAnotherDay = ({ game, play }) => play.mode.daily && !wouldCount(play.ticket, game);

/** @param {SoloRun} run */
function askToStartOver(run) {
  const isScored = hasScored(run.game.snapshot());
  // Where drops pay nothing, a stack that took long to build may have no score yet.
  const isBuilding = run.mode.clockless && hasProgress([run.game]);
  if (!isScored && !isBuilding) return run.restart();
  const detail = isScored && run.mode.ranking === 'score' && !isOfAnotherDay(run) ? 'pause.concede' : 'pause.discard';
  confirmThen(t('pause.newGame'), t(detail), t('pause.newGame'), () => run.restart());
}

/** @param {SoloRun} run */
function scoreToPass(run) {
  const { mode, rival } = run.play;
  const isContest = mode.ranking !== 'none' && !isOfAnotherDay(run);
  const contest = contestOf({ mode: mode.id, day: run.game.snapshot().seed });
  const nextScore = isContest ? chase(contest, (words) => run.seats[0].cheer(words)) : undefined;
  return rival ? inRace(rival.stat, nextScore) : nextScore;
}

/** @param {SoloRun} run */
function furnish(run) {
  const { mode, rival } = run.play;
  changeSettings({ lastMode: mode.id });
  if (mode.undo && settings().hints) run.change((session) => session.askForHints(true));
  /** @param {GameReport} report */
  function leaveResultOnUndo(report) {
    if (happened(report, 'undo') && location.hash === '#result') relabel(`play=${mode.id}`);
  }
  return [
    showOpening(run.view, rival?.goal ?? modeSummary(mode.id)),
    mode.undo && showCoaching(run),
    leaveResultOnUndo,
  ];
}

/**
 * All but how a new game is dealt, and how any begins.
 * @param {import('../../family/modes.js').Mode} mode
 * @param {import('../../game/activity.js').Saving<SoloPlay>['takeUp']} takeUp
 * @returns {import('../../game/activity.js').Activity<SoloPlay>}
 */
export const soloActivity = (mode, takeUp) => ({
  saving: { slot: mode.id, modes: [mode.id], takeUp },
  hud: scoreToPass,
  showsSeconds: ({ rival }) => Boolean(rival) && !mode.clockless,
  furnish,
  pauseSheet: (run) =>
    pauseSheet(
      run,
      aboutMode(mode.id),
      run.play.remark && h('p', {}, run.play.remark),
      isOfAnotherDay(run) && h('p', {}, t('daily.offDay')),
      row(
        button(t('pause.newGame'), () => askToStartOver(run)),
        button(t('title.home'), goHome),
      ),
      row(
        button(t('title.settings'), () => go('settings')),
        button(t('title.help'), () => go('help')),
      ),
    ),
  endRoute: () => 'result',
  endSheet: resultSheet,
  restart: ({ play }) => replace(play.route, { again: true }),
});
