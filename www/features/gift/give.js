// Wrapping a gift.

import { messageLink } from '../../exchange/sending.js';
import { cleanNote, isNoteTooLong, MAX_NOTE_LENGTH } from '../../family/gift-note.js';
import { ledger } from '../../family/ledger.js';
import { isLiveOn } from '../../family/membership.js';
import { RANKED_MODES } from '../../family/modes.js';
import { cleanName, isNameTooLong, MAX_NAME_LENGTH } from '../../family/names.js';
import { me, storedMe } from '../../family/players.js';
import { rankedAmong } from '../../family/ranking.js';
import { allReplays } from '../../family/replays.js';
import { resultKey } from '../../family/results.js';
import { liveEvents, profilesOnBoard } from '../../live/switch.js';
import { t } from '../../platform/language.js';
import { random32 } from '../../platform/random.js';
import { appAddress } from '../../platform/sharing.js';
import { alertOf, button, fill, h, setText } from '../../ui/dom.js';
import { columns, section, showPage } from '../../ui/page.js';
import { modeNameOf, resultText } from '../../ui/wording.js';
import { liveLink } from '../live-board/status.js';
import { nameForm } from '../players/name-form.js';
import { introduce } from '../players/namesakes.js';
import { addressCaution, linkBox, qrCode, sendButtons } from '../share/link-section.js';
import { noteCard, parcelArt, tag, WRAPPINGS } from './art.js';
import { giftDraft, keepGiftDraft } from './draft.js';

/** What the largest QR code holds. */
const MAX_CODE = 2953;
/** A code takes a moment to make, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 250;

/** The giver's games, in the order of the modes and the best first. A Daily would be stale by the time it is opened. */
async function gamesToOffer() {
  const { replays } = await allReplays();
  const own = rankedAmong(replays.keys()).filter((result) => ledger.ownerOf(result) === me());
  const ranked = RANKED_MODES.filter(({ daily }) => !daily).map(({ id }) => own.filter(({ mode }) => mode === id));
  const byPlace = ranked
    .flatMap((results) => results.map((result, place) => ({ result, place })))
    .sort((a, b) => a.place - b.place);
  return byPlace.flatMap(({ result }) => {
    const replay = replays.get(resultKey(result));
    return replay && result.score > 0 ? [{ result, replay }] : [];
  });
}

/** @param {number} chosen */
function wrappingPicker(chosen) {
  const options = WRAPPINGS.map(({ name }, index) => {
    const input = h('input', {
      type: 'radio',
      name: 'wrapping',
      value: index,
      checked: index === chosen,
      'aria-label': t(`wrapping.${name}`),
    });
    return h('label', {}, input, parcelArt(index));
  });
  return h('fieldset', { class: 'wrappings' }, h('legend', {}, t('give.wrapping')), h('div', {}, options));
}

/**
 * @param {string} name
 * @param {string} note
 */
function faultIn(name, note) {
  if (isNameTooLong(name)) return t('name.long', { n: MAX_NAME_LENGTH });
  return isNoteTooLong(note) ? t('give.long', { n: MAX_NOTE_LENGTH }) : '';
}

/**
 * Without the live board, a gift's scores stay as they were on the day that it was wrapped.
 * @param {AbortSignal} signal
 */
function liveNote(signal) {
  if (isLiveOn()) return h('p', {}, t('give.invites'));
  const link = liveLink(signal);
  return link && h('div', { class: 'stack' }, h('p', {}, t('give.notLive')), link);
}

