// What the installed iOS app does with the text that its player copied in Safari.

import { accept } from '../../exchange/importing.js';
import { ledger } from '../../family/ledger.js';
import { joinFamily } from '../../family/membership.js';
import { become, isOnlyTried, listedPeople } from '../../family/players.js';
import { changeSettings } from '../../family/settings.js';
import { siteRelays } from '../../live/relays.js';
import { askToKeepStorage } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { replace } from '../../ui/navigation.js';
import { showPage } from '../../ui/page.js';
import { unwrap } from '../gift/parcel.js';
import { invitationCard } from '../live-board/invitation.js';
import { livePicture } from '../live-board/picture.js';

/**
 * Goes on from where Safari left off. A Join there holds only in an app that is still empty, since joining
 * would share anyone else's scores too.
 * @param {import('#wasm').Transfer} transfer
 * @param {import('../share/carrying.js').Answers} answers
 * @returns {boolean} False if the transfer is still to be previewed.
 */
export function arriveFromSafari(transfer, answers) {
  const { gift, invitation } = transfer;
  const isFresh = isOnlyTried();
  const isEmpty = isFresh && !listedPeople().length;
  if (!gift && !(invitation && isFresh)) return false;
  const showGift = gift && unwrap(transfer, gift);
  if (!gift) takeBoard(transfer, answers.player);
  if (isFresh) changeSettings(answers.settings);
  const joins = invitation && isEmpty && answers.hasJoined && siteRelays().length > 0;
  if (joins) joinFamily(invitation.secret);
  if (showGift) showGift();
  else if (joins) replace('live=welcome');
  else if (invitation) showPage(t('title.invitation'), livePicture(), invitationCard(invitation, { isMain: true }));
  return true;
}

/**
 * @param {import('#wasm').Transfer} transfer
 * @param {number} profile Who played in Safari, if anyone did.
 */
function takeBoard(transfer, profile) {
  accept(transfer, profile);
  const player = ledger.person(profile);
  if (player) become(player);
  askToKeepStorage();
}
