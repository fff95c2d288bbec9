// The live board's screen: turning it on and off, inviting, and who has been heard from.

import { addDays, today } from '#wasm';
import { ledger } from '../../family/ledger.js';
import { foundFamily, joinFamily, membership, replaceSecret, turnLiveOff } from '../../family/membership.js';
import { me } from '../../family/players.js';
import { siteRelays, usableRelays } from '../../live/relays.js';
import { lastHeardFrom, liveEvents, liveStatus } from '../../live/switch.js';
import { dateOf } from '../../platform/day.js';
import { askToKeepStorage } from '../../platform/device.js';
import { date, paragraph, t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { appAddress } from '../../platform/sharing.js';
import { storeEvents } from '../../storage/store.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, fill, h, row, setText } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { reopen } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { section, showPage } from '../../ui/page.js';
import { personTag } from '../../ui/wording.js';
import { addressCaution, linkBox, qrCode, sendButtons } from '../share/link-section.js';
import { invitationCard, waitingInvitation } from './invitation.js';
import { livePicture } from './picture.js';
import { showWelcome } from './welcome.js';
import { others, whoCard } from './who.js';

/** @typedef {import('../../family/ledger.js').Person} Person */
/** @typedef {{content: import('../../ui/page.js').Content, refresh?: () => void}} View */

/** @returns {View} */
function offView() {
  const earlier = membership();
  const canReturn = earlier?.state === 'off';
  function turnOn() {
    if (earlier && canReturn) joinFamily(earlier.secret);
    else foundFamily();
    askToKeepStorage();
  }
  const isReplaced = earlier?.state === 'replaced';
  const startAnew = () => confirmThen(t('live.anew'), t('live.anewDetail'), t('live.turnOn'), foundFamily);
  const waiting = waitingInvitation();
  const anew = button(t('live.anew'), startAnew, { class: 'quiet' });
  if (waiting) return { content: [invitationCard(waiting, { isMain: true }), anew] };
  const content = [
    section(
      '',
      livePicture(),
      h('p', { class: 'boast' }, t(isReplaced ? 'live.replaced' : 'live.what')),
      !isReplaced && h('p', {}, t(canReturn ? 'live.return' : 'live.how')),
      h('small', {}, t('live.privacy')),
      !isReplaced && button(t('live.turnOn'), turnOn, { class: 'primary' }),
      !canReturn && row(h('a', { href: '#import' }, t('live.haveInvitation'))),
    ),
    earlier && anew,
  ];
  return { content };
}

/** @param {Person} person */
function heardRow(person) {
  const day = lastHeardFrom(person);
  const nearby = day === today() ? t('live.today') : day === addDays(today(), -1) && t('live.yesterday');
  return h('li', {}, personTag(person), h('small', {}, day ? nearby || date(dateOf(day)) : t('live.never')));
}

function statusLines() {
  const { state, isCutOff, hasSeenNewer } = liveStatus();
  const notes = [];
  if (!usableRelays().length) notes.push(t('live.loopback'));
  else if (isCutOff) notes.push(t('live.cutOff'));
  if (hasSeenNewer) notes.push(t('live.newer'));
  return { state, notes: paragraph(...notes) };
}

/** The old messages are deleted, so this phone must have read them first. */
function askToReplace() {
  if (usableRelays().length && !liveStatus().isCaughtUp) return toast(t('live.cutOff'));
  confirmThen(t('live.replace'), t('live.replaceDetail'), t('live.replaceNow'), () => {
    replaceSecret();
    toast(t('live.sendNew'));
  });
}

function invitationSection() {
  const link = ledger.core.invitationLink(appAddress()) ?? '';
  const { label, box } = linkBox(link);
  const message = () => ({ sentence: t('live.message'), link: ledger.core.invitationLink(appAddress()) ?? link });
  return section(
    t('live.invite'),
    h('p', {}, t('live.inviteHow')),
    addressCaution(),
    sendButtons(message),
    label,
    box,
    h('details', {}, h('summary', {}, t('live.showCode')), qrCode(link)),
  );
}

/**
 * @param {AbortSignal} signal
 * @returns {View}
 */
function onView(signal) {
  const [status, notes] = [h('p', { role: 'status', class: 'live-status on-card' }), h('small')];
  const heard = h('ul', { class: 'results' });
  const people = section(t('live.heard'), heard);
  function refresh() {
    const lines = statusLines();
    status.dataset.state = lines.state;
    setText(status, t(`live.status.${lines.state}`));
    setText(notes, lines.notes);
    notes.hidden = !lines.notes;
    fill(heard, others().map(heardRow));
    people.hidden = !others().length;
    who?.refresh();
  }
  function onNamed() {
    who?.element.remove();
    const renewed = invitationSection();
    invitation.replaceWith(renewed);
    invitation = renewed;
  }
  const who = me().name ? undefined : whoCard(onNamed, signal);
  let invitation = invitationSection();
  const content = [
    h('div', { class: 'guide' }, livePicture(), status, notes),
    who?.element,
    people,
    invitation,
    h(
      'div',
      { class: 'card menu' },
      button([icon('power'), t('live.turnOff')], turnLiveOff),
      button([icon('rotate_cw'), t('live.replace')], askToReplace),
    ),
    h('small', {}, t('live.privacy')),
  ];
  return { content, refresh };
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showLive(visit) {
  const { signal } = visit;
  if (!siteRelays().length) return showPage(t('title.live'), section('', h('p', {}, t('live.none'))));
  if (visit.value === 'welcome') return showWelcome(visit);
  const shownAt = membership()?.stamp;
  const view = membership()?.state === 'on' ? onView(signal) : offView();
  function refresh() {
    if (membership()?.stamp === shownAt) view.refresh?.();
    else reopen();
  }
  showPage(t('title.live'), ...view.content);
  refresh();
  liveEvents.addEventListener('change', refresh, { signal });
  for (const type of ['saved', 'change']) storeEvents.addEventListener(type, refresh, { signal });
  watchDate(refresh, signal);
}
