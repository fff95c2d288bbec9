import { prove } from '../../exchange/proof.js';
import { findMeetingCode, findPuzzle, readFile, readText } from '../../exchange/reading.js';
import { causeOf } from '../../exchange/refusal.js';
import { listedPeople } from '../../family/players.js';
import { isInstalled } from '../../platform/device.js';
import { paragraph, t } from '../../platform/language.js';
import { unlessSlow } from '../../storage/database.js';
import { whenJournalMerged } from '../../storage/store.js';
import { alertOf, button, fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { keepForReturn, relabel, replace } from '../../ui/navigation.js';
import { section, setTitle, showPage } from '../../ui/page.js';
import { showParcel } from '../gift/parcel.js';
import { invitationCard, isJoined, isReplaced } from '../live-board/invitation.js';
import { livePicture } from '../live-board/picture.js';
import {
  answersIn,
  forInstalledApp,
  isInSafari,
  ownBoard,
  playsInInstalledApp,
  withAnswers,
} from '../share/carrying.js';
import { installGuide } from '../share/install-guide.js';
import { arriveFromSafari } from './arrival.js';
import { transferPreview } from './import-preview.js';
import { newerNotice, takeCarried } from './newer.js';
import { openScanner } from './scanner.js';
import { takeShared } from './shared.js';

/**
 * What was being previewed, for when Back returns to it.
 * @typedef {object} Shown
 * @property {string} [given] What the screen was opened with.
 * @property {string} [text] What was typed, picked or scanned on it.
 * @property {boolean} [wasTyped]
 */

/**
 * @param {string} typed What the box starts with.
 * @param {(getText: () => string | Promise<string>, wasTyped?: boolean) => void} examine
 * @param {HTMLElement} outcome
 * @param {AbortSignal} signal
 */
function sources(typed, examine, outcome, signal) {
  const box = h('textarea', {
    rows: 3,
    autocapitalize: 'off',
    spellcheck: 'false',
    oninput: () => examine(() => box.value, true),
  });
  box.value = typed;
  const picker = h('input', { type: 'file', accept: '.txt,.json,text/plain', class: 'unseen' });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (!file) return;
    examine(() => readFile(file));
    picker.value = '';
  });

  const video = h('video', { hidden: true });
  let camera = new AbortController();
  signal.addEventListener('abort', () => camera.abort());
  /** @param {boolean} shown */
  function showCamera(shown) {
    camera.abort();
    video.hidden = !shown;
    fill(scanButton, icon(shown ? 'close' : 'scan'), t(shown ? 'cancel' : 'import.scan'));
  }
  /** @param {string} text */
  function take(text) {
    showCamera(false);
    examine(() => text);
  }
  /** @param {import('./scanner.js').CameraFault} fault */
  function apologise(fault) {
    showCamera(false);
    fill(outcome, alertOf(t(`import.${fault}`)));
  }
  const scanButton = button(
    [icon('scan'), t('import.scan')],
    () => {
      showCamera(video.hidden);
      if (video.hidden) return;
      camera = new AbortController();
      openScanner(video, camera.signal, take, apologise);
    },
    { class: 'tint-I' },
  );
  const fileButton = h('label', { class: 'button tint-O' }, icon('file'), t('import.file'), picker);
  return [
    h('div', { class: 'sources' }, fileButton, scanButton),
    video,
    section('', h('label', { class: 'paste-box' }, t('import.paste'), box)),
  ];
}

/**
 * Beneath an invitation in Safari, for someone who would rather join in the installed app.
 * @param {HTMLElement} place
 * @param {import('#wasm').Invitation} invitation
 */
