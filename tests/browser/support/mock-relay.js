// A relay on loopback that can misbehave on demand, and records everything that passes.

import { once } from 'node:events';
import { matchFilter, matchFilters } from 'nostr-tools/filter';
import { WebSocketServer } from 'ws';

/** The tightest limits of the real relays: nostr-relay's on content, and strfry's on a query and on dates ahead. */
const LONGEST_CONTENT = 4000;
const MOST_FOR_A_QUERY = 500;
const FURTHEST_AHEAD_S = 15 * 60;

export const slotOf = (event) => `${event.pubkey} ${event.tags.find(([name]) => name === 'd')?.[1]}`;
/** NIP-01's order, in which the version that counts comes first. */
const newestFirst = (a, b) => b.created_at - a.created_at || (a.id < b.id ? -1 : 1);

class MockRelay {
  /** What it holds. A test may empty or change this. */
  events = [];
  /** Every message: `{from: 'phone' | 'relay', text}`. */
  traffic = [];
  /** How many connections were ever tried. */
  visits = 0;

  /** Takes connections, and never answers. */
  isSilent = false;
  /** Says "OK" to a write, and keeps nothing. */
  dropsWrites = false;
  /** Returns every version of a slot, the oldest last. */
  keepsOldVersions = false;
  /** After this many more writes it answers "rate-limited". */
  writesLeft = Infinity;
  /** Given a subscription's id, returns texts to send before the true answer. */
  noise = () => [];
  /** Passes a text on to a phone, by calling `deliver`. */
  carry = (_text, deliver) => deliver();

  #isDown = false;
  /** For each socket, its subscriptions' filters by id. */
  #sockets = new Map();
  #server;

  async start() {
    const verifyClient = () => {
      this.visits++;
      return !this.#isDown;
    };
    this.#server = new WebSocketServer({ host: '127.0.0.1', port: 0, verifyClient });
    this.#server.on('connection', (socket) => {
      this.#sockets.set(socket, new Map());
      socket.on('close', () => this.#sockets.delete(socket));
      socket.on('error', () => socket.terminate());
      socket.on('message', (data) => this.#receive(socket, String(data)));
    });
    await once(this.#server, 'listening');
    this.url = `ws://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  /** While down it has no connections, and keeps its events. */
  set isDown(isDown) {
    this.#isDown = isDown;
    if (isDown) for (const socket of this.#sockets.keys()) socket.terminate();
  }

  get connections() {
    return this.#sockets.size;
  }

  /** Every event that a phone has sent, kept or not. */
  get writes() {
    const messages = this.traffic.filter(({ from }) => from === 'phone').map(({ text }) => JSON.parse(text));
    return messages.filter(([type]) => type === 'EVENT').map(([, event]) => event);
  }

  /** The bytes that it has sent. */
  get bytesSent() {
    const sent = this.traffic.filter(({ from }) => from === 'relay');
    return sent.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
  }

  /** Sends every open subscription the texts that `textsFor` makes from its id. */
  broadcast(textsFor) {
    for (const [socket, subscriptions] of this.#sockets) {
      for (const id of subscriptions.keys()) this.#send(socket, ...textsFor(id));
    }
  }

  /** Stores an event, and tells those who asked for its like. */
  publish(event) {
    if (event.kind === 5) this.#honourDeletion(event);
    else if (!this.keepsOldVersions) this.events = this.events.filter((held) => slotOf(held) !== slotOf(event));
    this.events.push(event);
    for (const [socket, subscriptions] of this.#sockets) {
      for (const [id, filters] of subscriptions) {
        if (matchFilters(filters, event)) this.#say(socket, 'EVENT', id, event);
      }
    }
  }

  stop() {
    this.isDown = true;
    this.#server.close();
  }

  #receive(socket, text) {
    this.traffic.push({ from: 'phone', text });
    if (this.isSilent) return;
    const [type, subject, ...filters] = JSON.parse(text);
    if (type === 'EVENT') this.#write(socket, subject);
    if (type === 'REQ') this.#read(socket, subject, filters);
    if (type === 'CLOSE') this.#sockets.get(socket)?.delete(subject);
  }

  #write(socket, event) {
    const refusal = this.#refusal(event);
    this.#say(socket, 'OK', event.id, !refusal, refusal);
    if (refusal) return;
    this.writesLeft--;
    if (!this.dropsWrites && !this.events.some(({ id }) => id === event.id)) this.publish(event);
  }

  #refusal(event) {
    if (this.writesLeft <= 0) return 'rate-limited: slow down';
    if (event.content.length > LONGEST_CONTENT) return 'invalid: too large';
    if (event.created_at > Date.now() / 1000 + FURTHEST_AHEAD_S) return 'invalid: dated ahead';
    const isNewer = (held) => slotOf(held) === slotOf(event) && held.id !== event.id && newestFirst(held, event) < 0;
    if (event.kind !== 5 && !this.keepsOldVersions && this.events.some(isNewer)) return 'replaced: have a newer one';
    return '';
  }

  /** NIP-09. */
  #honourDeletion({ pubkey, tags, created_at }) {
    const names = new Set(tags.map(([name, value]) => `${name} ${value}`));
    const isNamed = (event) =>
      names.has(`e ${event.id}`) ||
      (names.has(`a ${event.kind}:${slotOf(event).replace(' ', ':')}`) && event.created_at <= created_at);
    this.events = this.events.filter((event) => event.pubkey !== pubkey || !isNamed(event));
  }

  #read(socket, id, filters) {
    this.#sockets.get(socket)?.set(id, filters);
    this.#send(socket, ...this.noise(id));
    const found = filters.flatMap((filter) => {
      const matching = this.events.filter((event) => matchFilter(filter, event)).sort(newestFirst);
      return matching.slice(0, Math.min(filter.limit ?? Infinity, MOST_FOR_A_QUERY));
    });
    for (const event of new Set(found)) this.#say(socket, 'EVENT', id, event);
    this.#say(socket, 'EOSE', id);
  }

  #say(socket, ...message) {
    this.#send(socket, JSON.stringify(message));
  }

  #send(socket, ...texts) {
    for (const text of texts) {
      this.traffic.push({ from: 'relay', text });
      this.carry(text, () => socket.send(text));
    }
  }
}

export const startMockRelay = () => new MockRelay().start();
