// Two people on one device. Each half is a game with its own clock, and this file is the line between them.

import { duelNew, duelSendSnow, duelWin, figuresOf } from '#wasm';
import { countDuel } from '../../family/duels.js';
import { ledger } from '../../family/ledger.js';
import { me, storedMe } from '../../family/players.js';
import { giveFeedback } from '../../game/feedback.js';
import { bringToForeground } from '../../game/foreground.js';
import { GameLoop, happened } from '../../game/game-loop.js';
import { GameView } from '../../game/game-view.js';
import { commandOf, hasKeyboard } from '../../game/keys.js';
import { keepRunning, onLookingAway } from '../../game/play-screen.js';
import { showScenery } from '../../game/scenery/scenery.js';
import { guardSheet, hideSheet, isFrantic, showSheet } from '../../game/sheet.js';
import { number, t } from '../../platform/language.js';
import { random32 } from '../../platform/random.js';
import { button, byId, fill, h, isOnControl, isShortcut, row } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { goHome, relabel, replace } from '../../ui/navigation.js';
import { showPart } from '../../ui/page.js';
import { labelOf, modeName } from '../../ui/wording.js';
import { followSide } from './snow.js';
import { afterGame, readTerms, writeTerms } from './terms.js';
import { leave, showVerdict } from './verdict.js';

const COMMANDS = ['left', 'right', 'rotate_cw', 'soft_drop', 'hard_drop', 'hold'];
/** Each side's, in that order. They are fixed, since one person's own keys would leave no room for the other's. */
const KEYS = [
  ['KeyA', 'KeyD', 'KeyW', 'KeyS', 'Space', 'ShiftLeft'],
  ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'ShiftRight'],
];
const COUNT_STEP_MS = 600;
/** On half a phone, a column for each cell's width would be too fine for a thumb. In CSS pixels. */
const LEAST_DRAG = 24;

/** Upright, the two face each other. duel/style.css turns the far half. */
const isFaceToFace = () => matchMedia('(orientation: portrait)').matches;

class TwoPeople {
  isShared = true;
  /** @type {GameReport['phase'][]} */
  #phases = ['paused', 'paused'];
  #terms;
  #names;
  #halves;
  /** @type {import('./terms.js').Terms | undefined} */
  #next;

