// One player's part of a run: their view, their loop and their fingers.

import { playSound } from '../audio/speaker.js';
import { number } from '../platform/language.js';
import { fill, h } from '../ui/dom.js';
import { announce } from '../ui/notices.js';
import { giveFeedback } from './feedback.js';
import { GameLoop, happened } from './game-loop.js';
import { showPad } from './pad.js';
import { showScenery } from './scenery/scenery.js';
import { steeringPrompt } from './steering-prompt.js';

const REPEATING = ['left', 'right', 'up', 'down', 'soft_drop'];

export class Seat {
  /** As last reported: the session owns it. @type {GameReport['phase']} */
  phase;
  #isTimed;
  #onReport;
  #scenery;
  /** A countdown has shown the field, and the clock has not run since. */
  #wasGlimpsed = false;
  /** @type {string[]} */
  #cheers = [];
  /** A snake waits to be steered. */
  #isPrompting = false;
  /** Shown beside the numbers of this countdown, or while the snake waits. @type {Node | undefined} */
  #caption;
  /** Keys that are down, which a countdown takes up. @type {Set<string>} */
  #held = new Set();

  /**
   * @param {import('./stage.js').Place} place
   * @param {object} options
   * @param {boolean} [options.isTimed]
   * @param {boolean} [options.showsSeconds]
   * @param {(report: GameReport) => void} options.onReport
   * @param {AbortSignal} signal
   */
  constructor(place, { isTimed, showsSeconds = false, onReport }, signal) {
    const { view } = place;
    const { state, ticks } = view.game.snapshot();
    this.view = view;
    this.phase = state === 'over' ? 'over' : 'paused';
    this.#isTimed = isTimed ?? (view.mode.ranking === 'time' || view.mode.limit > 0);
    this.#onReport = onReport;
    this.#scenery = view.isBare ? undefined : showScenery(view, signal);
    this.loop = new GameLoop(view.game, view.renderer, (report) => this.#answer(report), signal);
    this.loop.tune(this.#isTimed || showsSeconds);
    this.#followTouches(place, signal);
    this.#coverIfPaused(ticks);
  }

  get isRunning() {
    return this.phase === 'playing' || this.phase === 'counting';
  }

  /**
   * @param {number} now
   * @param {number} step The time that each number shows for. With 0 the game starts at once.
   * @param {Node} [caption]
   */
  countDown(now, step, caption) {
    this.#caption = caption;
    this.loop.run((session) => {
      session.start(now, step);
      for (const action of this.#held) session.button(action, true, now);
    });
  }

  /**
   * @param {string} action
   * @param {boolean} down
   * @param {number} time
   */
  press(action, down, time) {
    if (down && REPEATING.includes(action)) this.#held.add(action);
    else this.#held.delete(action);
    // The rules know no half turn.
    const actions = action === 'rotate_half' ? ['rotate_cw', 'rotate_cw'] : [action];
    this.loop.run((session) => {
      for (const each of actions) session.button(each, down, time);
    });
  }

  /**
   * A key that repeats was pressed before this seat could hear it.
   * @param {string} action
   * @param {number} time
   */
  adoptHeld(action, time) {
    if (this.phase === 'counting' && REPEATING.includes(action) && !this.#held.has(action)) {
      this.press(action, true, time);
    }
  }

  /** A key that is let go elsewhere is never heard of. */
  forgetHeld() {
    this.#held.clear();
  }

  /**
   * Marks a moment, with the report that is being answered.
   * @param {string} words
   */
  cheer(words) {
    this.#cheers.push(words);
    playSound('pass');
    announce(words);
  }

  /**
   * @param {import('./stage.js').Place} place
   * @param {AbortSignal} signal
   */
  #followTouches({ surface, hasPad, leastDrag = 0, isTurned = () => false }, signal) {
    const padTakes = hasPad ? showPad(this.view.mode, (...press) => this.press(...press), signal) : undefined;
    /** @param {PointerEvent} event */
    const isGesture = (event) => {
      const target = /** @type {Element} */ (event.target);
      if (target.closest('.corner, #dock button') || padTakes?.(event)) return false;
      if (!target.closest('.tray.held')) return true;
      // The tray looks like a button, and not every player has a swipe that holds.
      this.press('hold', true, event.timeStamp);
      return false;
    };
    this.loop.followTouches(surface, { isOpen: () => this.isRunning, isGesture, isTurned });
    this.view.onFit = (cell, middle) => this.loop.measure(Math.max(cell, leastDrag), isTurned() ? -middle : middle);
  }

  /**
   * A game against the clock must not be studied while the clock stands.
   * @param {number} ticks
   */
  #coverIfPaused(ticks) {
    const hides = this.phase === 'paused' || (this.phase === 'counting' && this.#wasGlimpsed);
    if (this.phase !== 'paused') this.#wasGlimpsed = this.phase === 'counting';
    this.view.cover(hides && this.#isTimed && ticks > 0);
  }

  /** @param {GameReport} report */
  #promptToSteer({ snake, awaitsPlayer }) {
    if (!snake || awaitsPlayer === this.#isPrompting) return;
    this.#isPrompting = awaitsPlayer;
    fill(this.view.countdown, awaitsPlayer && steeringPrompt(snake, this.view.mode.rows, this.#caption));
  }

  /** @param {GameReport} report */
  #answer(report) {
    this.view.showFigures(report.figures);
    if (report.phase !== this.phase) {
      this.phase = report.phase;
      fill(this.view.countdown);
      this.#coverIfPaused(report.figures.ticks);
    }
    if (report.count && happened(report, 'count')) {
      fill(this.view.countdown, h('p', {}, number(report.count)), this.#caption);
    }
    this.#promptToSteer(report);
    this.#scenery?.(report, this.#cheers.splice(0));
    if (report.events.length) giveFeedback(report);
    this.#onReport(report);
  }
}
