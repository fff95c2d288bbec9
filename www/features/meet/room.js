// Two phones that are connected: the other's board to add, and duels.

import { writeFullBoard } from '../../exchange/sending.js';
import { suggestedHeadStart } from '../../family/duels.js';
import { ledger } from '../../family/ledger.js';
import { me, storedMe } from '../../family/players.js';
import { allReplays } from '../../family/replays.js';
import { keepAwake } from '../../platform/device.js';
import { number, paragraph, t } from '../../platform/language.js';
import { partOf } from '../../platform/lifetime.js';
import { random32 } from '../../platform/random.js';
import { unlessSlow } from '../../storage/database.js';
import { whenJournalMerged } from '../../storage/store.js';
import { avatar } from '../../ui/avatars.js';
import { closeDialogs, confirmThen } from '../../ui/dialog.js';
import { button, fill, h, setText } from '../../ui/dom.js';
import { catchBack, insistOnBack, reopen } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { labelOf, modeName } from '../../ui/wording.js';
import { headStartControl, ofThreeControl, scoreline, withHeadStart } from '../duel/terms.js';
import { Line } from './line.js';
import { playLive } from './live.js';
import { OtherBoard } from './other-board.js';

export class Room {
  chosen = { headStart: 0, isOfThree: false };
  /** The games that each has won in this best of three. @type {[number, number]} */
  wins = [0, 0];
  /** Says what the other player asks for and who is waiting, or that the line has ended. */
  waiting = h('p', { 'aria-live': 'polite' });
  takeBack = button(t('meet.notReady'), () => this.line.step((meeting) => meeting.takeBackReady()), { hidden: true });

  #signal;
  #profile = 0;
  #heading = h('p', { class: 'meeting-of' });
  #suggestion = h('small');
  #ready = button(t('meet.ready'), () => this.getReady(), { class: 'primary' });
  /** Checking a board would make a duel stutter, so these wait for it. */
  #controls = h(
    'fieldset',
    { class: 'stack', disabled: true },
    headStartControl(this.chosen, { onChange: () => this.#tellTerms() }),
    ofThreeControl(this.chosen, () => this.#tellTerms()),
    this.#suggestion,
    this.#ready,
  );
  #isOpen = true;
  /** The duel on screen. @type {(ReturnType<typeof playLive> & {life: AbortController}) | undefined} */
  #duel;
  /** The other player's. */
  name = t('duel.second');

  /**
   * @param {import('../../exchange/peer.js').Peer} peer
   * @param {Map<string, string>} replays
   * @param {AbortSignal} signal
   */
  constructor(peer, replays, signal) {
    this.#signal = signal;
    this.board = new OtherBoard(replays, () => this.#introduce(), signal);
    const own = { profile: storedMe().id, board: writeFullBoard(ledger, replays) };
    this.line = new Line(peer, own, (status, news) => this.#follow(status, news), signal);
    // An edge swipe is easily made in a game of sideways drags.
    catchBack(() => (this.#duel ? this.#duel.goBack() : this.leave()));
    this.show();
  }

  /** The other player, as a tally has them. */
  get foe() {
    return { person: this.#profile };
  }

  /** The other player, once this phone has heard of them. */
  get person() {
    return this.board.personOf(this.#profile) ?? ledger.person(this.#profile);
  }

  show() {
    this.#duel?.life.abort();
    this.#duel = undefined;
    keepAwake(this.#isOpen);
    this.#introduce();
    const match = this.wins.some(Boolean) && h('p', {}, `${t('duel.ofThree')}: ${scoreline(this.wins)}`);
    const parts = this.#isOpen
      ? [
          this.#heading,
          this.board.element,
          section(modeName('duel'), match, this.#controls, this.waiting, this.takeBack),
        ]
      : [section(t('meet.ended'), this.waiting), this.board.element, button(t('meet.again'), reopen)];
    showPage(t('meet.title'), parts);
  }

  getReady() {
    this.line.step((meeting) => meeting.getReady(random32()));
  }

  #tellTerms() {
    this.line.step((meeting) => meeting.choose(this.chosen.headStart, this.chosen.isOfThree));
  }

  /** Asks first, if anything would be lost. */
  leave() {
    const losses = [
      this.board.hasNews && t('meet.notAdded'),
      this.#duel && t('duel.giveUp'),
      this.#isOpen && t('meet.scanAgain'),
    ].flatMap((loss) => loss || []);
    closeDialogs();
    if (losses.length) confirmThen(t('meet.leave'), paragraph(...losses), t('meet.leave'), insistOnBack);
    else insistOnBack();
  }

  /** The other player goes by their label on this phone's board, once they are on it. */
  #introduce() {
    const known = labelOf(ledger.person(this.#profile));
    const isKnown = ledger.person(this.#profile) && known !== labelOf(me());
    this.name = isKnown ? known : this.board.nameOf(this.#profile) || t('duel.second');
    const faces = h('span', {}, avatar(me()), this.person && avatar(this.person));
    fill(this.#heading, faces, t('meet.connected', { name: this.name }));
    const headStart = suggestedHeadStart(this.foe);
    setText(this.#suggestion, t('duel.suggestedHeadStart', { choice: `+${number(headStart)}` }));
    this.#suggestion.hidden = headStart <= 0;
  }

  /** @param {MeetingStatus} status */
  #termsAndWaiting({ isReady, isOtherReady, isOutdated, headStart, isOfThree }) {
    const { name } = this;
    const sentences = [
      isOutdated && t('meet.changed', { name }),
      isOtherReady && !isReady && t('meet.otherReady', { name }),
      headStart > 0 && `${t('duel.headStart')}: ${withHeadStart(name, headStart)}.`,
      isOfThree && `${t('duel.ofThree')}.`,
      isReady && t('meet.waiting', { name }),
    ];
    return paragraph(...sentences.flatMap((sentence) => sentence || []));
  }

  /**
   * @param {MeetingStatus} status
   * @param {{board?: Uint8Array, duel?: import('#wasm').Game}} news
   */
  #follow(status, { board, duel }) {
    this.#profile = status.profile;
    if (board) this.board.check(new TextDecoder().decode(board));
    if (duel) {
      this.#duel?.life.abort();
      closeDialogs();
      const life = partOf(this.#signal);
      this.#duel = { life, ...playLive(duel, status, this, life.signal) };
    }
    this.#controls.disabled = status.isReady || !this.board.isChecked;
    this.takeBack.hidden = !status.isReady || status.line !== 'open';
    if (status.line === 'open') setText(this.waiting, this.#termsAndWaiting(status));
    else this.#end(status.line);
    this.#duel?.follow(status);
  }

  /** @param {'lost' | 'refused'} line */
  #end(line) {
    setText(this.waiting, t(`line.${line}`, { name: this.name }));
    this.waiting.setAttribute('role', 'alert');
    this.#isOpen = false;
    // A board that has arrived can still be added.
    if (!this.board.hasArrived) fill(this.board.element);
    if (!this.#duel) this.show();
  }
}

/**
 * @param {import('../../exchange/peer.js').Peer} peer Its channel has just opened.
 * @param {AbortSignal} signal
 */
export async function showRoom(peer, signal) {
  // Who is new cannot be told before all that the phone knows has been read.
  const room = Promise.all([allReplays(), unlessSlow(whenJournalMerged())]).then(([{ replays }]) =>
    signal.aborted ? undefined : new Room(peer, replays, signal),
  );
  peer.channel.onmessage = async ({ data }) => (await room)?.line.receive(data);
  await room;
}