  /**
   * @param {import('./terms.js').Terms} terms
   * @param {AbortSignal} signal
   */
  constructor(terms, signal) {
    const second = ledger.person(Number(terms.second));
    const seed = random32();
    const table = h('div', { class: 'two-people' }, h('div'), h('div'));
    this.#terms = terms;
    this.#names = [labelOf(me()), second ? labelOf(second) : t('duel.guest')];
    showPart('play', modeName('duel'));
    byId('room').append(table);
    const views = [terms.edge, -terms.edge].map((edge, side) => {
      /** @type {import('../../game/hud.js').Stat} */
      const sent = [this.#names[side], ({ snow }) => `❄ ${number(snow?.sent ?? 0)}`];
      const root = /** @type {HTMLElement} */ (table.children[side]);
      return new GameView(root, duelNew(seed, Math.max(edge, 0), 0), signal, { stats: [sent] });
    });
    this.#halves = views.map((view, side) => this.#seat(view, views[1 - side], side, signal));
    views[0].board.id = 'board';
    this.mode = views[0].mode;
    this.loop = this.#halves[0].loop;
    bringToForeground({ view: views[0], screen: this }, signal);
    onLookingAway(() => this.#pause(), signal);
    for (const type of /** @type {const} */ (['keydown', 'keyup']))
      addEventListener(type, (event) => this.#onKey(event), { signal });
    signal.addEventListener('abort', () => {
      table.remove();
      keepRunning(false);
      hideSheet();
    });
  }

  get isRunning() {
    return this.#phases.every((phase) => phase === 'playing' || phase === 'counting');
  }

  /**
   * @param {string} command
   * @param {boolean} down
   * @param {number} time
   * @param {number} [side]
   */
  command(command, down, time, side = 0) {
    if (command === 'pause' && down) this.#pause();
    else if (COMMANDS.includes(command) || command === 'rotate_ccw')
      this.#halves[side]?.loop.run((session) => session.button(command, down, time));
  }

  resume() {
    if (this.#next) return replace(`duel=${writeTerms(this.#next)}`, { again: true });
    const now = performance.now();
    for (const { loop } of this.#halves) loop.run((session) => session.start(now, COUNT_STEP_MS));
  }

  /** @param {boolean} isBegun */
  showPause(isBegun) {
    showSheet(
      isBegun ? t('pause.title') : t('duel.two'),
      !isBegun && h('p', {}, t('duel.twoHow')),
      !isBegun &&
        navigator.maxTouchPoints > 0 &&
        h('small', {}, ['drag', 'tap', 'flick'].map((name) => t(`lesson.${name}`)).join(' ')),
      hasKeyboard() &&
        this.#names.map((name, side) => h('p', {}, t(side ? 'duel.keysRight' : 'duel.keysLeft', { name }))),
      button(t(isBegun ? 'pause.resume' : 'snake.start'), () => this.resume(), { class: 'primary' }),
      row(button(t('back'), leave), button(t('title.home'), goHome)),
    );
  }

  /**
   * @param {GameView} view
   * @param {GameView} other
   * @param {number} side
   * @param {AbortSignal} signal
   */
  #seat(view, other, side, signal) {
    const root = /** @type {HTMLElement} */ (view.well.closest('.game-view'));
    const [carry, effects] = [followSide(view.well, other.well), showScenery(view, signal)];
    /** @param {GameReport} report */
    const answer = (report) => {
      view.showFigures(report.figures);
      effects(report, []);
      giveFeedback(report);
      if (report.phase !== this.#phases[side] || happened(report, 'count'))
        fill(view.countdown, report.count && h('p', {}, number(report.count)));
      const rows = carry(report.figures);
      this.#enter(side, report.phase);
      if (rows) this.#tell(1 - side, (session) => duelSendSnow(session, rows));
    };
    /** @type {GameLoop} */
    const loop = new GameLoop(view.game, view.renderer, answer, signal);
    const isTurned = () => side === 1 && isFaceToFace();
    /** @param {PointerEvent} event */
    function isGesture({ target, timeStamp }) {
      const control = /** @type {Element} */ (target).closest('.corner, .tray.held');
      if (control?.matches('.tray')) loop.run((session) => session.button('hold', true, timeStamp));
      return !control;
    }
    loop.tune(false);
    loop.followTouches(root, { isOpen: () => this.isRunning, isGesture, isTurned });
    view.onFit = (cell, middle) => loop.measure(Math.max(cell, LEAST_DRAG), isTurned() ? -middle : middle);
    view.corner.append(button(icon('pause'), () => this.#pause(), { class: 'round', 'aria-label': t('action.pause') }));
    view.refit();
    return { game: view.game, loop };
  }

  /**
   * Brings a side up to the present first.
   * @param {number} side
   * @param {(session: import('#wasm').Session) => void} deed
   */
  #tell(side, deed) {
    this.#halves[side].loop.run((session, now) => {
      session.advance(now);
      deed(session);
    });
  }

  /**
   * Whatever stops one side stops the other.
   * @param {number} side
   * @param {GameReport['phase']} phase
   */
  #enter(side, phase) {
    if (phase === this.#phases[side]) return;
    this.#phases[side] = phase;
    keepRunning(this.isRunning);
    if (this.isRunning) hideSheet();
    else if (this.#phases.every((each) => each === 'over')) this.#finish();
    else if (phase === 'over') this.#tell(1 - side, duelWin);
    else if (this.#phases.every((each) => each === 'paused')) {
      this.showPause(true);
      // The other player is still dropping pieces, and one of their keys is Enter.
      guardSheet();
    } else if (phase === 'paused') this.#pause();
  }

  #pause() {
    for (const { loop } of this.#halves) loop.run((session, now) => session.pause(now));
  }

  #finish() {
    const ends = this.#halves.map(({ game }) => figuresOf(game));
    // Both can top out between two looks at the clock. The one who lasted longer wins.
    const [first, second] = ends.map(({ lost, ticks }) => (lost ? ticks : Infinity));
    const winner = first === second ? undefined : Number(second > first);
    const sides = [String(storedMe().id), this.#terms.second];
    if (winner !== undefined) countDuel(sides, winner, this.#terms.edge);
    const match = afterGame(this.#terms, winner);
    this.#next = match.next;
    relabel(`duel=${writeTerms(match.next)}`);
    showVerdict({
      title: winner === undefined ? t('duel.draw') : t('duel.wins', { name: this.#names[winner] }),
      isJoyful: true,
      names: this.#names,
      sides,
      sent: ends.map(({ snow }) => snow?.sent ?? 0),
      match,
      again: () => this.resume(),
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const down = event.type === 'keydown';
    const side = KEYS.findIndex((keys) => keys.includes(event.code));
    if (down && (isShortcut(event) || event.repeat)) return;
    if (side >= 0 && (this.isRunning || !down)) {
      if (this.isRunning) event.preventDefault();
      this.command(COMMANDS[KEYS[side].indexOf(event.code)], down, event.timeStamp, side);
    } else if (down) this.#onOtherKey(event);
  }

  /**
   * The restart key lies beside the first player's, so it only starts the next game.
   * @param {KeyboardEvent} event
   */
  #onOtherKey(event) {
    const command = commandOf(event.code);
    const goesOn = command === (this.#next ? 'restart' : 'pause') || (event.key === 'Enter' && !isOnControl(event));
    if (this.isRunning && command === 'pause') this.#pause();
    else if (!this.isRunning && goesOn && !isFrantic()) this.resume();
  }
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showTwoPeople({ query, intent, returning, signal }) {
  if (returning) return replace('duel');
  const screen = new TwoPeople(readTerms(`two&${query}`), signal);
  if (intent?.again) screen.resume();
  else screen.showPause(false);
}
