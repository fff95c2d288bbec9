// A game and the store: taking it out, and keeping it there while it is played.

import { figuresOf, Game } from '#wasm';
import {
  asSaved,
  concede,
  endGame,
  finishGame,
  hasEnded,
  hasProgress,
  newTicket,
  saveGame,
  shelveGame,
  storedSave,
  takeUpGames,
} from '../family/games.js';
import { modeOf } from '../family/modes.js';
import { t } from '../platform/language.js';
import { rereadStore, storeEvents } from '../storage/store.js';
import { goHome, reopen } from '../ui/navigation.js';
import { toast, warnOnce } from '../ui/notices.js';
import { guardGame, hasCrashed } from './crash.js';

/** @typedef {import('./activity.js').Play} Play */

/** A saved game is set aside at its second crash: the first may have had another cause. */
const CRASHES_ALLOWED = 1;

/**
 * True once there is anything to go back to. Where nothing falls, time alone changes nothing.
 * @param {Play} play
 */
export function isBegun(play) {
  const { mode, hints, ticks } = figuresOf(play.games[0]);
  return hasProgress(play.games) || hints > 0 || (!modeOf({ mode }).clockless && ticks > 0);
}

/**
 * The furthest saved game that the activity will go on with. Any that cannot be read is set aside.
 * @template {Play} P
 * @param {import('./activity.js').Saving<P>} saving
 * @param {AbortSignal} signal
 * @returns {Promise<P | undefined>}
 */
export async function restore({ slot, modes, takeUp }, signal) {
  for (const save of takeUpGames(slot)) {
    const shelve = () => {
      shelveGame(save);
      return save.replays;
    };
    const stopGuarding = guardGame(shelve, signal);
    const games = readGames(save.replays, modes);
    const play = Array.isArray(games) ? await takeUp({ games, ticket: save }) : undefined;
    stopGuarding();
    if (play || signal.aborted) return play;
    if (games === 'newer') {
      warnOnce('storage.newer');
    } else if (games === 'damaged') {
      shelve();
      warnOnce('fault.save');
    } else {
      endGame(save);
    }
  }
}

/**
 * @param {string[]} replays
 * @param {ModeId[]} modes
 */
function readGames(replays, modes) {
  try {
    const games = replays.map((replay) => Game.fromReplay(replay));
    const found = games.map((game) => game.snapshot());
    const isSound =
      found.length === modes.length && found.every((now, side) => now.mode === modes[side] && now.state !== 'over');
    return isSound ? games : 'damaged';
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return Reflect.get(Object(error), 'code') === 'newer' ? 'newer' : 'damaged';
  }
}

/** Keeps a game in the store for as long as it is on screen, and gives it up if another tab gets ahead. */
export class Keeper {
  #slot;
  #play;
  /** What this tab last stored or loaded. */
  #saved;
  /** This tab no longer has a say in the game. */
  #released;

  /**
   * @param {string} slot
   * @param {Play} play
   * @param {AbortSignal} signal
   */
  constructor(slot, play, signal) {
    this.#slot = slot;
    this.#play = play;
    this.#saved = play.ticket && asSaved(play.ticket, slot, play.games);
    this.#released = play.games[0].snapshot().state === 'over';
    storeEvents.addEventListener('change', () => this.#followStore(), { signal });
    const rereadIfShown = () => {
      if (!document.hidden) rereadStore();
    };
    document.addEventListener('visibilitychange', rereadIfShown, { signal });
  }

  /** Only for a game that is not over. */
  save() {
    const play = this.#play;
    if (hasCrashed() || this.#released || !(play.ticket || isBegun(play))) return;
    play.ticket ??= newTicket();
    this.#saved = asSaved(play.ticket, this.#slot, play.games);
    saveGame(this.#saved);
  }

  /** An undo after the end goes on as a new game, since the old one has had its life. */
  revive() {
    this.#play.ticket = newTicket(this.#play.ticket?.context);
    this.#released = false;
  }

  /** @returns {boolean} False if the game had already ended elsewhere. */
  finish() {
    const { ticket, games } = this.#play;
    const counts = !this.#released && !(ticket && hasEnded(asSaved(ticket, this.#slot, games)));
    if (counts && ticket) this.#play.result = finishGame(ticket, games[0]);
    this.#released = true;
    return counts;
  }

  giveUp() {
    const { ticket, games } = this.#play;
    if (!this.#released && ticket) concede(ticket, games[0]);
    this.#released = true;
  }

  noteCrash() {
    if (this.#released || !this.#saved) return;
    const saved = { ...this.#saved, crashes: this.#saved.crashes + 1 };
    if (saved.crashes > CRASHES_ALLOWED) shelveGame(saved);
    else saveGame(saved);
  }

  #followStore() {
    const { ticket } = this.#play;
    if (this.#released || !ticket || !this.#saved) return;
    const stored = storedSave(ticket);
    const isOver = hasEnded(this.#saved);
    const isAhead =
      stored && stored.progress >= this.#saved.progress && stored.replays.join() !== this.#saved.replays.join();
    if (!isOver && !isAhead) return;
    this.#released = true;
    if (!isOver) return reopen();
    toast(t('pause.endedElsewhere'));
    goHome();
  }
}
