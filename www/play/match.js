// One game on the play screen: input, pausing, the countdown, and all that answers its events.

import { modeOf } from '../family/modes.js';
import { keepAudioOpen, playSound } from '../platform/audio.js';
import { keepAwake } from '../platform/device.js';
import { number, t } from '../platform/language.js';
import { button, byId, fill, h, isOnControl, isShortcut } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { announce } from '../ui/notices.js';
import { Driver } from './driver.js';
import { showEffects } from './effects.js';
import { LEVEL_UP, OVER, SHIFT, STALL, TURN, UNDO } from './events.js';
import { giveFeedback } from './feedback.js';
import { commandOf } from './keys.js';
import { showPad } from './pad.js';
import { hideSheet, showSheet } from './sheet.js';
import { Table } from './table.js';

/**
 * @typedef {object} Hooks
 * @property {() => void} paused Should show a sheet.
 * @property {(now: Snapshot) => void} ended
 * @property {(events: number, now: Snapshot) => void} [changed] Not called for a mere shift or turn.
 * @property {(events: number) => void} [moved] Called for every event.
 * @property {() => void} [again] Enter, once the game is over.
 * @property {() => void} [hint]
 * @property {import('./table.js').Stat} [extra]
 */

const COUNT_MS = 450;

/** @type {Match | undefined} */
let active;
export const activeMatch = () => active;

export class Match {
  /** @type {'paused' | 'counting' | 'playing' | 'over'} */
  phase = 'paused';
  #countdown = 0;

  /** It starts paused, with no sheet. @param {import('#wasm').Game} game @param {Hooks} hooks @param {AbortSignal} signal */
  constructor(game, hooks, signal) {
    const { mode: id, width } = game.snapshot();
    this.game = game;
    this.hooks = hooks;
    this.mode = modeOf({ mode: id });
    this.timed = Boolean(this.mode.goal || this.mode.limit || hooks.extra);
    this.driver = new Driver(game, (events) => this.#answer(events), signal);
    this.driver.tune(this.timed);
    this.table = new Table(game, signal, {
      extra: hooks.extra,
      onFit: (board, room) => this.driver.measure(board, width, room),
    });
    fill(
      byId('corner'),
      button(icon('pause'), () => this.pause(), { class: 'round', 'aria-label': t('action.pause') }),
    );

    const padTakes = showPad(this.mode, (action, down, time) => this.command(action, down, time), signal);
    const isOnOtherButton = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest('#corner, #dock button');
    this.driver.followTouches(
      byId('play'),
      (event) => this.phase === 'playing' && !isOnOtherButton(event) && !padTakes(event),
    );
    for (const type of /** @type {const} */ (['keydown', 'keyup']))
      addEventListener(type, (event) => this.#onKey(event), { signal });
    for (const type of ['blur', 'pagehide']) addEventListener(type, () => this.pause(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.pause(), { signal });
    signal.addEventListener('abort', () => {
      this.#enter('paused');
      hideSheet();
      active = undefined;
    });
    active = this;
    this.table.field.refit();
  }

  start() {
    this.#enter('playing');
    hideSheet();
    this.driver.run((stage) => stage.resume(performance.now()));
  }

  /** For a game that is already over. It is unpaused, so that an undo can still bring it back. */
  showEnded() {
    this.#enter('over');
    this.driver.run((stage) => stage.resume(performance.now()));
  }

  /** Counts down, then starts. @param {{step?: number, beside?: Node}} [options] */
  resume({ step = COUNT_MS, beside } = {}) {
    if (this.phase !== 'paused') return;
    this.#enter('counting');
    hideSheet();
    const count = (/** @type {number} */ left) => {
      if (!left) return this.start();
      fill(byId('countdown'), h('p', {}, number(left)), beside);
      playSound('count');
      this.#countdown = setTimeout(count, step, left - 1);
    };
    count(3);
  }

  /** Plays the ticks that have passed with nothing to show. */
  catchUp() {
    this.driver.run((stage) => stage.advance(performance.now()));
  }

  pause() {
    // Otherwise a pause would take back the time since the last change.
    if (this.phase === 'playing') this.catchUp();
    if (this.phase !== 'playing' && this.phase !== 'counting') return;
    this.#enter('paused');
    this.driver.run((stage) => stage.pause());
    this.hooks.paused();
  }

  /** From a key, a button or a gamepad. @param {string} command @param {boolean} down @param {number} time */
  command(command, down, time) {
    if (command === 'pause') {
      if (down) this.phase === 'paused' ? this.resume() : this.pause();
    } else if (command === 'hint') {
      if (down && this.phase === 'playing') this.hooks.hint?.();
    } else {
      this.driver.run((stage) => stage.button(command, down, time));
    }
  }

  /** What Enter does. */
  proceed() {
    if (this.phase === 'over') this.hooks.again?.();
    else this.resume();
  }

  /** A sheet with a Resume button before the rest. @param {import('../ui/page.js').Content} content */
  showPause(...content) {
    showSheet(
      t('pause.title'),
      button(t('pause.resume'), () => this.resume(), { class: 'primary' }),
      ...content,
    );
  }

  /** @param {Match['phase']} phase */
  #enter(phase) {
    this.phase = phase;
    clearTimeout(this.#countdown);
    fill(byId('countdown'));
    const running = phase === 'playing' || phase === 'counting';
    document.body.classList.toggle('in-play', running);
    keepAwake(running);
    keepAudioOpen(running);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const down = event.type === 'keydown';
    const isTyping = event.target instanceof Element && event.target.closest('input, select, dialog');
    if (down && (isShortcut(event) || isTyping)) return;
    const command = event.key === 'Enter' ? 'enter' : commandOf(event.code, this.mode.steered);
    const pressesControl =
      isOnControl(event) && (command === 'enter' || (event.code === 'Space' && this.phase !== 'playing'));
    if (!command || pressesControl) return;
    // Arrows may scroll a tall sheet.
    if (this.phase === 'playing' || !event.code.startsWith('Arrow')) event.preventDefault();
    if (event.repeat) return;
    if (command !== 'enter') this.command(command, down, event.timeStamp);
    else if (down) this.proceed();
  }

  /** @param {number} events */
  #answer(events) {
    // A hint must go before the draw, and so the hooks come first.
    const now = events & ~(SHIFT | TURN) || this.timed ? this.game.snapshot() : undefined;
    if (now) {
      this.table.update(now);
      this.hooks.changed?.(events, now);
    }
    this.table.draw();
    if (!events) return;
    giveFeedback(events, now?.last?.lines ?? 0);
    this.hooks.moved?.(events);
    if (!now) return;
    showEffects(events, now);
    if (events & LEVEL_UP) announce(t('feat.level', { n: now.level }));
    if (events & OVER && now.state === 'over') {
      this.#enter('over');
      this.hooks.ended(now);
    } else if (events & UNDO && this.phase === 'over') {
      this.start();
    }
    if (events & STALL) this.pause();
  }
}
