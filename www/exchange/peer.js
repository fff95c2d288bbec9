// A data channel to one phone on the local network, opened by swapping two codes. src/meet/ has their format.

import { readAnswer, readInvitation, writeAnswer, writeInvitation } from '#wasm';
import { MEETING_MARK } from './reading.js';

/** A browser with no network may never say that it has finished looking for addresses. */
const GATHERING_MS = 3000;

const thisMinute = () => Math.floor(Date.now() / 60_000);

/** Its methods take a code's data, and reject with an error whose `code` names the cause. */
export class Peer {
  /** With no ICE servers, nothing outside the network is asked or told anything. */
  connection = new RTCPeerConnection({ iceServers: [] });
  /** Both phones make it, so that neither has to accept a channel from the other. */
  channel = this.connection.createDataChannel('', { negotiated: true, id: 0 });
  #invitation = '';

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.channel.binaryType = 'arraybuffer';
    signal.addEventListener('abort', () => this.connection.close());
  }

  /** Resolves to this phone's code. */
  async invite() {
    this.#invitation = writeInvitation(await this.#describe(), thisMinute());
    return MEETING_MARK + this.#invitation;
  }

  /**
   * Resolves to this phone's code.
   * @param {string} invitation
   * @param {boolean} ignoresAge
   */
  async answer(invitation, ignoresAge) {
    const sdp = readInvitation(invitation, ignoresAge ? undefined : thisMinute());
    await this.connection.setRemoteDescription({ type: 'offer', sdp });
    return MEETING_MARK + writeAnswer(await this.#describe(), invitation);
  }

  /** @param {string} answer */
  async accept(answer) {
    await this.connection.setRemoteDescription({ type: 'answer', sdp: readAnswer(answer, this.#invitation) });
  }

  /** A code is all that the other phone gets, so it waits for every address. */
  async #describe() {
    const gathered = new Promise((resolve) => {
      this.connection.onicecandidate = ({ candidate }) => {
        if (!candidate) resolve(undefined);
      };
      setTimeout(resolve, GATHERING_MS);
    });
    await this.connection.setLocalDescription();
    await gathered;
    return this.connection.localDescription?.sdp ?? '';
  }
}
