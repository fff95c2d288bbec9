// The other phone's board, from its arrival to its preview and Add.

import { readFullBoard } from '../../exchange/full-board.js';
import { prove } from '../../exchange/proof.js';
import { ledger } from '../../family/ledger.js';
import { t } from '../../platform/language.js';
import { alertOf, fill, h } from '../../ui/dom.js';
import { section } from '../../ui/page.js';
import { transferPreview } from '../import/import-preview.js';

export class OtherBoard {
  #progress = h('progress');
  element = h('div', { class: 'stack' }, h('label', {}, t('import.checking'), this.#progress));
  hasArrived = false;
  isChecked = false;
  /** It has results or stars that have not been added. */
  hasNews = false;

  /** @type {import('../../family/schemas.js').Profile[]} */
  #players = [];
  #replays;
  #onPeople;
  #signal;

  /**
   * @param {Map<string, string>} replays This phone's.
   * @param {() => void} onPeople Called when its people have been read, and when they have been added.
   * @param {AbortSignal} signal
   */
  constructor(replays, onPeople, signal) {
    this.#replays = replays;
    this.#onPeople = onPeople;
    this.#signal = signal;
  }

  /** @param {number} profile */
  nameOf(profile) {
    return this.#players.find(({ id }) => id === profile)?.name;
  }

  /** @param {string} data */
  async check(data) {
    this.hasArrived = true;
    try {
      const transfer = readFullBoard(data, ledger, this.#replays);
      this.#players = transfer.players;
      this.#onPeople();
      const onProgress = (/** @type {number} */ share) => this.#progress.setAttribute('value', String(share));
      const proven = await prove(transfer, { signal: this.#signal, onProgress });
      if (proven) this.#offer(proven);
    } catch (error) {
      const words = Reflect.get(Object(error), 'code') === 'newer' ? 'refusal.newer' : 'meet.badBoard';
      fill(this.element, alertOf(`${t(words)} ${t('import.unchanged')}`));
    }
    this.isChecked = true;
  }

  /** @param {import('../../exchange/transfer.js').Transfer} transfer */
  #offer(transfer) {
    const { results, stars } = transfer;
    this.hasNews = results.some((row) => ledger.results.news(row)) || stars.some((row) => ledger.stars.news(row));
    const onAdded = () => {
      this.hasNews = false;
      fill(this.element, section('', h('p', {}, t('meet.added'))));
      this.#onPeople();
    };
    fill(this.element, transferPreview(transfer, { onAdded, signal: this.#signal }));
  }
}
