// An installed iOS app gets no links and shares no storage with Safari, so things reach it through the clipboard.

import { changeSettings, settings } from '../../family/settings.js';
import { isInstalled, isIos } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { copyText } from '../../platform/sharing.js';
import { button, h } from '../../ui/dom.js';
import { section } from '../../ui/page.js';
import { reportSent } from './backing-up.js';

const isInSafari = () => isIos && !isInstalled();

/** Whatever is added on this page would then be stored where the player no longer looks. */
export const playsInInstalledApp = () => isInSafari() && settings().carriedAcross;

/** @param {string} text */
export async function copyAcross(text) {
  const outcome = await copyText(text);
  if (outcome === 'copied' && isInSafari()) changeSettings({ carriedAcross: true });
  reportSent(outcome);
}

/**
 * Offers to copy the link that opened this page.
 * @param {{isMain?: boolean}} [options]
 */
export function forInstalledApp({ isMain } = {}) {
  const link = location.href;
  return section(
    '',
    h('p', {}, t(isMain ? 'import.carry' : 'import.forApp')),
    button(t('copy'), () => copyAcross(link), { class: isMain && 'primary' }),
  );
}
