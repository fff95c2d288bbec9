// An invitation to a family's live board. Nothing is stored or contacted before Join is pressed.

import { myGifts } from '../../family/gifts.js';
import { isLiveOn, isSameSecret, joinFamily, membership } from '../../family/membership.js';
import { listedPeople, winningsOf } from '../../family/players.js';
import { siteRelays } from '../../live/relays.js';
import { askToKeepStorage } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { button, h, row } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { reopen, replace } from '../../ui/navigation.js';
import { section } from '../../ui/page.js';
import { liveLink } from './status.js';

/** @typedef {import('#wasm').Invitation} Invitation */

/** @param {Invitation} invitation */
const isJoined = ({ secret }) => isLiveOn() && isSameSecret(secret, membership()?.secret);

/** @param {Invitation} invitation */
const isReplaced = ({ secret }) => membership()?.retired.some((retired) => isSameSecret(retired, secret));

/**
 * What joining would do to the scores that are here already.
 * @param {Invitation} invitation
 */
function consequence({ secret }) {
  const own = membership();
  if (own) return own.state !== 'replaced' && !isSameSecret(secret, own.secret) && t('invitation.leaves');
  return listedPeople().some((person) => person.isLocal && winningsOf(person) > 0) && t('invitation.brings');
}

/**
 * @param {Invitation} invitation
 * @param {{isMain: boolean, onJoin?: () => void}} options
 */
export function invitationCard(invitation, { isMain, onJoin = () => replace('live') }) {
  if (!siteRelays().length) return section('', h('p', {}, t('live.none')));
  if (isReplaced(invitation)) return section('', h('p', {}, t('invitation.replaced')));
  if (isJoined(invitation)) {
    return section(
      '',
      h('p', {}, t('invitation.joined')),
      row(h('a', { href: '#live' }, icon('live'), t('title.live'))),
    );
  }
  function join() {
    joinFamily(invitation.secret);
    askToKeepStorage();
    onJoin();
  }
  const warning = consequence(invitation);
  return section(
    invitation.from ? t('invitation.from', { name: invitation.from }) : t('invitation.unnamed'),
    h('p', {}, t('live.what')),
    warning && h('p', {}, warning),
    h('small', {}, t('live.privacy')),
    button(t('invitation.join'), join, { class: isMain && 'primary' }),
  );
}

/**
 * On a gift's screen, for as long as it is worth offering.
 * @param {Invitation | undefined} invitation
 * @param {boolean} isJustOpened
 * @param {AbortSignal} signal
 */
export function giftInvitation(invitation, isJustOpened, signal) {
  if (!invitation || !siteRelays().length) return undefined;
  // It shows how joining has gone, since the invitation may have been replaced after the gift was made.
  if (isSameSecret(invitation.secret, membership()?.secret)) return liveLink(signal);
  if (isReplaced(invitation) || (membership() && !isJustOpened)) return undefined;
  return invitationCard(invitation, { isMain: true, onJoin: reopen });
}

/** One that came with a gift, on a phone that has never been on a board. */
export const waitingInvitation = () =>
  membership() ? undefined : myGifts().find((gift) => gift.invitation)?.invitation;
