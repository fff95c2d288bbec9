// A gift as it arrives. Nothing is stored until it has been unwrapped.

import { playSound } from '../../audio/speaker.js';
import { accept } from '../../exchange/importing.js';
import { keepGift, myGifts } from '../../family/gifts.js';
import { ledger } from '../../family/ledger.js';
import { named, rename } from '../../family/people.js';
import { addPlayer, become, listedPeople, me, switchTo } from '../../family/players.js';
import { askToKeepStorage } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { applySettings, isStill } from '../../ui/appearance.js';
import { button, byId, fill, h } from '../../ui/dom.js';
import { goHome, replace } from '../../ui/navigation.js';
import { section, showPage, showPart } from '../../ui/page.js';
import { labelOf } from '../../ui/wording.js';
import { noteCard, parcelArt, tag } from './art.js';

/** @typedef {import('../../family/gifts.js').Gift} Gift */
/** @typedef {import('#wasm').Transfer} Transfer */

const LID_MS = 700;

/**
 * @param {Transfer} transfer
 * @param {() => void} [becomeRecipient] Makes whoever the gift is for the player.
 * @returns {() => void} Shows the note.
 */
function take(transfer, becomeRecipient) {
  accept(transfer);
  becomeRecipient?.();
  keepGift(transfer);
  askToKeepStorage();
  applySettings();
  return () => replace('gift', { justOpened: true });
}

/**
 * Whoever unwrapped it in Safari.
 * @param {Gift} gift
 */
const carrierOf = ({ recipient }) => (recipient === undefined ? undefined : ledger.person(recipient));

/** @param {Gift} gift */
function welcomeNewPlayer(gift) {
  const carrier = carrierOf(gift);
  if (carrier) switchTo(carrier);
  else addPlayer(gift.name);
}

/**
 * @param {Transfer} transfer
 * @param {Gift} gift
 */
function askWhose(transfer, gift) {
  const players = listedPeople().filter(({ isLocal }) => isLocal);
  const giver = ledger.person(gift.giver);
  const answer = (/** @type {() => void} */ becomeRecipient) => () => take(transfer, becomeRecipient)();
  const claim = (/** @type {import('../../family/ledger.js').Person} */ person) => () => {
    switchTo(person);
    const carrier = carrierOf(gift);
    // Someone with another name may be opening a relative's copy.
    if (carrier && (!person.name || named(carrier.name).includes(me()))) become(carrier);
    if (!me().name && gift.name) rename(me(), gift.name);
  };
  const candidates = players.filter((person) => person !== giver);
  const isListed = named(gift.name).some((person) => candidates.includes(person));
  // Someone who has played without a name goes by the gift's, unless two buttons would then read alike.
  const lendsName = gift.name && !isListed && candidates.filter(({ name }) => !name).length === 1;
  const known = candidates.map((person) => {
    const name = lendsName && !person.name ? gift.name : labelOf(person);
    return button(t('gift.isFor', { name }), answer(claim(person)));
  });
  const newcomer =
    !isListed &&
    button(
      gift.name ? t('gift.isForNew', { name: gift.name }) : t('player.new'),
      answer(() => welcomeNewPlayer(gift)),
    );
  const leave = button(t('gift.notHere'), goHome, { class: giver?.isLocal ? 'primary' : 'quiet' });
  showPage(
    t('gift.whose'),
    noteCard(gift),
    section('', giver?.isLocal && h('p', {}, t('gift.own')), known, newcomer, leave),
  );
}

/**
 * @param {Transfer} transfer
 * @param {Gift} gift
 * @returns {() => void} Shows what comes next.
 */
export function unwrap(transfer, gift) {
  if (myGifts().some((opened) => opened.gift.id === gift.id)) return take(transfer);
  if (listedPeople().some(({ isLocal }) => isLocal) || ledger.person(gift.giver)?.isLocal)
    return () => askWhose(transfer, gift);
  return take(transfer, () => welcomeNewPlayer(gift));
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
  fill(byId('page'), byId('home').querySelector('.weather')?.cloneNode(true), scene);
  heading.focus();
}
