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

const CONNECTING_MS = 10_000;
/** How long the other person may well take to aim their camera. */
const SCANNING_MS = 60_000;
/** Browsers give up on a code at about this age. */
const LIFE_MS = 300_000;

/** @param {import('../../ui/page.js').Content} content */
const show = (...content) => showPage(t('meet.title'), ...content);

const startAgain = () => button(t('meet.again'), reopen);

/**
 * What went wrong, and the ways to go on.
 * @param {string} title
 * @param {HTMLElement} causes
 */
const advice = (title, causes) =>
  section(
    title,
    causes,
    startAgain(),
    h('p', {}, t('meet.instead')),
    row(
      button(t('duel.two'), () => go('duel', { kind: 'two' })),
      button(t('duel.recording'), () => go('duel', { kind: 'recording' })),
    ),
  );

/** @param {string} causes */
const showFailure = (causes) => show(advice(t('meet.failed'), alertOf(causes)));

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
 * A browser reveals the phone's real address only to a connection made after the camera is allowed. So its question
 * is waited for however long it takes, unless the player chooses to go on.
 * @param {Promise<void>} camera
 */
function awaitCamera(camera) {
  const question = h('div', { class: 'stack' }, h('p', {}, t('meet.camera')));
  const skipped = new Promise((resolve) => question.append(button(t('meet.withoutCamera'), resolve)));
  return { question, hasAsked: Promise.race([camera, skipped]).then(() => question.remove()) };
}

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
  const camera = openScanner(video, signal, take, (fault) => video.replaceWith(h('p', {}, t(`meet.${fault}`))));
  const { question, hasAsked } = awaitCamera(camera);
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
  const step = section(title, h('p', {}, how), question, video, h('label', {}, t('meet.theirCode'), box), outcome);
  return { step, question, hasAsked, take };
}

/**
 * The browser's own errors have a number for a code, or none.
 * @param {any} error
 * @returns {import('#wasm').CodeFault}
 */
const faultIn = ({ code }) => (typeof code === 'string' ? /** @type {import('#wasm').CodeFault} */ (code) : 'damaged');

/**
 * @param {object} swap
 * @param {boolean} swap.isInviting
 * @param {string} [swap.given] An invitation that was scanned or pasted elsewhere in the app.
 * @param {(peer: Peer) => Promise<void>} swap.onOpen
 * @param {AbortSignal} signal
 */
export async function swapCodes({ isInviting, given, onOpen }, signal) {
  if (!window.RTCPeerConnection) return showFailure(t('meet.unable'));
  const line = partOf(signal);
  const swapping = partOf(line.signal);
  const scanning = partOf(swapping.signal);
  /** @type {Peer | undefined} */
  let made;
  /** @param {string} causes */
  function giveUp(causes) {
    if (line.signal.aborted) return;
    line.abort();
    keepAwake(false);
    showFailure(causes);
  }
  /** Not before the camera has been asked for. */
  function peer() {
    if (made) return made;
    const fresh = new Peer(line.signal);
    fresh.channel.onopen = () => {
      swapping.abort();
      onOpen(fresh).catch(() => giveUp(t('crash.title')));
    };
    made = fresh;
    return fresh;
  }
  const expireLater = () => after(LIFE_MS, swapping.signal, () => giveUp(t('meet.expired')));

  /** @param {string} answer */
  async function accept(answer) {
    await peer().accept(answer);
    scanning.abort();
    if (swapping.signal.aborted) return;
    show(h('label', {}, t('meet.connecting'), h('progress')));
    // It goes on trying, since the phone may be asking for a permission.
    after(CONNECTING_MS, swapping.signal, () => showFailure(t('meet.causes')));
  }
  /**
   * @param {string} invitation
   * @param {boolean} ignoresAge
   */
  async function answer(invitation, ignoresAge) {
    const cards = steps(
      ...ownCode(await peer().answer(invitation, ignoresAge), t('meet.theirTurn'), t('meet.showAnswer')),
    );
    scanning.abort();
    if (swapping.signal.aborted) return;
    show(cards, startAgain());
    expireLater();
    announce(t('meet.showAnswer'));
    // This phone cannot tell when its code has been scanned, so the code stays, and nothing is called a failure.
    after(SCANNING_MS, swapping.signal, () =>
      cards.nextSibling?.replaceWith(advice(t('meet.stuck'), h('p', {}, t('meet.causes')))),
    );
  }

  if (!isInviting) {
    const { step, take } = otherCode(t('meet.yourTurn'), t('meet.scanInvitation'), answer, scanning.signal);
    show(steps(step), startAgain());
    return take(given ?? '');
  }
  const { step, question, hasAsked } = otherCode(
    `2. ${t('meet.yourTurn')}`,
    t('meet.scanAnswer'),
    accept,
    scanning.signal,
  );
  show(question, h('progress', { 'aria-label': t('meet.connecting') }));
  await hasAsked;
  if (signal.aborted) return;
  try {
    const [own, text] = ownCode(await peer().invite(), `1. ${t('meet.theirTurn')}`, t('meet.showInvitation'));
    if (!scanning.signal.aborted) show(steps(own, step, text), startAgain());
    expireLater();
  } catch {
    giveUp(t('code.noNetwork'));
  }
}
