// A gift as it arrives. Nothing is stored until it has been unwrapped.

import { playSound } from '../../audio/speaker.js';
import { accept } from '../../exchange/importing.js';
import { questionsOf } from '../../exchange/questions.js';
import { ledger } from '../../family/ledger.js';
import { writeNote } from '../../family/notes.js';
import { addPerson, blankProfile, separate } from '../../family/people.js';
import {
  addPlayer,
  deviceNote,
  introduce,
  isInUse,
  listedPeople,
  me,
  storedMe,
  switchTo,
} from '../../family/players.js';
import { resultKey } from '../../family/results.js';
import { askToKeepStorage } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { applySettings, isStill } from '../../ui/appearance.js';
import { button, byId, fill, h } from '../../ui/dom.js';
import { goHome, replace } from '../../ui/navigation.js';
import { section, showPage, showPart } from '../../ui/page.js';
import { labelOf } from '../../ui/wording.js';
import { noteCard, parcelArt, tag } from './art.js';

/** @typedef {import('../../family/gifts.js').Gift} Gift */
/** @typedef {import('../../exchange/transfer.js').Transfer} Transfer */

const LID_MS = 700;

/**
 * A gift has no preview to ask in. Its giver is someone else, whatever this phone's players are called.
 * @param {Transfer} transfer
 * @param {Gift} gift
 */
function answersFor(transfer, { giver }) {
  const arrivals = questionsOf(ledger, transfer).filter((question) => question.kind === 'arrival');
  const mistaken = arrivals.filter(
    ({ profiles, answer }) =>
      answer !== false && ledger.person(answer)?.local && profiles.some(({ id }) => id === giver),
  );
  return new Map(mistaken.map(({ key }) => [key, false]));
}

/**
 * @param {Transfer} transfer
 * @param {Gift} gift
 * @param {() => boolean} becomeRecipient Makes whoever the gift is for the player. True if that joined them to a namesake.
 * @returns {() => void} Shows the note.
 */
function take(transfer, gift, becomeRecipient) {
  accept(transfer, answersFor(transfer, gift));
  let joined = becomeRecipient();
  if (joined && ledger.person(gift.giver) === me()) {
    separate(ledger, me(), Number(deviceNote().profile));
    joined = false;
  }
  const { id, recipient, ...kept } = gift;
  const game = transfer.games.length ? resultKey(transfer.games[0]) : '';
  writeNote(ledger.gifts, [String(id)], { ...kept, profile: storedMe().id, game });
  askToKeepStorage();
  applySettings();
  return () => replace('gift', { justOpened: true, joined });
}

/** @param {Gift} gift */
function welcomeNewPlayer({ name, recipient }) {
  const carrier = recipient === undefined ? undefined : ledger.person(recipient);
  if (carrier) switchTo(carrier);
  else if (name) return addPlayer(name);
  else if (isInUse(me())) switchTo(addPerson(ledger, blankProfile()));
  return false;
}

/**
 * @param {Transfer} transfer
 * @param {Gift} gift
 */
function askWhose(transfer, gift) {
  const players = listedPeople().filter(({ local }) => local);
  const giver = ledger.person(gift.giver);
  const answer = (/** @type {() => boolean} */ becomeRecipient) => () => take(transfer, gift, becomeRecipient)();
  const claim = (/** @type {number} */ id) => () => {
    const person = ledger.person(id) ?? storedMe();
    switchTo(person);
    return !person.name && Boolean(gift.name) && introduce(me(), gift.name);
  };
  const known = players
    .filter((person) => person !== giver)
    .map((person) => button(t('gift.isFor', { name: labelOf(person) }), answer(claim(person.id))));
  const isListed = ledger.named(gift.name).some((person) => person.local && person !== giver);
  const newcomer =
    !isListed &&
    button(
      gift.name ? t('gift.isForNew', { name: gift.name }) : t('player.new'),
      answer(() => welcomeNewPlayer(gift)),
    );
  const leave = button(t('gift.notHere'), goHome, { class: giver?.local ? 'primary' : 'quiet' });
  showPage(
    t('gift.whose'),
    noteCard(gift),
    section('', giver?.local && h('p', {}, t('gift.own')), known, newcomer, leave),
  );
}

/**
 * @param {Transfer} transfer
 * @param {Gift} gift
 * @returns {() => void} Shows what comes next.
 */
function unwrap(transfer, gift) {
  const earlier = ledger.gifts.rows.get(String(gift.id))?.value;
  const recipient = earlier && ledger.person(earlier.profile);
  if (recipient === me()) return take(transfer, gift, () => false);
  if (listedPeople().some(({ local }) => local) || ledger.person(gift.giver)?.local)
    return () => askWhose(transfer, gift);
  return take(transfer, gift, () => welcomeNewPlayer(gift));
}

/**
 * @param {Transfer} transfer
 * @param {Gift} gift
 * @param {AbortSignal} signal
 */
export function showParcel(transfer, gift, signal) {
  const [art, heading] = [parcelArt(gift.wrapping), h('h1', { tabindex: -1, dir: 'auto' }, tag(gift))];
  function open() {
    if (art.classList.contains('open')) return;
    art.classList.add('open');
    playSound('record');
    const timer = setTimeout(unwrap(transfer, gift), isStill() ? 0 : LID_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }
  art.addEventListener('click', open);
  showPart('page', tag(gift));
  const from = gift.from && h('p', {}, t('gift.from', { name: gift.from }));
  const scene = h(
    'div',
    { class: 'wrapped' },
    heading,
    from,
    art,
    button(t('gift.unwrap'), open, { class: 'primary' }),
  );
  fill(byId('page'), h('div', { class: 'snow' }, h('i'), h('i'), h('i')), scene);
  heading.focus();
}
