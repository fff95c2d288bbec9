// Any puzzle or level as an activity, one try after another.

import { figuresOf, Game, setupOf } from '#wasm';
import { commandButton, dockButton, turnThatTapsLack } from '../../game/coaching.js';
import { happened } from '../../game/game-loop.js';
import { showOpening } from '../../game/opening.js';
import { replayStart } from '../../game/replay-start.js';
import { runActivity } from '../../game/runner.js';
import { askToKeepStorage } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { byId, fill, h } from '../../ui/dom.js';
import { CarriedHints } from './carried-hints.js';
import { aimText, statsFor } from './goal.js';
import { Hints } from './hints.js';
import { briefingSheet, outcomeSheet } from './sheets.js';

/** @typedef {{label: string, go: () => void}} Way */
/** @typedef {import('../../ui/dom.js').Child} Child */
/** @typedef {import('../../game/run.js').Run} Run */

/**
 * @typedef {object} Challenge
 * @property {string} start A replay with no moves.
 * @property {string} title
 * @property {() => string} [titleNow] For the introduction, if the title can go out of date.
 * @property {Way} leave
 * @property {string} [slot] What its unfinished game is saved under. Without one it is not saved.
 * @property {import('#levels').Tip} [tip] The idea that it shows. In a puzzle, hints are then free and always on.
 * @property {() => Child | Child[]} [about] More for the introduction.
 * @property {boolean} [skipsIntroduction]
 * @property {(end: Snapshot) => void} [onWin] Before the result shows.
 * @property {boolean} [carriesHints] Each try begins with the hints of those before it. It needs a slot.
 * @property {(end: Snapshot, hints: number) => Child | Child[]} [winContent]
 * @property {Way} [next] The first choice after a win.
 * @property {() => Way | undefined} [successor] What has taken its place, if anything has. Going there gives it up.
 */

/** @typedef {Challenge & {setup: Setup, mode: ModeId, isPuzzle: boolean}} Described */

/**
 * @param {Challenge} challenge
 * @returns {Described}
 */
function describe(challenge) {
  const game = Game.fromReplay(challenge.start);
  const setup = /** @type {Setup} */ (setupOf(game));
  const { mode } = figuresOf(game);
  game.free();
  const isPuzzle = mode === 'puzzle';
  // Free hints are not counted, so a rule that goes by hints asks nothing, and is not shown.
  if (isPuzzle && challenge.tip && setup.measure === 'hints') setup.measure = undefined;
  return { ...challenge, setup, mode, isPuzzle };
}

/**
 * False for a saved game that began from another start.
 * @param {Game} game
 * @param {string} start
 */
const beganAt = (game, start) => replayStart(game.replay())?.replay === replayStart(start)?.replay;

/**
 * A button for the turn that taps lack. It stays once it is there, so that the tools do not move under a thumb.
 * @param {Run} run
 */
function offerOtherTurn(run) {
  const turn = turnThatTapsLack();
  if (!turn || byId('dock').querySelector('.other-turn')) return;
  const tool = dockButton(turn, t('challenge.otherWay'), (time) => {
    run.command(turn, true, time);
    run.command(turn, false, time);
  });
  tool.classList.add('other-turn', 'primary');
  // Away from Retry, whose picture is much the same.
  byId('dock').lastElementChild?.before(tool);
}

/**
 * The aim, and for a puzzle its tools and the solver's word.
 * @param {Run} run
 * @param {Described} challenge
 */
function fillDock(run, { setup, isPuzzle, tip }) {
  const status = h('span', { role: 'status' });
  const retry = dockButton('rotate_cw', t('challenge.retry'), () => run.restart());
  fill(
    byId('dock'),
    h('p', { class: 'challenge-aim' }, h('strong', {}, aimText(setup)), status),
    isPuzzle && [retry, commandButton(run, 'hint'), commandButton(run, 'undo')],
  );
  return isPuzzle ? new Hints(run, status, Boolean(tip), () => offerOtherTurn(run)) : undefined;
}

/**
 * @param {Challenge} given
 * @param {import('../../ui/navigation.js').Visit} visit
 */
export function showChallenge(given, visit) {
  const challenge = describe(given);
  const { start, slot, title, setup, isPuzzle, next, leave } = challenge;
  const carried = slot && challenge.carriesHints ? new CarriedHints(start, slot) : undefined;
  /** @type {Hints | undefined} */
  let hints;

  /**
   * @param {Run} run
   * @returns {Way | undefined}
   */
  function wayOnward(run) {
    const successor = challenge.successor?.();
    if (!successor) return undefined;
    const go = () => {
      run.giveUp();
      carried?.dropStandIn();
      successor.go();
    };
    return { label: successor.label, go };
  }

  /** @param {GameReport} report */
  function follow(report) {
    hints?.follow(report);
    if (happened(report, 'undo')) carried?.dropStandIn();
  }

  /** @type {import('../../game/activity.js').Activity} */
  const activity = {
    saving: slot
      ? { slot, modes: [challenge.mode], takeUp: (saved) => (beganAt(saved.games[0], start) ? saved : undefined) }
      : undefined,
    deal: () => ({ games: [carried?.deal() ?? Game.fromReplay(start)] }),
    title,
    hud: () => ({ stats: statsFor(setup, isPuzzle) }),
    isTimed: setup.mostTicks > 0 || setup.measure === 'ticks',
    furnish(run) {
      hints = fillDock(run, challenge);
      return [showOpening(run.view), follow];
    },
    begin(run, arrival) {
      if (arrival === 'again' && carried) run.save();
      if (arrival === 'again' || challenge.skipsIntroduction) run.resume();
      else run.showPause();
    },
    resume(run) {
      // Only a piece that was falling needs a countdown.
      if (!isPuzzle && figuresOf(run.game).ticks > 0) run.countDown();
      else run.start();
    },
    hint: () => hints?.ask(),
    pauseSheet: (run) => briefingSheet(run, challenge, wayOnward(run)),
    settle({ game }) {
      const end = game.snapshot();
      if (!end.won) return carried?.saveStandIn(game);
      challenge.onWin?.(end);
      if (slot) askToKeepStorage();
    },
    endSheet: (run) => outcomeSheet(run, challenge, wayOnward(run)),
    proceed: (run) => (run.game.snapshot().won ? (wayOnward(run) ?? next ?? leave).go() : run.restart()),
    restart(run) {
      carried?.takeFrom(run.game);
      run.redeal();
    },
  };
  return runActivity(activity, visit);
}
