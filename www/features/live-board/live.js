// The live board's screen: turning it on and off, inviting, and who has been heard from.

import { addDays, today } from '#wasm';
import { ledger } from '../../family/ledger.js';
import { foundFamily, joinFamily, membership, replaceSecret, turnLiveOff } from '../../family/membership.js';
import { relate } from '../../family/people.js';
import { listedPeople, me, storedMe, switchTo } from '../../family/players.js';
import { siteRelays, usableRelays } from '../../live/relays.js';
import { lastHeardFrom, liveEvents, liveStatus } from '../../live/switch.js';
import { dateOf } from '../../platform/day.js';
import { askToKeepStorage } from '../../platform/device.js';
import { date, t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { appAddress } from '../../platform/sharing.js';
import { storeEvents } from '../../storage/store.js';
import { applySettings } from '../../ui/appearance.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, fill, h, row, setText } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { goHome, reopen } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { section, showPage } from '../../ui/page.js';
import { personTag } from '../../ui/wording.js';
import { nameForm } from '../players/name-form.js';
import { introduce } from '../players/namesakes.js';
import { copyAcross } from '../share/carrying.js';
import { linkBox, qrCode, sendButtons } from '../share/link-section.js';
import { invitationCard, waitingInvitation } from './invitation.js';

/** @typedef {import('../../family/ledger.js').Person} Person */
/** @typedef {{content: import('../../ui/page.js').Content, refresh?: () => void}} View */

const others = () => listedPeople().filter(({ isLocal }) => !isLocal);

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
      h('div', { class: 'live-mark' }, icon('live')),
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

/**
 * For someone who has joined on a new phone. Games that they have played on it already become theirs.
 * @param {Person} person
 */
function claim(person) {
  if (me().isInUse) relate(me(), person, true);
  else switchTo(person);
  applySettings();
  reopen();
}

function statusLines() {
  const { state, isCutOff, hasSeenNewer } = liveStatus();
  const notes = [];
  if (!usableRelays().length) notes.push(t('live.loopback'));
  else if (isCutOff) notes.push(t('live.cutOff'));
  if (hasSeenNewer) notes.push(t('live.newer'));
  return { state, notes: notes.join(' ') };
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
    sendButtons(message, copyAcross),
    h('details', {}, h('summary', {}, t('live.showCode')), qrCode(link)),
    label,
    box,
  );
}

/**
 * @param {AbortSignal} signal
 * @returns {View}
 */
function onView(signal) {
  const [status, notes] = [h('p', { role: 'status', class: 'live-status on-card' }), h('small')];
  const [heard, claims] = [h('ul', { class: 'results' }), h('div', { class: 'stack' })];
  // Folded away, so that a newcomer does not take the inviter's name for their own.
  const returning = h('details', { hidden: true }, h('summary', {}, t('live.playedBefore')), claims);
  const people = section(t('live.heard'), heard);
  /** @type {Person[]} */
  let offered = [];
  function refresh() {
    const lines = statusLines();
    status.dataset.state = lines.state;
    setText(status, t(`live.status.${lines.state}`));
    setText(notes, lines.notes);
    notes.hidden = !lines.notes;
    fill(heard, others().map(heardRow));
    people.hidden = !others().length;
    const named = others().filter(({ name }) => name);
    if (named.length === offered.length && named.every((person, index) => person === offered[index])) return;
    offered = named;
    const choices = named.map((person) => button(personTag(person), () => claim(person)));
    fill(claims, choices);
    returning.hidden = !choices.length;
  }
  /** @param {string} name */
  function onName(name) {
    introduce(storedMe(), name, reopen);
    if (signal.aborted) return;
    who?.remove();
    const renewed = invitationSection();
    invitation.replaceWith(renewed);
    invitation = renewed;
  }
  const form = () => nameForm({ label: t('name.ask'), action: t('save'), person: me() }, onName, signal);
  const who = me().name ? undefined : section(t('player.who'), form(), returning);
  let invitation = invitationSection();
  const content = [
    section('', status, notes, button(t('title.home'), goHome, { class: 'quiet' })),
    who,
    people,
    invitation,
    row(button(t('live.turnOff'), turnLiveOff), button(t('live.replace'), askToReplace)),
    h('small', {}, t('live.privacy')),
  ];
  return { content, refresh };
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showLive({ signal }) {
  if (!siteRelays().length) return showPage(t('title.live'), section('', h('p', {}, t('live.none'))));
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
