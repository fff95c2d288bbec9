// One go at a game, from the moment it is on screen: saving it, pausing it and finishing it.

import { hasScored } from '../../family/games.js';
import { modeOf } from '../../family/modes.js';
import { contestOf } from '../../family/ranking.js';
import { isOffDay } from '../../family/results.js';
import { settings } from '../../family/settings.js';
import { showCoaching } from '../../game/coaching.js';
import { happened } from '../../game/game-loop.js';
import { Keeper, onLeavingPlay } from '../../game/keeper.js';
import { showOpening } from '../../game/opening.js';
import { PlayScreen } from '../../game/play-screen.js';
import { askToKeepStorage } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { rereadStore } from '../../storage/store.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, h, row } from '../../ui/dom.js';
import { go, goHome, keepForReturn, relabel } from '../../ui/navigation.js';
import { aboutMode } from '../../ui/pictures.js';
import { chase, inRace } from './chase.js';
import { showResult } from './result.js';

/**
 * @typedef {object} Attempt
 * @property {import('#wasm').Game} game
 * @property {import('../../family/games.js').Ticket} ticket
 * @property {import('./rival.js').Rival} [rival]
 * @property {string} [route] The one that deals another game like it.
 * @property {string} [remark] For the pause sheet, when this is not the game that was asked for.
 * @property {import('../../family/results.js').Result} [result]
 */

/**
 * @param {Attempt} attempt
 * @param {() => void} startAnother
 * @param {AbortSignal} signal
 */
export function showAttempt(attempt, startAnother, signal) {
  const { game } = attempt;
  const { mode, seed } = game.snapshot();
  const { undo, ranking, steered } = modeOf({ mode });
  const offDay = isOffDay({ id: attempt.ticket.id, mode, day: seed });
  const keeper = new Keeper(attempt, signal);

  function startOver() {
    keeper.concede();
    startAnother();
  }
  function askToStartOver() {
    if (!hasScored(game.snapshot())) return startOver();
    const detail = ranking === 'score' && !offDay ? 'pause.concede' : 'pause.discard';
    confirmThen(t('pause.newGame'), t(detail), t('pause.newGame'), startOver);
  }
  function showPause() {
    keeper.save();
    screen.showPause(
      aboutMode(mode),
      attempt.remark && h('p', {}, t(attempt.remark)),
      offDay && h('p', {}, t('daily.offDay')),
      row(button(t('pause.newGame'), askToStartOver), button(t('title.home'), goHome)),
      row(
        button(t('title.settings'), () => go('settings')),
        button(t('title.help'), () => go('help')),
      ),
    );
  }
  /** @param {boolean} justEnded */
  function showEnding(justEnded) {
    if (!signal.aborted) showResult(screen, attempt, { justEnded, signal });
  }
  function finish() {
    keeper.finish();
    keepForReturn(attempt);
    relabel('result');
    showEnding(true);
    if (attempt.result) askToKeepStorage();
  }

  const showAdvice = undo ? showCoaching((command, time) => screen.command(command, true, time)) : undefined;
  /** @param {GameReport} report */
  function changed(report) {
    showAdvice?.(report);
    followOpening?.(report);
    // Another tab may have gone on with this game while this one slept.
    if (happened(report, 'count') && report.count === 3) rereadStore();
    if (happened(report, 'undo') && location.hash === '#result') {
      keeper.revive();
      relabel(`play=${mode}`);
    }
    if (report.phase !== 'over' && happened(report, 'lock', 'apple', 'undo')) keeper.save();
  }
  onLeavingPlay(
    () => screen,
    (isOver) => (isOver ? keeper.finish() : keeper.save()),
    signal,
  );

  const isContest = ranking !== 'none' && !offDay;
  const contest = contestOf({ mode, day: seed });
  const nextScore = isContest ? chase(contest, (words) => screen.cheer(words)) : undefined;
  const extraStat = attempt.rival ? inRace(attempt.rival.stat, nextScore) : nextScore;
  const hooks = {
    extraStat,
    wakesEachSecond: Boolean(attempt.rival),
    again: startAnother,
    restart: startOver,
    changed,
    paused: showPause,
    ended: finish,
  };
  /** @type {PlayScreen} */
  const screen = new PlayScreen(game, hooks, signal);
  const followOpening =
    steered || game.snapshot().pieces > 0 ? undefined : showOpening(screen.view, attempt.rival?.goal);
  if (undo && settings().hints) screen.loop.run((session) => session.askForHints(true));
  return { screen, showPause, showEnding };
}
