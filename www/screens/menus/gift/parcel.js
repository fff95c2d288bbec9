// A gift as it arrives. Nothing is stored until it has been unwrapped.

import { accept } from '../../../exchange/importing.js';
import { isPresent, ledger } from '../../../family/ledger.js';
import { writeNote } from '../../../family/notes.js';
import { addPerson, blankProfile } from '../../../family/people.js';
import { addPlayer, introduce, isInUse, listedPeople, me, storedMe, switchTo } from '../../../family/players.js';
import { resultKey } from '../../../family/results.js';
import { playSound } from '../../../platform/audio.js';
import { askToKeepStorage } from '../../../platform/device.js';
import { t } from '../../../platform/language.js';
import { applySettings, isStill } from '../../../ui/appearance.js';
import { button, byId, fill, h } from '../../../ui/dom.js';
import { goHome, replace } from '../../../ui/navigation.js';
import { section, showPage, showPart } from '../../../ui/page.js';
import { labelOf } from '../../../ui/wording.js';
import { noteCard, parcelArt, tag } from './art.js';

/** @typedef {import('../../../family/gifts.js').Gift} Gift */
/** @typedef {import('../../../exchange/transfer.js').Transfer} Transfer */

const LID_MS = 700;

/**
 * @param {Transfer} transfer
 * @param {Gift} gift
 * @param {() => void} becomeRecipient Makes whoever the gift is for the player, once the family is on the board.
 */
function take(transfer, { id, ...gift }, becomeRecipient) {
  accept(transfer, new Map());
  becomeRecipient();
  const game = transfer.games.length ? resultKey(transfer.games[0]) : '';
  writeNote(ledger.gifts, [String(id)], { ...gift, profile: storedMe().id, game });
  askToKeepStorage();
  applySettings();
}

/** @param {Gift} gift */
function welcomeNewPlayer({ name }) {
  if (name) addPlayer(name);
  else if (isInUse(me())) switchTo(addPerson(ledger, blankProfile()));
}

/**
 * @param {Transfer} transfer
 * @param {Gift} gift
 */
function askWhose(transfer, gift) {
  const players = listedPeople().filter(({ local }) => local);
  const giver = ledger.person(gift.giver);
  const answer = (/** @type {() => void} */ becomeRecipient) => () => {
    take(transfer, gift, becomeRecipient);
    replace('gift', { justOpened: true });
  };
  const claim = (/** @type {number} */ id) => () => {
    const person = ledger.person(id) ?? storedMe();
    switchTo(person);
    if (!person.name && gift.name) introduce(me(), gift.name);
  };
  const known = players
    .filter((person) => person !== giver)
    .map((person) => button(t('gift.isFor', { name: labelOf(person) }), answer(claim(person.id))));
  const isListed = ledger.named(gift.name).some(({ local }) => local);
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
  const showNote = () => replace('gift', { justOpened: true });
  if (recipient && isPresent(recipient) && recipient === me()) {
    take(transfer, gift, () => {});
    return showNote;
  }
  if (listedPeople().some(({ local }) => local) || ledger.person(gift.giver)?.local)
    return () => askWhose(transfer, gift);
  take(transfer, gift, () => welcomeNewPlayer(gift));
  return showNote;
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
