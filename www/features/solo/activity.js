// A game of one of the listed modes, for one player.

import { markOf } from '#wasm';
import { hasProgress, hasScored } from '../../family/games.js';
import { earnedBadges } from '../../family/ranking.js';
import { changeSettings, settings } from '../../family/settings.js';
import { showCoaching } from '../../game/coaching.js';
import { happened } from '../../game/game-loop.js';
import { showOpening } from '../../game/opening.js';
import { pauseSheet } from '../../game/run.js';
import { paragraph, t } from '../../platform/language.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go, goHome, relabel, replace } from '../../ui/navigation.js';
import { aboutMode } from '../../ui/pictures.js';
import { markText, modeSummary, parSentence } from '../../ui/wording.js';
import { chaseScore, chaseTime, inRace } from './chase.js';
import { isForCup, isOfAnotherDay, parOf, playerOf } from './player.js';
import { resultSheet } from './result.js';
import { targetsIn, targetsOn } from './targets.js';

/** @typedef {import('#wasm').Badge} Badge */

/**
 * @typedef {object} Particulars
 * @property {import('../../family/modes.js').Mode} mode
 * @property {string} route The one that deals another game like it.
 * @property {import('./rival.js').Rival} [rival]
 * @property {string} [remark] For the pause sheet, when this is not the game that was asked for.
 * @property {Badge[]} [oldBadges] Those that the player had when the game came on screen.
 * @property {Badge[]} [newBadges] Those that it earned, once it is over.
 */

/** @typedef {import('../../game/activity.js').SavedPlay & Particulars} SoloPlay */
/** @typedef {import('../../game/run.js').Run<SoloPlay>} SoloRun */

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
function nextToPass(run) {
  const { mode } = run.play;
  if (mode.ranking === 'none' || isOfAnotherDay(run)) return undefined;
  const targets = mode.daily ? targetsOn(run.game.snapshot().seed, parOf(run)) : targetsIn(mode);
  if (!targets.length) return undefined;
  return mode.ranking === 'time' ? chaseTime(targets) : chaseScore(targets, (words) => run.seats[0].cheer(words));
}

/**
 * @param {SoloRun} run
 * @returns {import('../../game/hud.js').Extra | undefined}
 */
function hud(run) {
  const { rival } = run.play;
  const stat = rival ? inRace(rival.stat, nextToPass(run)) : nextToPass(run);
  const par = isForCup(run) && parOf(run);
  if (!par) return stat;
  return { name: ({ score }) => t('par.markShort', { mark: markText(markOf(score, par)) }), stat };
}

/** @param {SoloRun} run */
function openingWords(run) {
  const { mode, rival } = run.play;
  if (rival) return rival.goal;
  if (!isForCup(run)) return modeSummary(mode.id);
  const par = parOf(run);
  // Whoever has a par knows what a Daily is.
  return par === undefined ? paragraph(modeSummary(mode.id), parSentence(par)) : parSentence(par);
}

/** @param {SoloRun} run */
function noteNewBadges({ play }) {
  const isNew = (/** @type {Badge} */ { feat }) => !play.oldBadges?.some((old) => old.feat === feat);
  play.newBadges = earnedBadges(playerOf(play)).filter(isNew);
}

/** @param {SoloRun} run */
function furnish(run) {
  const { mode } = run.play;
  run.play.oldBadges ??= earnedBadges(playerOf(run.play));
  changeSettings({ lastMode: mode.id });
  if (mode.undo && settings().hints) run.change((session) => session.askForHints(true));
  /** @param {GameReport} report */
  function leaveResultOnUndo(report) {
    if (happened(report, 'undo') && location.hash === '#result') relabel(`play=${mode.id}`);
  }
  return [showOpening(run.view, openingWords(run)), mode.undo && showCoaching(run), leaveResultOnUndo];
}

/**
 * All but how a new game is dealt, and how any begins.
 * @param {import('../../family/modes.js').Mode} mode
 * @param {import('../../game/activity.js').Saving<SoloPlay>['takeUp']} takeUp
 * @returns {import('../../game/activity.js').Activity<SoloPlay>}
 */
export const soloActivity = (mode, takeUp) => ({
  saving: { slot: mode.id, modes: [mode.id], takeUp },
  hud,
  showsSeconds: ({ rival }) => Boolean(rival) && !mode.clockless,
  furnish,
  pauseSheet: (run) =>
    pauseSheet(
      run,
      aboutMode(mode.id),
      isForCup(run) && h('p', {}, parSentence(parOf(run))),
      run.play.remark && h('p', {}, run.play.remark),
      isOfAnotherDay(run) && h('p', {}, t('daily.offDay')),
      h(
        'div',
        { class: 'row ways-out' },
        button([icon('rotate_cw'), t('pause.newGame')], () => askToStartOver(run)),
        button([icon('today'), t('title.home')], goHome),
        button([icon('settings'), t('title.settings')], () => go('settings')),
        button([icon('help'), t('title.help')], () => go('help')),
      ),
    ),
  settle: noteNewBadges,
  endRoute: () => 'result',
  endSheet: resultSheet,
  restart: ({ play }) => replace(play.route, { again: true }),
});
