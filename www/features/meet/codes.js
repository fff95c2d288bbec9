// The two scans by which phones find each other: one shows an invitation, and the other shows its answer.

import { Peer } from '../../exchange/peer.js';
import { findMeetingCode } from '../../exchange/reading.js';
import { keepAwake } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { after, partOf } from '../../platform/lifetime.js';
import { copyText } from '../../platform/sharing.js';
import { alertOf, button, fill, h, row } from '../../ui/dom.js';
import { go, reopen } from '../../ui/navigation.js';
import { announce } from '../../ui/notices.js';
import { section, showPage } from '../../ui/page.js';
import { openScanner } from '../import/scanner.js';
import { reportSent } from '../share/backing-up.js';
import { qrCode } from '../share/link-section.js';

/** For an answer to the browser's question about the camera. */
const CAMERA_MS = 8000;
const CONNECTING_MS = 10_000;
/** Browsers give up on a code at about this age. */
const LIFE_MS = 300_000;
/** Why a code is refused, as src/meet/code.rs names it. */
const FAULTS = /** @type {const} */ ([
  'cut',
  'damaged',
  'version',
  'own',
  'bothInvite',
  'answer',
  'stale',
  'old',
  'notLocal',
  'noNetwork',
]);

/** @param {import('../../ui/page.js').Content} content */
const show = (...content) => showPage(t('meet.title'), ...content);

const startAgain = () => button(t('meet.again'), reopen);

/**
 * What went wrong, and the ways to go on.
 * @param {string} title
 * @param {string} causes
 */
const trouble = (title, causes) =>
  section(
    title,
    alertOf(causes),
    startAgain(),
    h('p', {}, t('meet.instead')),
    row(
      button(t('duel.two'), () => go('duel', { kind: 'two' })),
      button(t('duel.recording'), () => go('duel', { kind: 'recording' })),
    ),
  );

/**
 * The step that shows this phone's code, and a card from which to copy it.
 * @param {string} code
 * @param {string} title
 * @param {string} how
 */
function ownCode(code, title, how) {
  const box = h('input', { type: 'text', readonly: true, value: code, onfocus: () => box.select() });
  const copy = button(t('copy'), async () => reportSent(await copyText(code)));
  return [
    section(title, h('p', {}, how), qrCode(code)),
    section('', h('div', { class: 'name-form' }, h('label', {}, t('meet.myCode'), box), copy)),
  ];
}

/** @param {HTMLElement[]} cards */
const steps = (...cards) => h('div', { class: 'scans' }, cards);

/**
 * The step that takes the other phone's code, from the camera or pasted. One that is refused can be followed by another.
 * @param {string} title
 * @param {string} how
 * @param {(data: string, ignoresAge: boolean) => Promise<void>} use
 * @param {AbortSignal} signal
 */
function otherCode(title, how, use, signal) {
  const [video, outcome] = [h('video'), h('div', { class: 'stack' })];
  const box = h('input', { type: 'text', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
  const camera = openScanner(video, signal, take, () => video.replaceWith(h('p', {}, t('meet.noCamera'))));
  /** A browser reveals the phone's real address only once the camera is allowed. */
  const hasAsked = Promise.race([camera, new Promise((resolve) => setTimeout(resolve, CAMERA_MS))]);
  let queue = hasAsked;

  /**
   * @param {string} text
   * @param {boolean} ignoresAge
   */
  async function attempt(text, ignoresAge) {
    fill(outcome);
    if (signal.aborted || !text.trim()) return;
    const data = findMeetingCode(text);
    const cause = data === undefined ? 'nothing' : await use(data, ignoresAge).catch(faultIn);
    if (!cause) return;
    fill(outcome, alertOf(t(`code.${cause}`)), cause === 'old' && button(t('meet.anyway'), () => take(text, true)));
    outcome.scrollIntoView({ block: 'nearest' });
    // So that the next paste replaces it.
    if (box === document.activeElement && box.value === text && cause !== 'cut') box.select();
  }
  /** @param {string} text */
  function take(text, ignoresAge = false) {
    queue = queue.then(() => attempt(text, ignoresAge));
  }
  box.addEventListener('input', () => take(box.value));
  const step = section(title, h('p', {}, how), video, h('label', {}, t('meet.theirCode'), box), outcome);
  return { step, hasAsked, take };
}

/**
 * The browser's own errors have no name of ours.
 * @param {any} error
 */
const faultIn = ({ code }) => FAULTS.find((fault) => fault === code) ?? 'damaged';

/**
 * @param {object} swap
 * @param {boolean} swap.isInviting
 * @param {string} [swap.given] An invitation that was scanned or pasted elsewhere in the app.
 * @param {(peer: Peer) => Promise<void>} swap.onOpen
 * @param {AbortSignal} signal
 */
export async function swapCodes({ isInviting, given, onOpen }, signal) {
  if (!window.RTCPeerConnection) return show(trouble(t('meet.failed'), t('meet.unable')));
  const line = partOf(signal);
  const swapping = partOf(line.signal);
  const scanning = partOf(swapping.signal);
  const peer = new Peer(line.signal);
  /** @param {string} causes */
  function giveUp(causes) {
    if (line.signal.aborted) return;
    line.abort();
    keepAwake(false);
    show(trouble(t('meet.failed'), causes));
  }
  peer.channel.onopen = () => {
    swapping.abort();
    onOpen(peer).catch(() => giveUp(t('crash.title')));
  };
  const expireLater = () => after(LIFE_MS, swapping.signal, () => giveUp(t('meet.expired')));

  /** @param {string} answer */
  async function accept(answer) {
    await peer.accept(answer);
    scanning.abort();
    if (swapping.signal.aborted) return;
    show(h('label', {}, t('meet.connecting'), h('progress')));
    // It goes on trying, since the phone may be asking for a permission.
    after(CONNECTING_MS, swapping.signal, () => show(trouble(t('meet.failed'), t('meet.causes'))));
  }
  /**
   * @param {string} invitation
   * @param {boolean} ignoresAge
   */
  async function answer(invitation, ignoresAge) {
    const cards = steps(
      ...ownCode(await peer.answer(invitation, ignoresAge), t('meet.theirTurn'), t('meet.showAnswer')),
    );
    scanning.abort();
    if (swapping.signal.aborted) return;
    show(cards, startAgain());
    expireLater();
    announce(t('meet.showAnswer'));
    // This phone cannot tell when its code has been scanned, so the code stays.
    after(CONNECTING_MS, swapping.signal, () =>
      cards.nextSibling?.replaceWith(trouble(t('meet.stuck'), t('meet.causes'))),
    );
  }

  if (!isInviting) {
    const { step, take } = otherCode(t('meet.yourTurn'), t('meet.scanInvitation'), answer, scanning.signal);
    show(steps(step), startAgain());
    return take(given ?? '');
  }
  const { step, hasAsked } = otherCode(`2. ${t('meet.yourTurn')}`, t('meet.scanAnswer'), accept, scanning.signal);
  show(h('label', {}, t('meet.camera'), h('progress')));
  await hasAsked;
  try {
    const [own, text] = ownCode(await peer.invite(), `1. ${t('meet.theirTurn')}`, t('meet.showInvitation'));
    if (!scanning.signal.aborted) show(steps(own, step, text), startAgain());
    expireLater();
  } catch {
    giveUp(t('code.noNetwork'));
  }
}
