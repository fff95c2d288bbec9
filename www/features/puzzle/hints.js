// The solver at a player's side: it gives hints, and notices when a puzzle can no longer be won.

import { Solver, setupOf, showSolution } from '#wasm';
import { sentenceFor } from '../../game/coaching.js';
import { happened } from '../../game/game-loop.js';
import { t } from '../../platform/language.js';
import { setText } from '../../ui/dom.js';

/** It works in slices, so that a touch never waits for more than one. */
export class Hints {
  #run;
  #status;
  #areFree;
  #onOtherTurn;
  /** @type {Solver | undefined} */
  #solver;
  #timer = 0;
  /** What the solver has to say, unless a hint is showing. */
  #verdict = '';
  #isAsked = false;
  #isShown = false;
  /** Since the solver copied the position. */
  #hasMoved = false;
  /** A hint for the same position again, after an undo, is not a new one. */
  #counted = new Set();

  /**
   * @param {import('../../game/run.js').Run} run
   * @param {HTMLElement} status
   * @param {boolean} areFree They are then always shown.
   * @param {() => void} onOtherTurn A win needs the turn that the player's taps do not make.
   */
  constructor(run, status, areFree, onOtherTurn) {
    this.#run = run;
    this.#status = status;
    this.#areFree = areFree;
    this.#onOtherTurn = onOtherTurn;
    run.signal.addEventListener('abort', () => this.#stop());
    this.#think();
  }

  ask() {
    if (this.#isShown || (this.#isAsked && this.#solver)) return;
    this.#isAsked = true;
    this.#think();
  }

  /** @param {GameReport} report */
  follow(report) {
    if (!report.events.length) return;
    const { advice, phase } = report;
    const isNewPiece = happened(report, 'lock', 'undo');
    const hasLostTheWay = this.#isShown && !advice;
    this.#isShown = Boolean(advice);
    this.#hasMoved = true;
    if (isNewPiece) this.#isAsked = false;
    if (phase === 'over') this.#stop();
    else if (isNewPiece || hasLostTheWay || (happened(report, 'hold') && !advice)) this.#think();
    setText(this.#status, advice ? wayTo(advice) : this.#verdict);
  }

  /** @param {import('#wasm').Answer | 'otherTurn' | false} verdict */
  #say(verdict) {
    this.#verdict = verdict ? t(`solver.${verdict}`) : '';
    this.#status.classList.toggle('stuck', verdict === 'unsolvable');
    setText(this.#status, this.#verdict);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#solver?.free();
    this.#solver = undefined;
    this.#say(false);
  }

  /** @param {boolean} [bothWays] With the turn that taps may lack. */
  #think(bothWays = false) {
    this.#stop();
    this.#hasMoved = false;
    this.#solver = new Solver(this.#run.game, bothWays);
    this.#timer = setTimeout(this.#step, 0, this.#solver, bothWays);
  }

  /**
   * @param {Solver} solver
   * @param {boolean} bothWays
   */
  #step = (solver, bothWays) => {
    const found = solver.step();
    if (found === 'unsolvable' && !bothWays) return this.#think(true);
    const verdict = found === 'solvable' && bothWays ? 'otherTurn' : found;
    const isWarning = verdict === 'unsolvable' || verdict === 'otherTurn';
    this.#say((isWarning || (this.#isAsked && verdict !== 'solvable')) && verdict);
    if (verdict === 'thinking') {
      this.#timer = setTimeout(this.#step, 0, solver, bothWays);
      return;
    }
    this.#solver = undefined;
    if (verdict === 'otherTurn') this.#onOtherTurn();
    if (found === 'solvable' && (this.#isAsked || this.#areFree)) this.#show(solver);
    solver.free();
  };

  /** @param {Solver} solver */
  #show(solver) {
    const { game } = this.#run;
    const position = `${game.snapshot().pieces} ${setupOf(game)?.board}`;
    const counts = !this.#areFree && !this.#counted.has(position);
    this.#run.change((session) => {
      if (showSolution(session, solver, counts)) this.#counted.add(position);
      else if (this.#hasMoved) this.#think();
    });
    if (counts) this.#run.save();
  }
}

/** @param {NonNullable<GameReport['advice']>} advice */
const wayTo = (advice) =>
  advice.holdFirst ? t('way.hold') : advice.nextMove ? sentenceFor(advice) : t('solver.solvable');
