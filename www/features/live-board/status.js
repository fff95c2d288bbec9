// Whether this phone's games have gone.

import { membership } from '../../family/membership.js';
import { siteRelays } from '../../live/relays.js';
import { liveEvents, liveStatus } from '../../live/switch.js';
import { t } from '../../platform/language.js';
import { h, setText } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';

/** @returns {import('../../live/switch.js').Status['state'] | 'off' | 'replaced'} */
function shownState() {
  const state = membership()?.state ?? 'off';
  return state === 'on' ? liveStatus().state : state;
}

/**
 * The way to the live board, which says how that stands for as long as the signal lasts.
 * @param {AbortSignal} signal
 */
export function liveLink(signal) {
  if (!siteRelays().length) return undefined;
  const words = h('small');
  const link = h('a', { href: '#live', class: 'live-link' }, icon('live'), t('title.live'), words);
  function describe() {
    const state = shownState();
    link.dataset.state = state;
    setText(words, t(`live.state.${state}`));
  }
  describe();
  liveEvents.addEventListener('change', describe, { signal });
  return link;
}
