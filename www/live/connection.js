// One connection to one relay, which may be slow, silent or lying. Only the family's own messages come out of it.

import { AbstractRelay } from 'nostr-tools/abstract-relay';
import { partOf, pause } from '../platform/lifetime.js';
import { yieldToPage } from '../platform/slices.js';

/** @typedef {import('./keys.js').NostrEvent} NostrEvent */
/** @typedef {import('nostr-tools/filter').Filter} Filter */
/** @typedef {{id: string, date: number, text: string}} Message */

/** A request fails after this long with no new message. */
const PATIENCE_MS = 10_000;
/** The library would take a long silence for the end of an answer. This is a timer's limit. */
const NEVER_MS = 2 ** 31 - 1;
const EVENTS_A_REQUEST = 100;
/**
 * How much rubbish a relay may send: each message counts 1, and 1 more for each thousand characters. It is twice the
 * largest honest answer, since a game loses frames for as long as a flood is let in.
 */
const ALLOWANCE = 1000;
/** More than any message of ours counts. */
const REFUND = 8;
/** Between two signatures, while a game is being played. */
const BREATH_MS = 150;
/** Relays refuse dates that are ahead and take those that are behind, so this makes a wrong clock harmless. */
const BACKDATED_SECONDS = 2 * 24 * 60 * 60;

/** The relay has failed. Anything else that is thrown is a bug. */
export class RelayFault extends Error {}

/**
 * Later than everything on the relay, so that it replaces its slot and a reader's `since` cannot miss it.
 * @param {number} newest In seconds since 1970, or 0.
 * @param {number} failures After a refusal, the clock may be what is wrong.
 */
export function dateAfter(newest, failures) {
  const byClock = Math.floor(Date.now() / 1000) - BACKDATED_SECONDS;
  return newest && failures % 2 ? newest + 1 : Math.max(newest + 1, byClock);
}

export class Connection {
  #relay;
  #keys;
  #isPlaying;
  #life;
  #allowance = ALLOWANCE;
  /** The messages that have been checked, by id. @type {Map<string, Message>} */
  #checked = new Map();
  /** Resolves once all that has arrived has been dealt with. */
  #queue = Promise.resolve();

  /**
   * @param {string} url
   * @param {import('./keys.js').Keys} keys
   * @param {{isPlaying: () => boolean, signal: AbortSignal}} host
   */
  constructor(url, keys, { isPlaying, signal }) {
    this.#keys = keys;
    this.#isPlaying = isPlaying;
    this.#life = partOf(signal);
    // Signatures are checked in the queue, where they cannot hold up a game.
    const relay = new AbstractRelay(url, { verifyEvent: () => true });
    const read = relay._onmessage.bind(relay);
    relay._onmessage = (event) => {
      this.#allowance -= 1 + (event.data.length ?? 0) / 1000;
      if (this.isFlooded) this.close();
      else if (typeof event.data === 'string' && event.data.startsWith('[')) read(event);
    };
    relay.publishTimeout = PATIENCE_MS;
    relay.onnotice = () => {};
    relay.onclose = () => this.close();
    this.signal.addEventListener('abort', () => relay.close());
    this.#relay = relay;
  }

  /** Aborted once it has closed, for whatever reason. */
  get signal() {
    return this.#life.signal;
  }

  get isFlooded() {
    return this.#allowance < 0;
  }

  close() {
    this.#life.abort();
  }

