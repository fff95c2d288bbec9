// Keeps one relay and this phone's mailbag alike: reads what is new there, and writes what it lacks.

import { Alarm } from './alarm.js';
import { dateAfter } from './connection.js';
import { clock } from './holdings.js';

/** @typedef {import('./connection.js').Message} Message */
/** @typedef {import('#wasm').Listing} Sheet */

const CHECK_EVERY_MS = 5 * 60_000;
/** Long enough for writes of the same moment to arrive. */
const DOUBT_MS = 3000;
const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 2 * 60_000;
/** Such as one that asks for payment. */
const FAILURES_OF_AN_ABSENT_RELAY = 3;
/** How often to look again at a sheet that is being held back. */
const GLANCE_MS = 5000;
/** A relay that lacks more pages than a minute's writes is filled. */
const MANY_PAGES = 6;

export class Courier {
  #board;
  #alarm = new Alarm();
  /** A relay's echo of an event does not show that it kept it. @type {Set<string>} */
  #written = new Set();
  #failures = 0;
  #retryAt = 0;
  #checkAt = 0;
  /** It is connected, and all that the relay has is read. */
  isCaughtUp = false;
  /** The last try to reach it failed, or it keeps refusing what is written. */
  isDown = false;

  /**
   * @param {string} url
   * @param {import('./holdings.js').Holdings} holdings
   * @param {import('./board.js').Board} board
   */
  constructor(url, holdings, board) {
    this.url = url;
    this.holdings = holdings;
    this.#board = board;
  }

  wake() {
    this.#alarm.ring();
  }

  /**
   * Ends when the connection does.
   * @param {import('./connection.js').Connection} connection
   */
  async serve(connection) {
    try {
      const onLater = (/** @type {Message} */ message) => this.#hear(message);
      await this.#catchUp(connection, await connection.ask({ limit: 1 }, this.#read, onLater));
      this.isDown = this.#failures >= FAILURES_OF_AN_ABSENT_RELAY;
      this.isCaughtUp = true;
      this.#board.noteProgress();
      while (!connection.signal.aborted) {
        if (clock() >= this.#checkAt) await this.#catchUp(connection, await connection.ask({ limit: 1 }, this.#read));
        const wait = await this.#sendNext(connection);
        if (wait > 0) await this.#alarm.wait(Math.min(wait, this.#checkAt - clock()), connection.signal);
      }
    } finally {
      this.isCaughtUp = false;
    }
  }

  /**
   * @param {Message} message
   * @param {boolean} [isEcho] It came unasked, so the relay may not have kept it.
   */
  #read = ({ date, text }, isEcho = false) => {
    const receipt = this.#board.receive(text);
    if (receipt === 'newer') this.holdings.hasNewerVersion = true;
    if (typeof receipt === 'string') return this.holdings.noteDate(date);
    // Another tab's write, which this one must not call sent until it has been read back.
    if (!(isEcho && receipt.sheet.isOwn)) this.holdings.note(receipt.sheet, date);
    this.holdings.noteDate(date, receipt.sum);
  };

  /** @param {Message} message */
  #hear(message) {
    if (this.#written.has(message.id)) return;
    this.#read(message, true);
    if (this.isCaughtUp) this.#markRead();
    if (this.holdings.isInDoubt()) this.#checkAt = Math.min(this.#checkAt, clock() + DOUBT_MS);
    this.wake();
  }

  /** While it is connected, nothing can pass unheard. */
  #markRead() {
    if (this.holdings.readUpTo !== undefined) this.holdings.readUpTo = this.holdings.newest.date;
  }

  /**
   * @param {import('./connection.js').Connection} connection
   * @param {Message[]} latest
   */
  async #catchUp(connection, latest) {
    const { holdings } = this;
    const { readUpTo } = holdings;
    const newest = Math.max(0, ...latest.map(({ date }) => date));
    const isWhole = readUpTo !== undefined && newest >= readUpTo && (await this.#hasKeptAll(connection));
    if (isWhole && newest > readUpTo) await connection.askAll({ since: readUpTo }, this.#read);
    if (!isWhole || holdings.isInDoubt()) await this.#survey(connection);
    holdings.readUpTo = holdings.newest.date;
    this.#checkAt = clock() + CHECK_EVERY_MS;
    this.#board.noteProgress();
  }

  /** @param {import('./connection.js').Connection} connection */
  async #hasKeptAll(connection) {
    const slots = this.holdings.slotsToProbe();
    if (!slots.length) return true;
    const dates = slots.map((slot) => this.holdings.slots.get(slot)?.date ?? 0);
    const labels = slots.map((slot) => this.#board.keys.label(slot));
    const found = await connection.ask({ '#d': labels }, this.#read);
    // Whatever has replaced one of them was noted with a later date.
    return slots.every((slot, index) => {
      const date = Math.max(dates[index], this.holdings.slots.get(slot)?.date ?? 0);
      return found.some((message) => message.date === date);
    });
  }

  /** @param {import('./connection.js').Connection} connection */
  async #survey(connection) {
    this.holdings.forget();
    for (const shelf of ['recent', 'rest']) {
      await connection.askAll({ '#t': [this.#board.keys.label(shelf)] }, this.#read);
    }
    this.holdings.surveyedAt = this.holdings.newest.date;
    this.holdings.isFilling = true;
  }

  /**
   * @param {import('./connection.js').Connection} connection
   * @returns How long there is nothing to do, in milliseconds.
   */
  async #sendNext(connection) {
    const { holdings } = this;
    const lacking = this.#board.contents().filter((sheet) => !holdings.holds(sheet));
    const sheet = lacking.find((sheet) => !this.#board.hasJustArrived(sheet));
    if (!sheet) {
      if (holdings.isFilling && this.#board.isWritten()) {
        holdings.isFilling = false;
        this.#board.noteProgress();
      }
      return lacking.length ? GLANCE_MS : CHECK_EVERY_MS;
    }
    if (lacking.filter(({ isReplay }) => !isReplay).length > MANY_PAGES) holdings.isFilling = true;
    const isPaced = !holdings.isFilling || this.#board.isPlaying();
    const wait = Math.max(this.#retryAt - clock(), isPaced ? holdings.waitBefore(sheet) : 0);
    if (wait > 0) return Math.min(wait, GLANCE_MS);
    if (isPaced) holdings.writes.push(clock());
    await this.#send(connection, sheet);
    return 0;
  }

  /**
   * @param {import('./connection.js').Connection} connection
   * @param {Sheet} sheet
   */
  async #send(connection, sheet) {
    const { holdings } = this;
    const { keys } = this.#board;
    const event = keys.seal(this.#board.messageAt(sheet.slot, holdings.sum(sheet)), {
      slot: sheet.slot,
      shelf: sheet.isRecent ? 'recent' : 'rest',
      date: dateAfter(holdings.newest.date, this.#failures),
    });
    this.#written.add(event.id);
    // It counts as a failure until it is read back, even if the connection ends first.
    this.#retryAt = clock() + Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    await connection.publish(event);
    const found = await connection.ask({ '#d': [keys.label(sheet.slot)] }, this.#read);
    this.#markRead();
    this.#board.noteProgress();
    if (holdings.holds(sheet) || found.some(({ date }) => date >= event.created_at)) {
      this.#failures = 0;
      this.#retryAt = 0;
    }
    this.isDown = this.#failures >= FAILURES_OF_AN_ABSENT_RELAY;
  }
}
