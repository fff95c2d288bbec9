// The screen on which one person plays: it routes their input to the game, and answers its reports.

import { keepAudioOpen, playSound } from '../audio/speaker.js';
import { keepAwake } from '../platform/device.js';
import { number, t } from '../platform/language.js';
import { button, byId, fill, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { announce } from '../ui/notices.js';
import { giveFeedback } from './feedback.js';
import { bringToForeground } from './foreground.js';
import { GameLoop, happened } from './game-loop.js';
import { followKeys } from './keys.js';
import { showMainView } from './main-view.js';
import { showPad } from './pad.js';
import { guardRestart } from './restart.js';
import { showScenery } from './scenery/scenery.js';
import { hideSheet, showSheet } from './sheet.js';

/**
 * @typedef {object} Hooks
 * @property {() => void} paused Should show a sheet.
 * @property {() => void} ended Should show a sheet.
 * @property {(report: GameReport) => void} [changed] Called when anything has happened.
 * @property {(report: GameReport) => void} [reported] Called even when nothing has.
 * @property {() => void} [again] Enter, once the game is over.
 * @property {() => void} [restart] The restart key, in any phase, once it is known to be meant.
 * @property {import('./hud.js').Extra} [extraStat]
 * @property {boolean} [wakesEachSecond] For an extra stat that changes by itself.
 */

const COUNT_STEP_MS = 450;
const REPEATING = ['left', 'right', 'up', 'down', 'soft_drop'];

export class PlayScreen {
  /** As last reported: the session owns it. @type {GameReport['phase']} */
  phase;
  #hooks;
  #effects;
  /** A countdown has shown the field, and the clock has not run since. */
  #wasGlimpsed = false;
  /** @type {string[]} */
  #cheers = [];
  /** Shown beside the numbers of this countdown. @type {Node | undefined} */
  #caption;
  /** Keys that are down, which a countdown takes up. @type {Set<string>} */
  #held = new Set();

  /**
   * It starts paused or over, with no sheet.
   * @param {import('#wasm').Game} game
   * @param {Hooks} hooks
   * @param {AbortSignal} signal
   */
  constructor(game, hooks, signal) {
    this.game = game;
    this.#hooks = hooks;
    this.phase = game.snapshot().state === 'over' ? 'over' : 'paused';
    this.view = showMainView(game, signal, hooks.extraStat);
    this.mode = this.view.mode;
    this.#effects = showScenery(this.view, signal);
    this.loop = new GameLoop(game, this.view.renderer, (report) => this.#answer(report), signal);
    this.loop.tune(this.mode.ranking === 'time' || Boolean(this.mode.limit || hooks.wakesEachSecond));
    this.view.onFit = (cell, middle) => this.loop.measure(cell, middle);
    this.view.corner.append(
      button(icon('pause'), () => this.pause(), { class: 'round', 'aria-label': t('action.pause') }),
    );
    this.#followInput(signal);
    signal.addEventListener('abort', () => {
      keepRunning(false);
      hideSheet();
    });
    bringToForeground({ view: this.view, screen: this }, signal);
    this.#coverIfPaused();
    this.view.refit();
  }

  get isRunning() {
    return this.phase === 'playing' || this.phase === 'counting';
  }

  start() {
    // The first sound is slow to set up, and the clock should not run meanwhile.
    keepRunning(true);
    this.resume({ step: 0 });
  }

  /**
   * Counts down, then starts.
   * @param {{step?: number, caption?: Node}} [options]
   */
  resume({ step = COUNT_STEP_MS, caption } = {}) {
    if (this.phase !== 'paused') return;
    this.#caption = caption;
    this.loop.run((session, now) => {
      session.start(now, step);
      for (const command of this.#held) session.button(command, true, now);
    });
  }

  pause() {
    this.loop.run((session, now) => session.pause(now));
  }

  /**
   * From a key, a button or a gamepad.
   * @param {string} command
   * @param {boolean} down
   * @param {number} time
   */
  command(command, down, time) {
    if (down && REPEATING.includes(command)) this.#held.add(command);
    else this.#held.delete(command);
    if (command !== 'pause' && command !== 'hint')
      return this.loop.run((session) => session.button(command, down, time));
    if (!down) return;
    if (command === 'pause' && this.phase === 'paused') this.resume();
    else if (command === 'pause') this.pause();
    else if (this.isRunning && this.mode.undo) this.loop.run((session) => session.askForHints(false));
  }

  /**
   * A key that repeats was pressed before this screen could hear it.
   * @param {string} command
   * @param {number} time
   */
  adoptHeld(command, time) {
    if (this.phase === 'counting' && REPEATING.includes(command) && !this.#held.has(command))
      this.command(command, true, time);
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

  /** What Enter does. */
  proceed() {
    if (this.phase === 'over') this.#hooks.again?.();
    else this.resume();
  }

  /**
   * A sheet with a Resume button before the rest.
   * @param {import('../ui/page.js').Content} content
   */
  showPause(...content) {
    showSheet(
      t('pause.title'),
      button(t('pause.resume'), () => this.resume(), { class: 'primary' }),
      ...content,
    );
  }

  /** @param {AbortSignal} signal */
  #followInput(signal) {
    const padTakes = showPad(this.mode, (action, down, time) => this.command(action, down, time), signal);
    const isOnOtherButton = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest('.corner, #dock button');
    /**
     * The tray looks like a button, and not every player has a swipe that holds.
     * @param {PointerEvent} event
     */
    const trayTakes = ({ target, timeStamp }) => {
      const isOnTray = target instanceof Element && Boolean(target.closest('.tray.held'));
      if (isOnTray) this.command('hold', true, timeStamp);
      return isOnTray;
    };
    this.loop.followTouches(byId('play'), {
      isOpen: () => this.isRunning,
      isGesture: (event) => !isOnOtherButton(event) && !padTakes?.(event) && !trayTakes(event),
    });
    followKeys(this, guardRestart(this, this.#hooks.restart, signal), signal);
    onLookingAway(() => {
      // A key that is let go elsewhere is never heard of.
      this.#held.clear();
      this.pause();
    }, signal);
  }

  /** A game against the clock must not be studied while the clock stands. */
  #coverIfPaused() {
    const hides = this.phase === 'paused' || (this.phase === 'counting' && this.#wasGlimpsed);
    if (this.phase !== 'paused') this.#wasGlimpsed = this.phase === 'counting';
    this.view.cover(hides && (this.mode.ranking === 'time' || this.mode.limit > 0));
  }

  /** @param {GameReport} report */
  #answer(report) {
    const isNewPhase = report.phase !== this.phase;
    this.phase = report.phase;
    this.view.showFigures(report.figures);
    if (isNewPhase) {
      fill(this.view.countdown);
      this.#coverIfPaused();
      keepRunning(this.isRunning);
      if (this.isRunning) hideSheet();
    }
    if (report.count && happened(report, 'count')) {
      fill(this.view.countdown, h('p', {}, number(report.count)), this.#caption);
      playSound('count');
    }
    this.#effects(report, this.#cheers.splice(0));
    this.#hooks.reported?.(report);
    if (report.events.length) {
      giveFeedback(report);
      if (happened(report, 'levelUp')) announce(t('feat.level', { n: report.figures.level }));
      this.#hooks.changed?.(report);
    }
    if (isNewPhase && report.phase === 'paused') this.#hooks.paused();
    if (isNewPhase && report.phase === 'over') this.#hooks.ended();
  }
}

/** @param {boolean} running */
export function keepRunning(running) {
  document.body.classList.toggle('in-play', running);
  keepAwake(running);
  keepAudioOpen(running);
}

/**
 * @param {() => void} act
 * @param {AbortSignal} signal
 */
export function onLookingAway(act, signal) {
  for (const type of ['blur', 'pagehide']) addEventListener(type, act, { signal });
  const actIfHidden = () => {
    if (document.hidden) act();
  };
  document.addEventListener('visibilitychange', actIfHidden, { signal });
}
