// One family's live board on this phone: between the ledger and the mailbag, with a courier for each relay.

import { Mailbag, today } from '#wasm';
import { causeOf } from '../exchange/refusal.js';
import { ledger } from '../family/ledger.js';
import { noteReplaced } from '../family/membership.js';
import { pause } from '../platform/lifetime.js';
import { watchDate } from '../platform/midnight.js';
import { inSlices } from '../platform/slices.js';
import { announceArrival, storeEvents } from '../storage/store.js';
import { Alarm } from './alarm.js';
import { forgetOtherFamilies, readCache, writeCache } from './cache.js';
import { Courier } from './courier.js';
import { clock, Holdings } from './holdings.js';
import { Keys } from './keys.js';
import { redial } from './redial.js';
import { usableRelays } from './relays.js';
import { ReplayPost } from './replays.js';
import { retire } from './retiring.js';

/** @typedef {import('#wasm').Listing} Sheet */
/** @typedef {{isPlaying: () => boolean, onChange: () => void, signal: AbortSignal}} Host */

/** Changes that come together are dealt with together. */
const SETTLE_MS = 150;
const SETTLE_IN_PLAY_MS = 1500;
const IDLE_MS = 60 * 60_000;
const PAGES_AT_ONCE = 4;
/** A sheet's writer is given this long to reach the other relays, or every open phone would carry it there. */
const GRACE_MS = 30_000;
/** A relay that has not been read yet holds up writing until it has brought nothing new for this long. */
const LULL_MS = 2500;

export class Board {
  #bag = new Mailbag();
  #replays = new ReplayPost(this.#bag);
  #alarm = new Alarm();
  #secret;
  #host;
  /** @type {Courier[]} */
  #couriers = [];
  /** Slots that are not in the cache yet. @type {Set<string>} */
  #uncached = new Set();
  /** Something is not in the cache yet. */
  #hasLearnt = false;
  /** By slot and `clock`. @type {Map<string, number>} */
  #arrivals = new Map();
  #latestArrival = clock();
  /** @type {Sheet[] | undefined} */
  #contents;
  /** Rises with each change to the mailbag. */
  #revision = 0;
  /** The `#state` in which the mailbag was last found to say all that the ledger does. */
  #toldIn = '';
  /** The same, with the replays. */
  #writtenIn = '';
  /** The ledger's revision when it last had no news of its own, which goes even while a game is played. */
  #quietAt = -1;

  /**
   * @param {import('#wasm').Secret} secret
   * @param {Host} host
   */
  constructor(secret, host) {
    this.keys = new Keys(secret);
    this.isPlaying = host.isPlaying;
    this.#secret = secret;
    this.#host = host;
  }

  /**
   * @param {import('#wasm').Membership} membership
   * @param {Host} host
   */
  static async open({ secret, retired }, host) {
    const board = new Board(secret, host);
    await board.#load();
    board.#start();
    for (const old of retired) for (const url of usableRelays()) retire(old, url, host);
    return board;
  }

  async #load() {
    const { author } = this.keys;
    await forgetOtherFamilies(author);
    const holdings = await readCache(author, 'relay');
    const messages = [...(await readCache(author, 'sheet')).values()];
    const loadOne = () => {
      if (messages.length) this.receive(messages.pop());
      return messages.length ? 0 : 1;
    };
    await inSlices(loadOne, this.#host);
    this.#uncached.clear();
    this.#arrivals.clear();
    const editions = new Map(this.contents().map(({ slot, edition }) => [slot, edition]));
    for (const url of usableRelays()) {
      const held = new Holdings(holdings.get(url));
      // Two tabs share the cache, so it may tell of a sheet that it no longer has.
      if ([...held.slots].some(([slot, { edition }]) => edition > (editions.get(slot) ?? 0))) held.forget();
      this.#couriers.push(new Courier(url, held, this));
    }
  }