function offerGuide(place, invitation) {
  const link = location.href;
  const textToCarry = () => withAnswers([link, ...ownBoard(invitation.secret)], isJoined(invitation));
  const showGuide = () => {
    fill(
      place,
      installGuide(textToCarry, () => offerGuide(place, invitation)),
    );
    place.focus();
  };
  const card = forInstalledApp();
  card.append(button(t('install.how'), showGuide, { class: 'quiet' }));
  fill(place, card);
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showImport({ value, query, intent, kept, signal: leaving }) {
  /** @type {Shown} */
  const earlier = kept ?? {};
  const carried = takeCarried();
  /** A link that was opened, pasted on the home screen, or brought through an update. @type {string | undefined} */
  const given = value ? `#import=${value}` : (intent?.text ?? earlier.given ?? carried?.text)?.trim();
  const isCopyMain = Boolean(value) && playsInInstalledApp();
  const isShared = query.has('shared');
  if (isShared) relabel('import');
  const wasOpened = Boolean(given) || isShared;
  const outcome = h('div', { class: 'stack' });
  const carrying = h(
    'div',
    { class: 'stack', tabindex: -1 },
    value && !isInstalled() && forInstalledApp({ isMain: isCopyMain }),
  );
  let work = new AbortController();
  leaving.addEventListener('abort', () => work.abort());

  /**
   * @param {() => string | Promise<string>} getText
   * @param {boolean} [wasTyped]
   */
  async function examine(getText, wasTyped) {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    const bar = h('progress', { value: 0 });
    fill(outcome, h('label', {}, t('import.checking'), bar));
    let text = '';
    const wasPasted = Boolean(wasTyped || (wasOpened && (intent?.text || carried?.wasPasted)));
    const offerUpdate = () => newerNotice({ text: value ? '' : text, wasPasted, wasCarried: Boolean(carried), signal });
    try {
      text = await getText();
      if (signal.aborted) return;
      keepForReturn({ given: isShared ? text : given, text, wasTyped });
      if (!text.trim()) return fill(outcome);
      const puzzle = findPuzzle(text);
      if (puzzle) return replace(`puzzle=${puzzle}`, {});
      if (findMeetingCode(text) && !text.includes('#import')) return replace('meet', { text, needsTap: isShared });
      const { transfer, skipped } = readText(text);
      // Who is new cannot be told before all that the phone knows has been read.
      await unlessSlow(whenJournalMerged());
      const proven = await prove(transfer, { signal, onProgress: (share) => bar.setAttribute('value', String(share)) });
      if (!proven || signal.aborted) return;
      const answers = wasPasted ? answersIn(text) : undefined;
      if (answers && arriveFromSafari(transfer, answers)) return;
      if (transfer.gift) return showParcel(transfer, transfer.gift, leaving);
      const { invitation } = transfer;
      const isUseless = invitation && isReplaced(invitation);
      if (invitation && wasOpened) setTitle(t('title.invitation'));
      if (isUseless) fill(carrying);
      else if (invitation && value && isInSafari() && !isCopyMain) offerGuide(carrying, invitation);
      fill(
        outcome,
        invitation && wasOpened && !isUseless && livePicture(),
        invitation && invitationCard(invitation, { isMain: !isCopyMain }),
        skipped === 'newer' && [h('p', {}, t('import.someSkipped')), offerUpdate()],
        skipped && skipped !== 'newer' && alertOf(paragraph(t('import.someSkipped'), t(`refusal.${skipped}`))),
        proven.offDay > 0 && h('p', {}, t('import.offDay')),
        (!invitation || transfer.countResults() > 0) &&
          transferPreview(transfer, { wasOpened, isAddMain: !isCopyMain, signal }).element,
      );
    } catch (error) {
      if (signal.aborted) return;
      const cause = causeOf(error);
      fill(
        outcome,
        cause === 'newer' ? offerUpdate() : alertOf(paragraph(t(`refusal.${cause}`), t('import.unchanged'))),
        wasOpened && button(t('import.other'), () => replace('import')),
      );
    }
  }

  if (!wasOpened) {
    const { text = '', wasTyped } = earlier;
    const title = t(query.has('restore') ? 'title.restore' : 'title.import');
    showPage(title, sources(wasTyped ? text : '', examine, outcome, leaving), outcome);
    if (!text && typeof intent?.text === 'string') fill(outcome, alertOf(t('import.nothingPasted')));
    return text ? examine(() => text, wasTyped) : undefined;
  }
  const isStranger = !listedPeople().length;
  showPage(
    t('title.news'),
    isStranger && h('p', { class: 'boast' }, t('gift.what')),
    isCopyMain ? [carrying, outcome] : [outcome, carrying],
  );
  return examine(() => (isShared ? takeShared() : (given ?? '')));
}
