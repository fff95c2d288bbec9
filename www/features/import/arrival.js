// What the installed iOS app does with the text that its player copied in Safari.

import { accept } from '../../exchange/importing.js';
import { ledger } from '../../family/ledger.js';
import { joinFamily, membership } from '../../family/membership.js';
import { listedPeople, switchTo } from '../../family/players.js';
import { changeSettings } from '../../family/settings.js';
import { siteRelays } from '../../live/relays.js';
import { askToKeepStorage } from '../../platform/device.js';
import { replace } from '../../ui/navigation.js';
import { unwrap } from '../gift/parcel.js';

/**
 * Goes on from where Safari left off. What was agreed there holds only in an app that is still empty, since joining
 * would share anyone else's scores too.
 * @param {import('#wasm').Transfer} transfer
 * @param {import('../share/carrying.js').Answers} answers
 * @returns {boolean} False if the transfer is still to be previewed.
 */
export function arriveFromSafari(transfer, answers) {
  const { gift, invitation } = transfer;
  const isEmpty = !listedPeople().length && !membership();
  const joins = isEmpty && answers.hasJoined && siteRelays().length > 0 ? invitation : undefined;
  if (!gift && !joins) return false;
  const showNext = gift ? unwrap(transfer, gift) : takeBoard(transfer, answers.player);
  if (isEmpty) changeSettings(answers.settings);
  if (joins) joinFamily(joins.secret);
  showNext();
  return true;
}

/**
 * @param {import('#wasm').Transfer} transfer
 * @param {number} profile Who played in Safari, if anyone did.
 * @returns {() => void} Shows what comes next.
 */
function takeBoard(transfer, profile) {
  accept(transfer, profile);
  const player = ledger.person(profile);
  if (player) switchTo(player);
  askToKeepStorage();
  return () => replace('live=welcome');
}
