// Carries a meeting's messages over the open channel. src/meet/meeting.rs decides what they are.

import { MAX_MESSAGE } from '#facts';
import { Meeting } from '#wasm';
import { partOf } from '../../platform/lifetime.js';

const STEP_MS = 50;

export class Line {
  #meeting;
  #peer;
  #life;
  #listener;

  /**
   * @param {import('../../exchange/peer.js').Peer} peer
   * @param {{profile: number, board: string}} own
   * @param {(status: MeetingStatus, news: {board?: Uint8Array, duel?: import('#wasm').Game}) => void} listener
   *   Called twenty times a second or more, and for the last time when the line has ended.
   * @param {AbortSignal} signal
   */
  constructor(peer, { profile, board }, listener, signal) {
    this.#meeting = new Meeting(profile, new TextEncoder().encode(board), performance.now());
    this.#peer = peer;
    this.#listener = listener;
    this.#life = partOf(signal);
    const timer = setInterval(() => this.step(), STEP_MS);
    // A hidden page's timers may never run again.
    document.addEventListener('visibilitychange', () => this.step(), { signal: this.#life.signal });
    this.#life.signal.addEventListener('abort', () => {
      clearInterval(timer);
      peer.connection.close();
      queueMicrotask(() => this.#meeting.free());
    });
  }

  /** @param {unknown} data Text, or anything too large to copy, is passed on as an empty message, which is refused. */
  receive(data) {
    const isTaken = data instanceof ArrayBuffer && data.byteLength <= MAX_MESSAGE;
    this.step((meeting) => meeting.receive(new Uint8Array(isTaken ? data : [])));
  }

  /** @param {(meeting: Meeting) => void} [change] */
  step(change) {
    if (this.#life.signal.aborted) return;
    const { channel, connection } = this.#peer;
    const meeting = this.#meeting;
    change?.(meeting);
    const status = meeting.step(performance.now(), document.hidden);
    const isOpen = channel.readyState === 'open' && connection.connectionState !== 'failed';
    if (!isOpen && status.line === 'open') status.line = 'lost';
    for (let message = meeting.nextMessage(); message && isOpen; message = meeting.nextMessage()) {
      channel.send(/** @type {Uint8Array<ArrayBuffer>} */ (message));
    }
    const news = { board: meeting.takeBoard(), duel: status.line === 'open' ? meeting.takeDuel() : undefined };
    if (status.line !== 'open') this.#life.abort();
    this.#listener(status, news);
  }
}
