// Any puzzle or level as an activity, one try after another.

import { figuresOf, Game, Playback, setupOf } from '#wasm';
import { commandButton, dockButton } from '../../game/coaching.js';
import { showOpening } from '../../game/opening.js';
import { runActivity } from '../../game/runner.js';
import { askToKeepStorage } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { byId, fill, h } from '../../ui/dom.js';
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
 * @property {Way} leave
 * @property {string} [slot] What its unfinished game is saved under. Without one it is not saved.
 * @property {import('#levels').Tip} [tip] The idea that it shows. In a puzzle, hints are then free and always on.
 * @property {() => Child | Child[]} [about] More for the introduction.
 * @property {boolean} [skipsIntroduction]
 * @property {(end: Snapshot) => void} [onWin] Before the result shows.
 * @property {(end: Snapshot, hints: number) => Child | Child[]} [winContent] Is told the hints of all this visit's tries.
 * @property {Way} [next] The first choice after a win.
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
  return { ...challenge, setup, mode, isPuzzle: mode === 'puzzle' };
}

/**
 * False for a saved game that began from another start, such as yesterday's puzzle.
 * @param {Game} game
 * @param {string} start
 */
const beganAt = (game, start) => new Playback(game.replay()).game().replay() === Game.fromReplay(start).replay();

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
  return isPuzzle ? new Hints(run, status, Boolean(tip)) : undefined;
}

/**
 * @param {Challenge} given
 * @param {import('../../ui/navigation.js').Visit} visit
 */
export function showChallenge(given, visit) {
  const challenge = describe(given);
  const { start, slot, title, setup, isPuzzle, next, leave } = challenge;
  /** @type {Hints | undefined} */
  let hints;
  let earlierHints = 0;

  /** @type {import('../../game/activity.js').Activity} */
  const activity = {
    saving: slot
      ? { slot, modes: [challenge.mode], takeUp: (saved) => (beganAt(saved.games[0], start) ? saved : undefined) }
      : undefined,
    deal: () => ({ games: [Game.fromReplay(start)] }),
    title,
    hud: () => ({ stats: statsFor(setup, isPuzzle) }),
    isTimed: setup.mostTicks > 0 || setup.measure === 'ticks',
    furnish(run) {
      hints = fillDock(run, challenge);
      return [showOpening(run.view), (report) => hints?.follow(report)];
    },
    begin(run, arrival) {
      if (arrival === 'again' || challenge.skipsIntroduction) run.resume();
      else run.showPause();
    },
    resume(run) {
      // Only a snake, or a piece that was falling, needs a countdown.
      if (run.mode.steered || (!isPuzzle && figuresOf(run.game).ticks > 0)) run.countDown();
      else run.start();
    },
    hint: () => hints?.ask(),
    pauseSheet: (run) => briefingSheet(run, challenge),
    settle({ game }) {
      const end = game.snapshot();
      if (!end.won) return;
      challenge.onWin?.(end);
      if (slot) askToKeepStorage();
    },
    endSheet: (run) => outcomeSheet(run, challenge, earlierHints),
    proceed: (run) => (run.game.snapshot().won ? (next ?? leave).go() : run.restart()),
    restart(run) {
      earlierHints += figuresOf(run.game).hints;
      run.redeal();
    },
  };
  return runActivity(activity, visit);
}
