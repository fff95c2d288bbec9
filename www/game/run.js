// One game on screen, for one seat or two: it starts, pauses, saves, finishes and reports a crash.

import { crashReplay } from '#wasm';
import { keepAudioOpen, playSound } from '../audio/speaker.js';
import { askToKeepStorage, keepAwake, onLookingAway } from '../platform/device.js';
import { t } from '../platform/language.js';
import { partOf } from '../platform/lifetime.js';
import { rereadStore } from '../storage/store.js';
import { button } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { keepForReturn, relabel } from '../ui/navigation.js';
import { announce } from '../ui/notices.js';
import { guardGame, hasCrashed } from './crash.js';
import { bringToForeground } from './foreground.js';
import { happened } from './game-loop.js';
import { Keeper } from './keeper.js';
import { followKeyboard } from './keyboard.js';
import { Seat } from './seat.js';
import { guardSheet, hideSheet, markEnding, showSheet } from './sheet.js';
import { showStage } from './stage.js';

const COUNT_STEP_MS = 450;

/** @param {boolean} running */
function keepRunning(running) {
  document.body.classList.toggle('in-play', running);
  keepAwake(running);
  keepAudioOpen(running);
}

/** @template {import('./activity.js').Play} [P=import('./activity.js').Play] */
export class Run {
  /** The phase that all seats last shared. @type {GameReport['phase']} */
  phase;
  #activity;
  #visit;
  #life;
  #keeper;
  /** @type {import('./activity.js').Listener[]} */
  #listeners = [];