  /** A long honest reading must not save up room for a flood. */
  #refund() {
    this.#allowance = Math.min(this.#allowance + REFUND, ALLOWANCE);
  }

  async open() {
    if (!this.signal.aborted) await this.#whileOpen(this.#relay.connect({ timeout: PATIENCE_MS }));
    if (!this.#relay.connected) throw new RelayFault();
  }

  /**
   * The library leaves some promises pending when it closes.
   * @param {Promise<unknown>} outcome Its failure is judged by what follows.
   */
  async #whileOpen(outcome) {
    const waiting = partOf(this.signal);
    const end = () => waiting.abort();
    outcome.then(end, end);
    await pause(NEVER_MS, waiting.signal);
    if (this.signal.aborted) throw new RelayFault();
  }

  /**
   * A relay may accept an event and drop it, or keep one and not say so. Only reading it back tells.
   * @param {NostrEvent} event
   * @returns {Promise<boolean>} What the relay said.
   */
  async publish(event) {
    let isAccepted = false;
    this.#refund();
    await this.#whileOpen(this.#relay.publish(event).then(() => (isAccepted = true)));
    return isAccepted;
  }

  /**
   * Resolves to the stored messages that match, each once.
   * @param {Filter} filter
   * @param {(message: Message) => void} onMessage Called for each as it comes.
   * @param {(message: Message) => void} [onLater] With it, the relay goes on to send whatever is written.
   */
  async ask(filter, onMessage, onLater) {
    if (this.signal.aborted) throw new RelayFault();
    /** @type {Map<string, Message>} */
    const found = new Map();
    let isAnswered = false;
    let timer = 0;
    const wait = () => {
      clearTimeout(timer);
      if (!isAnswered) timer = setTimeout(() => this.close(), PATIENCE_MS);
    };
    /** @param {Message} message */
    const keep = (message) => {
      if (found.has(message.id)) return;
      found.set(message.id, message);
      // Also for one that is known already, or a second full reading would pass for a flood.
      this.#refund();
      wait();
      onMessage(message);
    };
    /** @type {import('nostr-tools/abstract-relay').Subscription | undefined} */
    let subscription;
    const answered = new Promise((resolve) => {
      subscription = this.#relay.subscribe([{ ...this.#keys.filter, ...filter }], {
        eoseTimeout: NEVER_MS,
        onevent: (event) => this.#check(event, isAnswered && onLater ? onLater : keep),
        oneose: () => {
          isAnswered = true;
          clearTimeout(timer);
          if (!onLater) subscription?.close();
          resolve(this.#queue);
        },
        onclose: () => {
          if (!isAnswered || onLater) this.close();
        },
      });
    });
    this.#refund();
    wait();
    // That also stops the library's timer, which would keep all of this alive.
    await this.#whileOpen(answered).finally(() => subscription?.receivedEose());
    return [...found.values()];
  }

  /**
   * The same for more messages than a relay sends at once, the latest first.
   * @param {Filter} filter
   * @param {(message: Message) => void} onMessage
   */
  async askAll(filter, onMessage) {
    const seen = new Set();
    /** @type {Filter} */
    let bounds = { limit: EVENTS_A_REQUEST };
    for (;;) {
      const batch = await this.ask({ ...filter, ...bounds }, onMessage);
      if (batch.every(({ id }) => seen.has(id))) return;
      for (const { id } of batch) seen.add(id);
      // An old version that is thrown in must not make it skip what lies between.
      const dates = batch.map(({ date }) => date).sort((a, b) => b - a);
      const until = dates[Math.min(dates.length, EVENTS_A_REQUEST) - 1];
      if (filter.since !== undefined && until <= filter.since) return;
      bounds = { ...bounds, until };
    }
  }

  /**
   * @param {NostrEvent} event
   * @param {(message: Message) => void} deliver
   */
  #check(event, deliver) {
    const check = async () => {
      if (this.signal.aborted) return;
      const known = this.#checked.get(event.id);
      if (known) return deliver(known);
      const text = this.#keys.unseal(event);
      if (text !== undefined) {
        const message = { id: event.id, date: event.created_at, text };
        this.#checked.set(event.id, message);
        this.#refund();
        deliver(message);
      }
      await (this.#isPlaying() ? pause(BREATH_MS, this.signal) : yieldToPage());
    };
    this.#queue = this.#queue.then(check).catch(reportError);
  }
}
