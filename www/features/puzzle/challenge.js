// The screen on which any puzzle or level is played, one try after another.

import { figuresOf, Game, Playback, setupOf } from '#wasm';
import { endGame, newTicket } from '../../family/games.js';
import { dockButton } from '../../game/coaching.js';
import { happened } from '../../game/game-loop.js';
import { Keeper, onLeavingPlay } from '../../game/keeper.js';
import { showOpening } from '../../game/opening.js';
import { PlayScreen } from '../../game/play-screen.js';
import { askToKeepStorage } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { byId, fill, h, setText } from '../../ui/dom.js';
import { showPart } from '../../ui/page.js';
import { awaitSaves, restore } from '../solo/solo.js';
import { aimText, statsFor } from './goal.js';
import { Hints } from './hints.js';
import { showBriefing, showOutcome } from './sheets.js';

/** @typedef {{label: string, go: () => void}} Way */
/** @typedef {import('../../ui/dom.js').Child} Child */

/**
 * @typedef {object} Challenge
 * @property {string} start A replay with no moves.
 * @property {string} title
 * @property {Way} leave
 * @property {string} [slot] What its unfinished game is saved under. Without one it is not saved.
 * @property {string} [tip] The idea that it shows. In a puzzle, hints are then free and always on.
 * @property {() => Child | Child[]} [about] More for the introduction.
 * @property {(end: Snapshot) => void} [onWin] Before the result shows.
 * @property {(end: Snapshot, hints: number) => Child | Child[]} [winContent] Is told the hints of all this visit's tries.
 * @property {Way} [next] The first choice after a win.
 */

/** @typedef {Challenge & {setup: Setup, isPuzzle: boolean, earlierHints: number, retry: () => void}} Playing */

class ChallengeScreen extends PlayScreen {
  /** Only a puzzle has them. @type {Hints | undefined} */
  hints;

  /**
   * Only a snake, or a piece that was falling, needs a countdown.
   * @override
   */
  resume() {
    const countsDown = this.mode.steered || (this.mode.id !== 'puzzle' && figuresOf(this.game).ticks > 0);
    super.resume(countsDown ? {} : { step: 0 });
  }

  /**
   * @override
   * @type {PlayScreen['command']}
   */
  command(command, down, time) {
    if (command !== 'hint') super.command(command, down, time);
    else if (down && this.isRunning) this.hints?.ask();
  }
}

/**
 * @param {Playing} playing
 * @param {import('../solo/attempt.js').Attempt | undefined} restored
 * @param {AbortSignal} signal
 */
function showTry(playing, restored, signal) {
  const { start, slot, setup, isPuzzle } = playing;
  const game = restored?.game ?? Game.fromReplay(start);
  /** A try that is only looked at leaves nothing in the store. */
  let keeper = restored && new Keeper(restored, signal);
  let isGivenUp = false;
  const isBegun = () => {
    const { pieces, hints, ticks } = figuresOf(game);
    return Boolean(keeper || pieces || hints || (!isPuzzle && ticks));
  };
  function save() {
    if (!slot || !isBegun()) return;
    keeper ??= new Keeper({ game, ticket: { ...newTicket(), mode: slot } }, signal);
    keeper.save();
  }
  function settle() {
    keeper?.finish();
    keeper = undefined;
    const end = game.snapshot();
    if (!end.won) return;
    playing.onWin?.(end);
    if (slot) askToKeepStorage();
  }
  function retry() {
    keeper?.finish();
    isGivenUp = true;
    playing.earlierHints += figuresOf(game).hints;
    playing.retry();
  }
  onLeavingPlay(
    () => screen,
    (isOver) => {
      if (isGivenUp) return;
      if (isOver) settle();
      else save();
    },
    signal,
  );

  const isTimed = setup.mostTicks > 0 || setup.measure === 'ticks';
  const showPause = () => {
    screen.view.cover(isTimed && isBegun());
    showBriefing(screen, { ...playing, retry }, isBegun());
  };
  /** @type {import('../../game/play-screen.js').Hooks} */
  const hooks = {
    extraStat: { stats: statsFor(setup, isPuzzle) },
    wakesEachSecond: isTimed,
    again: () => (game.snapshot().won ? (playing.next ?? playing.leave).go() : retry()),
    restart: retry,
    changed(report) {
      screen.hints?.follow(report);
      followOpening?.(report);
      if (report.phase !== 'over' && happened(report, 'lock', 'apple', 'undo')) save();
    },
    paused() {
      save();
      showPause();
    },
    ended() {
      settle();
      if (!signal.aborted) showOutcome(screen, { ...playing, retry });
    },
  };
  const screen = new ChallengeScreen(game, hooks, signal);
  const followOpening = screen.mode.steered ? undefined : showOpening(screen.view, false);
  showPart('play', playing.title);
  setText(byId('play-title'), playing.title);
  const status = h('span', { role: 'status' });
  /** @param {string} command */
  const tool = (command) => dockButton(command, t(`action.${command}`), (time) => screen.command(command, true, time));
  fill(
    byId('dock'),
    h('p', { class: 'challenge-aim' }, h('strong', {}, aimText(setup)), status),
    isPuzzle && [dockButton('rotate_cw', t('challenge.retry'), retry), tool('hint'), tool('undo')],
  );
  if (isPuzzle) screen.hints = new Hints(screen, status, Boolean(playing.tip), signal);
  screen.view.refit();
  return { screen, showPause };
}

/**
 * The slot's saved game. One that began from another start, such as yesterday's puzzle, is dropped.
 * @param {Game} fresh
 * @param {string} slot
 * @param {AbortSignal} signal
 * @returns {import('../solo/attempt.js').Attempt | undefined}
 */
function unfinished(fresh, slot, signal) {
  const attempt = restore(figuresOf(fresh).mode, signal, slot);
  if (!attempt || new Playback(attempt.game.replay()).game().replay() === fresh.replay()) return attempt;
  endGame(attempt.ticket);
  return unfinished(fresh, slot, signal);
}

/**
 * @param {Challenge} challenge
 * @param {Pick<import('../../ui/navigation.js').Visit, 'signal'>} visit
 */
export async function showChallenge(challenge, { signal }) {
  if (challenge.slot) await awaitSaves();
  if (signal.aborted) return;
  const fresh = Game.fromReplay(challenge.start);
  const [setup, { mode }] = [/** @type {Setup} */ (setupOf(fresh)), figuresOf(fresh)];
  const restored = challenge.slot ? unfinished(fresh, challenge.slot, signal) : undefined;
  fresh.free();
  let leaving = new AbortController();
  signal.addEventListener('abort', () => leaving.abort());
  function retry() {
    leaving.abort();
    leaving = new AbortController();
    showTry(playing, undefined, leaving.signal).screen.resume();
  }
  const playing = { ...challenge, setup, isPuzzle: mode === 'puzzle', earlierHints: 0, retry };
  showTry(playing, restored, leaving.signal).showPause();
}