  #start() {
    const { signal } = this.#host;
    for (const courier of this.#couriers) {
      const onFault = () => {
        courier.isDown = true;
        this.#host.onChange();
      };
      redial(courier.url, this.keys, { ...this.#host, onFault }, (connection) => courier.serve(connection));
    }
    const follow = () => {
      // The snowman's rows wait for a pause.
      if (this.#quietAt === ledger.core.boardRevision() && (this.isWritten() || this.isPlaying())) return;
      this.#alarm.ring();
      this.#host.onChange();
    };
    for (const type of ['saved', 'change']) storeEvents.addEventListener(type, follow, { signal });
    watchDate(() => this.#alarm.ring(), signal);
    this.#work();
  }

  /** @returns {import('./switch.js').Status} */
  status() {
    const couriers = this.#couriers;
    if (this.#toldIn !== this.#state() && !this.#bag.hasUntold(ledger.core)) this.#toldIn = this.#state();
    const isHeld = (/** @type {Sheet} */ sheet) =>
      sheet.isReplay || couriers.some(({ holdings }) => holdings.holds(sheet));
    const isSent =
      this.#toldIn === this.#state() &&
      couriers.some(({ holdings }) => holdings.readUpTo !== undefined) &&
      this.contents().every(isHeld);
    const isCutOff = couriers.every(({ isDown }) => isDown);
    const unsent = isCutOff ? 'unreachable' : 'waiting';
    const hasSeenNewer = couriers.some(({ holdings }) => holdings.hasNewerVersion);
    return { state: isSent ? 'sent' : unsent, isCutOff, hasSeenNewer, isCaughtUp: this.#isCaughtUp() };
  }

  /** In the order in which to send them. None once the family has moved on. */
  contents() {
    this.#contents ??= this.#bag.isClosed() ? [] : this.#bag.contents(ledger.core);
    return this.#contents;
  }

  /**
   * @param {string} slot
   * @param {number} sum
   */
  messageAt(slot, sum) {
    return this.#bag.message(slot, sum);
  }

  /** @param {Sheet} sheet */
  hasJustArrived({ slot }) {
    return clock() - (this.#arrivals.get(slot) ?? -Infinity) < GRACE_MS;
  }

  /** @param {import('../family/ledger.js').Person} person */
  lastHeardFrom(person) {
    return this.#bag.lastHeardFrom(person.id, ledger.core);
  }

  profiles() {
    return [...this.#bag.profiles()];
  }

  isWritten() {
    return this.#writtenIn === this.#state();
  }

  /** @param {string} message */
  receive(message) {
    this.noteProgress();
    try {
      const receipt = this.#bag.receive(message, ledger.core);
      if (receipt.isNew) {
        this.#noteChanged([receipt.sheet.slot]);
        this.#latestArrival = clock();
        this.#arrivals.set(receipt.sheet.slot, this.#latestArrival);
      }
      return receipt;
    } catch (error) {
      return causeOf(error);
    }
  }

  /** A courier has learnt more of its relay. */
  noteProgress() {
    this.#hasLearnt = true;
    this.#alarm.ring();
  }

  /** All on which it depends what there is to write. */
  #state() {
    return `${ledger.core.boardRevision()} ${ledger.core.rowsRevision()} ${this.#revision} ${today()}`;
  }

  /** @param {string[]} slots */
  #noteChanged(slots) {
    for (const slot of slots) {
      this.#uncached.add(slot);
      this.#hasLearnt = true;
      this.#arrivals.delete(slot);
      this.#contents = undefined;
      this.#revision++;
    }
  }

  async #work() {
    const { signal, onChange } = this.#host;
    while (!signal.aborted) {
      const hasOwnNews = this.#quietAt !== ledger.core.boardRevision();
      this.#deliver();
      if (this.#bag.isClosed()) return noteReplaced(this.#secret);
      const isHeldUp = this.#isStillReading();
      if (this.#isCaughtUp() && !isHeldUp && !this.isWritten() && (hasOwnNews || !this.isPlaying()))
        await this.#write();
      if (this.#hasLearnt) this.#cache();
      onChange();
      if (!this.isPlaying()) await this.#prove();
      await this.#alarm.wait(this.isPlaying() || isHeldUp ? SETTLE_IN_PLAY_MS : IDLE_MS, signal);
      await pause(this.isPlaying() ? SETTLE_IN_PLAY_MS : SETTLE_MS, signal);
    }
  }

  #isCaughtUp() {
    return this.#couriers.some(({ isCaughtUp }) => isCaughtUp);
  }

  /** An empty relay answers first, and a phone with a restored backup would then tell the family's history again. */
  #isStillReading() {
    const isUnread = this.#couriers.some(({ holdings, isDown }) => holdings.readUpTo === undefined && !isDown);
    return isUnread && clock() - this.#latestArrival < LULL_MS;
  }

  #deliver() {
    const wasQuiet = this.#quietAt === ledger.core.boardRevision();
    if (!this.#bag.deliver(ledger.core)) return;
    if (wasQuiet) this.#quietAt = ledger.core.boardRevision();
    announceArrival();
  }

  async #write() {
    const revision = ledger.core.boardRevision();
    const pages = ledger.change((core) => this.#bag.writePages(core, PAGES_AT_ONCE));
    this.#noteChanged(pages);
    // Scores do not wait for replays, and pages that were cut short are gone on with at once.
    for (const courier of this.#couriers) courier.wake();
    if (pages.length) return this.#alarm.ring();
    const state = this.#state();
    this.#toldIn = state;
    const replays = await this.#replays.write();
    this.#noteChanged(replays);
    if (replays.length) this.#alarm.ring();
    this.#writtenIn = state;
    this.#quietAt = revision;
    for (const courier of this.#couriers) courier.wake();
  }

  async #prove() {
    if (!(await this.#replays.proveSome(this.#host.signal, this.isPlaying))) return;
    announceArrival();
    this.#alarm.ring();
  }

  #cache() {
    /** @type {Parameters<typeof writeCache>[1]} */
    const entries = [];
    for (const slot of this.#uncached) entries.push(['sheet', slot, this.messageAt(slot, 0)]);
    for (const { url, holdings } of this.#couriers) entries.push(['relay', url, structuredClone(holdings)]);
    this.#uncached.clear();
    this.#hasLearnt = false;
    writeCache(this.keys.author, entries);
  }
}
