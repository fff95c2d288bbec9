// Replays on their way into the mailbag, and out of it.

import { prove } from '../exchange/proof.js';
import { causeOf } from '../exchange/refusal.js';
import { ledger } from '../family/ledger.js';
import { keepReplays, replayOf } from '../family/replays.js';
import { yieldToPage } from '../platform/slices.js';

/** Each batch is one change to the ledger, and one redrawing of the screen. */
const PROOFS_AT_ONCE = 24;

export class ReplayPost {
  #bag;
  /** So that a replay that fails is not tried for ever. @type {Set<string>} */
  #tried = new Set();

  /** @param {import('#wasm').Mailbag} bag */
  constructor(bag) {
    this.#bag = bag;
  }

  /** @returns The slots that changed. */
  async write() {
    const wanted = new Set(this.#bag.replaysToSend(ledger.core));
    /** @type {Map<string, string>} */
    const found = new Map();
    for (const key of wanted) {
      const replay = await replayOf(key);
      if (replay) found.set(key, replay);
    }
    return found.size ? this.#bag.writeReplays([...found.keys()], [...found.values()], ledger.core) : [];
  }

  /**
   * Proves some of those that have arrived.
   * @param {AbortSignal} signal
   * @param {() => boolean} mustStop
   * @returns Whether there were any.
   */
  async proveSome(signal, mustStop) {
    const keys = this.#bag.replaysToProve(ledger.core).filter((key) => !this.#tried.has(key));
    /** @type {import('#wasm').Transfer | undefined} */
    let proven;
    for (const key of keys.slice(0, PROOFS_AT_ONCE)) {
      if (signal.aborted || mustStop()) break;
      this.#tried.add(key);
      const transfer = await this.#prove(key, signal);
      if (proven && transfer) proven.combine(transfer);
      proven ??= transfer;
    }
    const batch = proven;
    if (batch && !signal.aborted) {
      ledger.change((core) => core.takeProofs(batch));
      await keepReplays(ledger.core.replaysToKeep(batch));
    }
    return keys.length > 0;
  }

  /**
   * @param {string} key
   * @param {AbortSignal} signal
   */
  async #prove(key, signal) {
    await yieldToPage();
    const transfer = this.#bag.replayOf(key, ledger.core);
    try {
      return transfer && (await prove(transfer, { signal })) && transfer;
    } catch (error) {
      causeOf(error);
      return undefined;
    }
  }
}
