// Two phones that are connected: the other's board to add, and duels.

import { today } from '#wasm';
import { readFullBoard, writeFullBoard } from '../../../exchange/full-board.js';
import { fromUtf8 } from '../../../exchange/link.js';
import { prove } from '../../../exchange/proof.js';
import { causeOf } from '../../../exchange/transfer.js';
import { suggestedEdge } from '../../../family/duels.js';
import { ledger } from '../../../family/ledger.js';
import { storedMe } from '../../../family/players.js';
import { allReplays } from '../../../family/replays.js';
import { keepAwake } from '../../../platform/device.js';
import { number, t } from '../../../platform/language.js';
import { unlessSlow } from '../../../storage/database.js';
import { whenJournalMerged } from '../../../storage/store.js';
import { button, fill, h, setText } from '../../../ui/dom.js';
import { reopen } from '../../../ui/navigation.js';
import { section, showPage } from '../../../ui/page.js';
import { modeName } from '../../../ui/wording.js';
import { problem } from '../../menus/import.js';
import { transferPreview } from '../../menus/import-preview.js';
import { randomSeed, termControls } from '../terms.js';
import { partOf } from './lifetime.js';
import { Line } from './line.js';
import { playLive } from './live.js';

export class Room {
  name = t('duel.second');
  /** The two players' profiles. @type {string[]} */
  sides = [];
  chosen = { edge: 0, isOfThree: false };
  /** The games that each has won in this best of three. */
  wins = [0, 0];
  /** The other's board has something that has not been added. */
  hasNews = false;
  /** Says who is waiting for whom. */
  waiting = h('p', { 'aria-live': 'polite' });

  #signal;
  #replays;
  #heading = h('p', {}, t('meet.connected', { name: this.name }));
  #progress = h('progress');
  #board = h('div', { class: 'stack' }, h('label', {}, t('import.checking'), this.#progress));
  #suggestion = h('small');
  #ready = button(t('meet.ready'), () => this.getReady(), { class: 'primary' });
  /** Checking a board would make a duel stutter, so these wait for it. */
  #controls = h(
    'fieldset',
    { class: 'stack', disabled: true },
    termControls(this.chosen),
    this.#suggestion,
    this.#ready,
  );
  #isOpen = true;
  #isChecked = false;
  /** The duel on screen. @type {{life: AbortController, follow: (status: MeetingStatus) => void} | undefined} */
  #duel;

  /**
   * @param {import('../../../exchange/peer.js').Peer} peer
   * @param {Map<string, string>} replays
   * @param {AbortSignal} signal
   */
  constructor(peer, replays, signal) {
    this.#signal = signal;
    this.#replays = replays;
    const own = { profile: storedMe().id, board: writeFullBoard(ledger, today(), replays) };
    this.line = new Line(peer, own, (status, news) => this.#follow(status, news), signal);
    this.show();
  }

  show() {
    this.#duel?.life.abort();
    this.#duel = undefined;
    keepAwake(true);
    this.#suggest();
    const top = this.#isOpen
      ? [this.#heading, section(modeName('duel'), this.#controls, this.waiting)]
      : section(t('meet.ended'), this.waiting, button(t('meet.again'), reopen));
    showPage(t('meet.title'), top, this.#board);
  }

  getReady() {
    const { edge, isOfThree } = this.chosen;
    this.line.step((meeting) => meeting.getReady(randomSeed(), edge, isOfThree));
  }

  #suggest() {
    const edge = suggestedEdge(this.sides);
    setText(this.#suggestion, `${t('duel.edge')}: ${t('duel.suggested', { choice: `+${number(edge)}` })}`);
    this.#suggestion.hidden = edge <= 0;
  }

  /**
   * @param {MeetingStatus} status
   * @param {{board?: Uint8Array, duel?: import('#wasm').Game}} news
   */
  #follow(status, { board, duel }) {
    const { name } = this;
    if (board) this.#check(fromUtf8(board), status.profile);
    if (duel) {
      this.#duel?.life.abort();
      const life = partOf(this.#signal);
      this.#duel = { life, follow: playLive(duel, status, this, life.signal) };
    }
    const other = status.isOtherReady ? t('meet.otherReady', { name }) : '';
    setText(this.waiting, status.isReady ? t('meet.waiting', { name }) : other);
    this.#controls.disabled = status.isReady || !this.#isChecked;
    if (status.line !== 'open') this.#end(status.line);
    this.#duel?.follow(status);
  }

  /** @param {'lost' | 'refused'} line */
  #end(line) {
    setText(this.waiting, t(`line.${line}`));
    this.waiting.setAttribute('role', 'alert');
    this.#isOpen = false;
    // A board that has arrived can still be added.
    if (!this.sides.length) fill(this.#board);
    if (!this.#duel) this.show();
  }

  /**
   * @param {string} data
   * @param {number} profile
   */
  async #check(data, profile) {
    const signal = this.#signal;
    this.sides = [String(storedMe().id), String(profile)];
    try {
      const transfer = readFullBoard(data, ledger, this.#replays);
      this.name = transfer.players.find(({ id }) => id === profile)?.name || this.name;
      setText(this.#heading, t('meet.connected', { name: this.name }));
      this.#suggest();
      const onProgress = (/** @type {number} */ share) => this.#progress.setAttribute('value', String(share));
      const proven = await prove(transfer, { signal, onProgress });
      if (!proven) return;
      this.hasNews =
        proven.results.some((row) => ledger.results.news(row)) || proven.stars.some((row) => ledger.stars.news(row));
      const onAdded = () => {
        this.hasNews = false;
        fill(this.#board, section('', h('p', {}, t('meet.added'))));
      };
      fill(this.#board, transferPreview(proven, { onAdded, signal }));
    } catch (error) {
      fill(
        this.#board,
        problem(`${t(causeOf(error) === 'newer' ? 'refusal.newer' : 'meet.badBoard')} ${t('import.unchanged')}`),
      );
    }
    this.#isChecked = true;
  }
}

/**
 * @param {import('../../../exchange/peer.js').Peer} peer Its channel has just opened.
 * @param {AbortSignal} signal
 */
export function showRoom(peer, signal) {
  // Who is new cannot be told before all that the phone knows has been read.
  const room = Promise.all([allReplays(), unlessSlow(whenJournalMerged())]).then(([{ replays }]) =>
    signal.aborted ? undefined : new Room(peer, replays, signal),
  );
  peer.channel.onmessage = async ({ data }) => (await room)?.line.receive(data);
}
