// A family's messages as Nostr events. Its secret is the signing key, and NIP-44 hides the text from all but that key.

import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { decrypt, encrypt, getConversationKey } from 'nostr-tools/nip44';
import { finalizeEvent, getPublicKey, verifyEvent } from 'nostr-tools/pure';

/** @typedef {import('nostr-tools/pure').Event} NostrEvent */
/** @typedef {'recent' | 'rest'} Shelf */

/** NIP-78: an app's data, of which a relay keeps the latest under each `d` tag. */
const APP_DATA = 30078;
/** NIP-09. */
const DELETION = 5;
const LABEL_BYTES = 8;

export class Keys {
  #secret;
  #hiding;

  /** @param {import('#wasm').Secret} secret */
  constructor(secret) {
    this.#secret = Uint8Array.from(secret);
    this.author = getPublicKey(this.#secret);
    this.#hiding = getConversationKey(this.#secret, this.author);
    /** What every request to a relay asks for. */
    this.filter = { authors: [this.author], kinds: [APP_DATA] };
  }

  /**
   * A tag by which a relay can file messages, and that tells it nothing.
   * @param {string} name A slot or a shelf.
   */
  label(name) {
    return bytesToHex(hmac(sha256, this.#secret, utf8ToBytes(name)).slice(0, LABEL_BYTES));
  }

  /**
   * @param {string} message
   * @param {{slot: string, shelf: Shelf, date: number}} address
   */
  seal(message, { slot, shelf, date }) {
    const tags = [
      ['d', this.label(slot)],
      ['t', this.label(shelf)],
    ];
    const content = encrypt(message, this.#hiding);
    return finalizeEvent({ kind: APP_DATA, created_at: date, tags, content }, this.#secret);
  }

  /**
   * Nothing unless one of the family wrote it, just as it is.
   * @param {NostrEvent} event
   */
  unseal(event) {
    try {
      // The signature costs far more to check, so it comes second.
      const message = decrypt(event.content, this.#hiding);
      return event.pubkey === this.author && verifyEvent(event) ? message : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string[]} ids
   * @param {number} date
   */
  deletion(ids, date) {
    const tags = [...ids.map((id) => ['e', id]), ['k', String(APP_DATA)]];
    return finalizeEvent({ kind: DELETION, created_at: date, tags, content: '' }, this.#secret);
  }
}