/** @type {import('../../ui/navigation.js').Screen} */
export async function showGive({ signal }) {
  const games = await gamesToOffer();
  if (signal.aborted) return;
  const draft = giftDraft();
  const nameBox = h('input', {
    id: 'their-name',
    type: 'text',
    value: draft.name,
    autocomplete: 'off',
    autocapitalize: 'words',
    dir: 'auto',
  });
  const noteBox = h('textarea', { id: 'note', rows: 3, dir: 'auto' }, draft.note);
  const [picker, fault, contents] = [wrappingPicker(draft.wrapping), h('div', { class: 'stack' }), h('p')];
  const [preview, code] = [h('div', { class: 'gift-preview' }), h('div', { class: 'stack' })];
  const parcel = h('div');
  const { label, box } = linkBox('');
  let [message, timer] = [{ sentence: '', link: '' }, 0];
  /** One for each recipient, so that rewording an unsent note does not make a second gift. @type {Map<string, number>} */
  const ids = new Map();
  if (draft.id !== undefined) ids.set(cleanName(draft.name), draft.id);
  let isSent = Boolean(draft.isSent);
  let onBoard = profilesOnBoard();

  function showCode() {
    clearTimeout(timer);
    const picture = message.link.length <= MAX_CODE ? qrCode(message.link) : undefined;
    fill(code, picture ? [picture, h('small', {}, `Snowstack · ${t('give.scan')}`)] : h('small', {}, t('give.noCode')));
  }
  function update() {
    const name = cleanName(nameBox.value);
    const id = ids.get(name) ?? random32();
    ids.set(name, id);
    const wrapping = Number(/** @type {HTMLInputElement} */ (picker.querySelector(':checked')).value);
    keepGiftDraft({ name: nameBox.value, note: noteBox.value, wrapping, id, isSent });
    fill(parcel, parcelArt(wrapping));
    const problem = faultIn(name, noteBox.value);
    fill(fault, problem && alertOf(problem));
    for (const part of [card, sending]) part.hidden = !name || Boolean(problem);
    box.value = '';
    box.placeholder = name ? '' : t('give.first');
    clearTimeout(timer);
    if (card.hidden) return;
    const giver = storedMe();
    const gift = {
      id,
      giver: giver.id,
      wrapping,
      name,
      from: giver.name,
      note: cleanNote(noteBox.value),
    };
    const { link, game, isWhole } = messageLink(ledger, { gift, games, onBoard }, { address: appAddress() });
    message = { sentence: `🎁 ${tag(gift)}${gift.from && `\n${t('gift.from', { name: gift.from })}`}`, link };
    box.value = link;
    printButton.hidden = link.length > MAX_CODE;
    fill(preview, parcelArt(wrapping), noteCard(gift));
    const inside = game && t('give.withGame', { mode: modeNameOf(game.result), score: resultText(game.result) });
    setText(contents, inside ?? t(isWhole ? 'give.withBoard' : 'give.withPart'));
    fill(code);
    timer = setTimeout(showCode, TYPING_PAUSE_MS);
  }
  /** After a reload, a draft is shown before the live board has been read. */
  function followBoard() {
    const latest = profilesOnBoard();
    if (latest.length === onBoard.length) return;
    onBoard = latest;
    update();
  }
  function markSent() {
    isSent = true;
    keepGiftDraft({ ...giftDraft(), isSent });
  }
  /** A gift with the id of one that has gone out would replace it on the recipient's phone. */
  function edit() {
    if (isSent) ids.clear();
    isSent = false;
    // The draft is kept under the player's id, which must outlast a reload.
    storedMe();
    update();
  }
  function messageToSend() {
    markSent();
    return message;
  }
  function printCard() {
    markSent();
    showCode();
    print();
  }
  /** @param {string} name */
  function onOwnName(name) {
    introduce(me(), name, update);
    if (signal.aborted) return;
    ownName?.remove();
    update();
  }

  const ownName = me().name
    ? undefined
    : nameForm({ label: t('give.from'), action: t('save'), person: me() }, onOwnName, signal);
  const field = (/** @type {Key} */ key, /** @type {HTMLElement} */ control) =>
    h('div', { class: 'field' }, h('label', { for: control.id }, t(key)), control);
  const paper = h('div', { class: 'note' }, field('give.name', nameBox), field('give.note', noteBox));
  const card = h('section', { class: 'card gift-card' }, h('h2', {}, t('give.preview')), preview, code);
  const printButton = button(t('give.print'), printCard);
  const sending = h('div', { class: 'stack' }, contents, liveNote(signal), sendButtons(messageToSend), printButton);
  for (const control of [nameBox, noteBox, picker]) control.addEventListener('input', edit);
  box.addEventListener('copy', markSent);
  liveEvents.addEventListener('change', followBoard, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  showPage(
    t('title.give'),
    columns(
      [h('div', { class: 'gift-top' }, parcel, h('p', {}, t('give.how'))), paper, fault],
      [picker, section('', ownName, addressCaution(), sending, label, box)],
    ),
    card,
  );
  update();
}
