// Hints that count through all the tries at one puzzle. The count lives in the replay of the try that is saved.

import { countHints, figuresOf, Game } from '#wasm';
import { asSaved, endGame, newTicket, saveGame } from '../../family/games.js';

export class CarriedHints {
  #start;
  #slot;
  #count = 0;
  /** The try that is saved while a lost one is on screen. @type {import('../../family/games.js').SavedGame | undefined} */
  #standIn;

  /**
   * @param {string} start A replay with no moves.
   * @param {string} slot
   */
  constructor(start, slot) {
    this.#start = start;
    this.#slot = slot;
  }

  /** A new try, which begins with the hints of those before it. */
  deal() {
    const game = Game.fromReplay(this.#start);
    countHints(game, this.#count);
    return game;
  }

  /** @param {Game} game The try that is being given up. */
  takeFrom(game) {
    this.dropStandIn();
    this.#count = figuresOf(game).hints;
  }

  /**
   * A lost try is not saved, so the next one is, in case the player leaves.
   * @param {Game} lost
   */
  saveStandIn(lost) {
    this.takeFrom(lost);
    if (!this.#count) return;
    const next = this.deal();
    this.#standIn = asSaved(newTicket(), this.#slot, [next]);
    saveGame(this.#standIn);
    next.free();
  }

  dropStandIn() {
    if (this.#standIn) endGame(this.#standIn);
    this.#standIn = undefined;
  }
}
