// An invitation to a family's live board. Nothing is stored or contacted before Join is pressed.

import { myGifts } from '../../family/gifts.js';
import { isLiveOn, isSameSecret, joinFamily, membership } from '../../family/membership.js';
import { listedPeople, winningsOf } from '../../family/players.js';
import { siteRelays } from '../../live/relays.js';
import { askToKeepStorage } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { button, h, row } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { replace } from '../../ui/navigation.js';
import { section } from '../../ui/page.js';

/** @typedef {import('#wasm').Invitation} Invitation */

/** @param {Invitation} invitation */
export const isJoined = ({ secret }) => isLiveOn() && isSameSecret(secret, membership()?.secret);

/** @param {Invitation} invitation */
export const isReplaced = ({ secret }) => membership()?.retired.some((retired) => isSameSecret(retired, secret));

/** @param {Invitation} invitation */
export const invitationTitle = ({ from }) => (from ? t('invitation.from', { name: from }) : t('invitation.unnamed'));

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
export function invitationCard(invitation, { isMain, onJoin = () => replace('live=welcome') }) {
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
    invitationTitle(invitation),
    h('p', {}, t('live.what')),
    warning && h('p', {}, warning),
    h('small', {}, t('live.privacy')),
    button(t('invitation.join'), join, { class: isMain && 'primary' }),
  );
}

/**
 * Whether it leads to a board that this phone could join, and does not belong to.
 * @param {Invitation} invitation
 */
export const isOpen = (invitation) =>
  siteRelays().length > 0 && !isReplaced(invitation) && !isSameSecret(invitation.secret, membership()?.secret);

/** One that came with a gift, on a phone that has never been on a board. */
export const waitingInvitation = () =>
  membership() ? undefined : myGifts().find((gift) => gift.invitation)?.invitation;
