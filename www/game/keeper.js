import { asSaved, concede, finishGame, newTicket, saveGame, shelveGame } from '../family/games.js';
import { ledger } from '../family/ledger.js';
import { resultKey } from '../family/results.js';
import { t } from '../platform/language.js';
import { rereadStore, storeEvents } from '../storage/store.js';
import { goHome, replace } from '../ui/navigation.js';
import { toast } from '../ui/notices.js';
import { guardGame, hasCrashed } from './crash.js';

/** A saved game is set aside at its second crash: the first may have had another cause. */
const CRASHES_ALLOWED = 1;

/** Keeps an attempt in the store for as long as it is on screen, and gives it up if another tab gets ahead. */
export class Keeper {
  #attempt;
  /** What this tab last stored or loaded. */
  #saved;
  /** This tab no longer has a say in the game. */
  #released;

  /**
   * @param {import('../features/solo/attempt.js').Attempt} attempt
   * @param {AbortSignal} signal
   */
  constructor(attempt, signal) {
    const { state } = attempt.game.snapshot();
    this.#attempt = attempt;
    this.#saved = asSaved(attempt.ticket, attempt.game);
    this.#released = state === 'over';
    storeEvents.addEventListener('change', () => this.#followStore(), { signal });
    const rereadIfShown = () => {
      if (!document.hidden) rereadStore();
    };
    document.addEventListener('visibilitychange', rereadIfShown, { signal });
    guardGame(() => this.#noteCrash(), signal);
  }

  /** Only for a game that is not over. */
  save() {
    const { game, ticket } = this.#attempt;
    if (hasCrashed() || this.#released) return;
    this.#saved = asSaved(ticket, game);
    saveGame(this.#saved);
  }

  /** An undo after the end goes on as a new game, since the old one has had its life. */
  revive() {
    if (!this.#released) return;
    this.#attempt.ticket = newTicket();
    this.#released = false;
  }

  finish() {
    const { game, ticket } = this.#attempt;
    if (!this.#released) this.#attempt.result = finishGame(ticket, game);
    this.#released = true;
  }

  concede() {
    if (!this.#released) concede(this.#attempt.ticket, this.#attempt.game.replay());
    this.#released = true;
  }

  #followStore() {
    if (this.#released) return;
    const { ticket } = this.#attempt;
    const stored = ledger.games.rows.get(resultKey(ticket));
    const hasEnded = ledger.hasEnded(ticket);
    const isAhead = stored && stored.progress >= this.#saved.progress && stored.replay !== this.#saved.replay;
    if (!hasEnded && !isAhead) return;
    this.#released = true;
    if (!hasEnded) return replace(location.hash.slice(1));
    toast(t('pause.endedElsewhere'));
    goHome();
  }

  #noteCrash() {
    const saved = { ...this.#saved, crashes: this.#saved.crashes + 1 };
    if (!this.#released && saved.crashes > CRASHES_ALLOWED) shelveGame(saved);
    else if (!this.#released) saveGame(saved);
    return saved.replay;
  }
}

/**
 * Hears of a game that is left while it runs, once its clock is up to date. Call it before the screen is made, so that it
 * goes before the screen's own listeners, while the loop still works.
 * @param {() => import('./play-screen.js').PlayScreen} screenOf
 * @param {(isOver: boolean) => void} keep
 * @param {AbortSignal} signal
 */
export function onLeavingPlay(screenOf, keep, signal) {
  signal.addEventListener('abort', () => {
    if (hasCrashed() || !screenOf().isRunning) return;
    screenOf().loop.lastCatchUp();
    keep(screenOf().game.snapshot().state === 'over');
  });
}
