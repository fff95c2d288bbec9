import { t } from '../platform/language.js';
import { isStill } from './appearance.js';
import { button, byId, fill, h } from './dom.js';
import { shieldLastTap } from './double-tap.js';
import { icon } from './icons.js';
import { back, takeDirection } from './navigation.js';

/** @typedef {(import('./dom.js').Child | import('./dom.js').Child[])[]} Content */

const SLIDE_MS = 220;
const SLIDE_PX = 24;

/** @param {string} [title] */
function nameTab(title) {
  document.title = title ? `${title} · Snowstack` : 'Snowstack';
}

/**
 * A game appears at once, since its first piece is already falling.
 * @param {HTMLElement} part
 * @param {number} direction
 */
function slideIn(part, direction) {
  if (!direction || isStill() || part.id === 'play') return;
  const from = { opacity: 0, translate: `${direction * SLIDE_PX}px`, offset: 0 };
  part.animate([from], { duration: SLIDE_MS, easing: 'cubic-bezier(.2,.8,.3,1)' });
}

/**
 * Shows one of the page's three parts, and hides the others.
 * @param {'home' | 'play' | 'page'} id
 * @param {string} [title]
 */
export function showPart(id, title) {
  for (const part of ['home', 'play', 'page']) byId(part).hidden = part !== id;
  if (id !== 'page') fill(byId('page'));
  byId('tabs').hidden = true;
  slideIn(byId(id), takeDirection());
  fill(byId('announcer'));
  document.body.dataset.part = id;
  nameTab(title);
  scrollTo(0, 0);
  shieldLastTap();
}

/**
 * A scrolling screen with a title and a way back.
 * @param {string} title
 * @param {Content} content
 */
export function showPage(title, ...content) {
  const heading = h('h1', { tabindex: -1 }, title);
  showPart('page', title);
  fill(
    byId('page'),
    h('header', {}, button(icon('left'), back, { class: 'round', 'aria-label': t('back') }), heading),
    ...content,
  );
  heading.focus();
}

/**
 * For a page that learns what it is about after it is shown.
 * @param {string} title
 */
export function setTitle(title) {
  nameTab(title);
  byId('page').querySelector('h1')?.replaceChildren(title);
}

/**
 * @param {import('./dom.js').Child | import('./dom.js').Child[]} title
 * @param {Content} content
 */
export const section = (title, ...content) => h('section', { class: 'card' }, title && h('h2', {}, title), ...content);

/**
 * Stacks that follow one another on a phone, and stand side by side where there is room.
 * @param {Content[]} stacks
 */
export const columns = (...stacks) =>
  h(
    'div',
    { class: 'columns' },
    stacks.map((content) => h('div', { class: 'stack' }, ...content)),
  );

/**
 * A picture for a card's title or a line of a list.
 * @param {string} name The icon's.
 * @param {string} tint A piece's letter.
 */
export const emblem = (name, tint) => h('span', { class: `emblem tint-${tint}` }, icon(name));

/**
 * A line of a `.menu`.
 * @param {string} route
 * @param {string} picture
 * @param {string} label
 */
export const menuLink = (route, picture, label) => h('a', { href: `#${route}` }, icon(picture), label);
