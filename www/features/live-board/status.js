// Whether this phone's games have gone.

import { membership } from '../../family/membership.js';
import { listedPeople } from '../../family/players.js';
import { siteRelays } from '../../live/relays.js';
import { liveStatus } from '../../live/switch.js';
import { t } from '../../platform/language.js';
import { h, setText } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';

/** @returns {import('../../live/switch.js').Status['state'] | 'off' | 'replaced'} */
export function shownState() {
  const state = membership()?.state ?? 'off';
  return state === 'on' ? liveStatus().state : state;
}

/** @param {HTMLElement} link */
function describe(link) {
  const state = shownState();
  link.dataset.state = state;
  setText(/** @type {Element} */ (link.querySelector('small')), t(`live.state.${state}`));
  return link;
}

/** The way from home to the live board, once there is something to share. */
export function liveLink() {
  if (!siteRelays().length || !(membership() || listedPeople().length)) return undefined;
  return describe(h('a', { href: '#live', class: 'live-link' }, icon('live'), t('title.live'), h('small')));
}

/**
 * In place, so that a finger on it still presses it.
 * @param {HTMLElement} within
 */
export function refreshLiveLink(within) {
  const link = within.querySelector('.live-link');
  if (link instanceof HTMLElement) describe(link);
}