  /**
   * It is paused or over, with no sheet, until `begin`.
   * @param {import('./activity.js').Activity<P>} activity
   * @param {P} play
   * @param {AbortSignal} visit Ends with the screen, which may outlast this game.
   */
  constructor(activity, play, visit) {
    this.#activity = activity;
    this.#visit = visit;
    this.#life = partOf(visit);
    this.signal = this.#life.signal;
    this.play = play;
    this.game = play.games[0];
    this.#keeper = activity.saving && new Keeper(activity.saving.slot, play, this.signal);
    guardGame(() => this.#noteCrash(), this.signal);

    // The seats outlast the run by a moment, in which it pauses them and so saves or finishes the game.
    const seating = new AbortController();
    this.signal.addEventListener('abort', () => {
      if (this.isRunning && !hasCrashed()) this.pause();
      seating.abort();
      keepRunning(false);
      hideSheet();
    });
    this.seats = this.#takeSeats(seating.signal);
    this.view = this.seats[0].view;
    this.mode = this.view.mode;
    this.phase = this.seats[0].phase;

    followKeyboard(this, activity);
    onLookingAway(() => this.#lookAway(), this.signal);
    bringToForeground({ view: this.view, run: this }, this.signal);
    this.#listeners = (activity.furnish?.(this) ?? []).flatMap((listener) => listener || []);
    for (const { view } of this.seats) view.refit();
    this.change();
  }

  get isRunning() {
    return this.phase === 'playing' || this.phase === 'counting';
  }

  /** @param {import('./activity.js').Arrival} arrival */
  begin(arrival) {
    if (this.phase === 'over') this.showEnd();
    else if (arrival === 'returning') this.showPause();
    else if (this.#activity.begin) this.#activity.begin(this, arrival);
    else this.start();
  }

  /**
   * Changes every seat's session at one moment, and shows the outcome.
   * @param {(session: import('#wasm').Session, now: number) => void} [deed]
   */
  change(deed) {
    const now = performance.now();
    for (const { loop } of this.seats) loop.run((session) => deed?.(session, now));
  }

  /** At once, with no countdown. */
  start() {
    // The first sound is slow to set up, and the clock should not run meanwhile.
    keepRunning(true);
    this.countDown({ step: 0 });
  }

  /**
   * A snake that has yet to move has no countdown, and waits to be steered.
   * @param {{step?: number, caption?: Node}} [options] The caption stands beside the numbers.
   */
  countDown({ step = COUNT_STEP_MS, caption } = {}) {
    if (this.phase !== 'paused') return;
    const now = performance.now();
    for (const seat of this.seats) seat.countDown(now, step, caption);
  }

  resume() {
    if (this.phase !== 'paused') return;
    if (this.#activity.resume) this.#activity.resume(this);
    else if (this.mode.clockless) this.start();
    else this.countDown();
  }

  pause() {
    this.change((session, now) => session.pause(now));
  }

  /** Ends it, though its rules would go on. */
  stop() {
    this.change((session) => session.stop());
  }

  /** What Enter does. */
  proceed() {
    if (this.phase !== 'over') this.resume();
    else if (this.#activity.proceed) this.#activity.proceed(this);
    else this.restart();
  }

  /** Saves it now, rather than at its next piece or pause. */
  save() {
    this.#keeper?.save();
  }

  /** A game that has scored still leaves its result. */
  giveUp() {
    this.#keeper?.giveUp();
  }

  restart() {
    this.giveUp();
    this.#activity.restart?.(this);
  }

  /** Another game of the same activity, without leaving the screen. */
  async redeal() {
    this.#life.abort();
    const play = await this.#activity.deal?.();
    if (play && !this.#visit.aborted) new Run(this.#activity, play, this.#visit).begin('again');
  }

  /**
   * From a key, a button or a gamepad.
   * @param {string} command An action, `pause` or `hint`.
   * @param {boolean} down
   * @param {number} time
   * @param {number} [side]
   */
  command(command, down, time, side = 0) {
    if (command === 'pause') {
      if (down && this.phase === 'paused') this.resume();
      else if (down) this.pause();
    } else if (command === 'hint') {
      if (down && this.isRunning) this.#hint();
    } else if (command !== 'undo' || !this.game.snapshot().won) {
      this.seats[side]?.press(command, down, time);
    }
  }

  showPause() {
    const sheet = this.#activity.pauseSheet?.(this);
    if (sheet) showSheet(sheet);
  }

  /** Without ceremony, so it also serves to bring the sheet up to date. */
  showEnd() {
    const sheet = this.signal.aborted ? undefined : this.#activity.endSheet?.(this);
    if (sheet) showSheet(sheet);
    return sheet;
  }

  /** @param {AbortSignal} signal */
  #takeSeats(signal) {
    const { title, surface, hud, isTimed, showsSeconds } = this.#activity;
    const huds = this.play.games.map((_, side) => hud?.(this, side));
    return showStage(this.play.games, { title, surface, huds }, signal).map((place, side) => {
      const pause = button(icon('pause'), () => this.pause(), { class: 'round', 'aria-label': t('action.pause') });
      place.view.corner.append(pause);
      const onReport = (/** @type {GameReport} */ report) => this.#answer(report, side);
      return new Seat(place, { isTimed, showsSeconds: showsSeconds?.(this.play), onReport }, signal);
    });
  }

  #hint() {
    if (this.#activity.hint) this.#activity.hint(this);
    else if (this.mode.undo) this.change((session) => session.askForHints(false));
  }

  #lookAway() {
    for (const seat of this.seats) seat.forgetHeld();
    this.pause();
  }

  /**
   * @param {GameReport} report
   * @param {number} side
   */
  #answer(report, side) {
    if (side === 0 && happened(report, 'count')) playSound('count');
    if (side === 0 && happened(report, 'levelUp')) announce(t('feat.level', { n: report.figures.level }));
    for (const listener of this.#listeners) listener(report, side);
    // A seat can pause by itself, when it is woken late.
    if (report.phase === 'paused' && this.isRunning) {
      for (const seat of this.seats) if (seat.isRunning) seat.loop.run((session, now) => session.pause(now));
    }
    const [{ phase }] = this.seats;
    if (phase !== this.phase && this.seats.every((seat) => seat.phase === phase)) this.#enter(phase);
    if (this.isRunning && happened(report, 'lock', 'apple', 'undo')) this.#keeper?.save();
  }

  /** @param {GameReport['phase']} phase */
  #enter(phase) {
    if (this.phase === 'over') this.#keeper?.revive();
    const resumesAtOnce = this.mode.steered || this.mode.clockless;
    const isResuming = this.phase === 'paused' && phase === (resumesAtOnce ? 'playing' : 'counting');
    this.phase = phase;
    keepRunning(this.isRunning);
    if (phase === 'over') this.#finish();
    else if (phase === 'paused') this.#rest();
    else hideSheet();
    // Another tab may have gone on with this game while this one slept. That would end this run, so it comes last.
    if (isResuming && this.#keeper) rereadStore();
  }

  #rest() {
    this.#keeper?.save();
    if (this.signal.aborted) return;
    this.showPause();
    // Whoever did not ask for the pause is still dropping pieces.
    if (this.seats.length > 1) guardSheet();
  }

  #finish() {
    const { settle, endRoute } = this.#activity;
    const counts = this.#keeper?.finish() ?? true;
    if (counts) settle?.(this);
    if (this.play.result) askToKeepStorage();
    if (this.signal.aborted) return;
    if (endRoute) {
      keepForReturn(this.play);
      relabel(endRoute(this.play));
    }
    const sheet = this.showEnd();
    if (sheet) markEnding(sheet);
  }

  #noteCrash() {
    this.#keeper?.noteCrash();
    return this.play.games.map((game) => crashReplay(game));
  }
}

/**
 * The usual sheet of a paused game, with Resume before the rest.
 * @param {{resume(): void}} run
 * @param {import('../ui/page.js').Content} content
 * @returns {import('./sheet.js').Sheet}
 */
export const pauseSheet = (run, ...content) => ({
  title: t('pause.title'),
  content: [button(t('pause.resume'), () => run.resume(), { class: 'primary' }), ...content],
});
