// The other phone's board, from its arrival to its preview and Add.

import { readFullBoard } from '../../exchange/importing.js';
import { prove } from '../../exchange/proof.js';
import { paragraph, t } from '../../platform/language.js';
import { alertOf, fill, h } from '../../ui/dom.js';
import { section } from '../../ui/page.js';
import { transferPreview } from '../import/import-preview.js';

export class OtherBoard {
  #progress = h('progress');
  element = h('div', { class: 'stack' }, h('label', {}, t('import.checking'), this.#progress));
  hasArrived = false;
  isChecked = false;
  /** It has something new that has not been added. */
  hasNews = false;

  /** @type {import('#wasm').Transfer | undefined} */
  #transfer;
  /** @type {import('../../family/ledger.js').Person[]} */
  #everyone = [];
  #replays;
  #onPeople;
  #signal;

  /**
   * @param {Map<string, string>} replays This phone's.
   * @param {() => void} onPeople Called when its people have been read, previewed and added.
   * @param {AbortSignal} signal
   */
  constructor(replays, onPeople, signal) {
    this.#replays = replays;
    this.#onPeople = onPeople;
    this.#signal = signal;
  }

  /** @param {number} profile */
  nameOf(profile) {
    return this.#transfer?.nameOf(profile);
  }

  /**
   * Someone as they will be once the board is added.
   * @param {number} profile
   */
  personOf(profile) {
    return this.#everyone.find(({ profiles }) => profiles.includes(profile));
  }

  /** @param {string} data */
  async check(data) {
    this.hasArrived = true;
    try {
      const transfer = readFullBoard(data, this.#replays);
      this.#transfer = transfer;
      this.#onPeople();
      const onProgress = (/** @type {number} */ share) => this.#progress.setAttribute('value', String(share));
      const proven = await prove(transfer, { signal: this.#signal, onProgress });
      if (proven) this.#offer(transfer);
    } catch (error) {
      const words = Reflect.get(Object(error), 'code') === 'newer' ? 'refusal.newer' : 'meet.badBoard';
      fill(this.element, alertOf(paragraph(t(words), t('import.unchanged'))));
    }
    this.isChecked = true;
  }

  /** @param {import('#wasm').Transfer} transfer */
  #offer(transfer) {
    const onAdded = () => {
      this.hasNews = false;
      fill(this.element, section('', h('p', {}, t('meet.added'))));
      this.#onPeople();
    };
    const { element, isNews, everyone } = transferPreview(transfer, { onAdded, signal: this.#signal });
    this.hasNews = isNews;
    this.#everyone = everyone;
    fill(this.element, element);
    this.#onPeople();
  }
}
