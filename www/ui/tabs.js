// The three tabs. Today is the first entry of the history, and the other two take each other's place above it.

import { t } from '../platform/language.js';
import { byId, fill, h } from './dom.js';
import { icon } from './icons.js';
import { currentRoute, go, goHome, replace } from './navigation.js';
import { showPart } from './page.js';

/** Each one's route, and the name of its words and its icon. */
const TABS = /** @type {const} */ ([
  ['', 'today'],
  ['games', 'games'],
  ['family', 'family'],
]);

/** @param {string} route */
function switchTab(route) {
  const current = currentRoute().name;
  if (route === current) scrollTo(0, 0);
  else if (!route) goHome();
  else if (current) replace(route);
  else go(route);
}

/**
 * Shows the bar, until the next screen.
 * @param {(typeof TABS)[number][1]} current
 * @param {{familyAsks?: boolean}} [marks] With `familyAsks`, that tab has a question for the player.
 */
export function showTabs(current, { familyAsks } = {}) {
  const links = TABS.map(([route, name]) => {
    /** @param {MouseEvent} event */
    function onclick(event) {
      event.preventDefault();
      switchTab(route);
    }
    const mark = name === 'family' && familyAsks && h('i', { role: 'img', 'aria-label': t('tab.asks') });
    return h(
      'a',
      { href: `#${route}`, onclick, 'aria-current': name === current && 'page' },
      icon(name),
      t(`tab.${name}`),
      mark,
    );
  });
  fill(byId('tabs'), links);
  byId('tabs').hidden = false;
}

/**
 * A scrolling screen with a title and the bar.
 * @param {'games' | 'family'} name
 * @param {import('./page.js').Content} content
 */
export function showTab(name, ...content) {
  const heading = h('h1', { tabindex: -1 }, t(`tab.${name}`));
  showPart('page', t(`tab.${name}`));
  fill(byId('page'), h('header', {}, heading), ...content);
  showTabs(name);
  heading.focus();
}
