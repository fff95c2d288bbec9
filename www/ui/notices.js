// Messages that float above the screen, and words for screen readers. A game in play hides the messages.

import { t } from '../platform/language.js';
import { button, byId, h } from './dom.js';
import { icon } from './icons.js';

const TOAST_MS = 4000;
/** @type {Set<string>} */
const told = new Set();

/** Shown once a visit, until it is closed. @param {string} key @param {[label: string, act: () => void]} [action] */
export function warnOnce(key, action) {
  if (told.has(key)) return;
  told.add(key);
  const close = button(icon('close'), () => notice.remove(), { class: 'round', 'aria-label': t('close') });
  const notice = h(
    'div',
    { class: 'notice', role: 'alert' },
    h('div', {}, h('p', {}, t(key)), action && button(...action)),
    close,
  );
  byId('notices').append(notice);
}

/** @param {string} text */
export function toast(text) {
  const notice = h('p', { class: 'notice toast' }, text);
  byId('notices').querySelector('.toast')?.remove();
  byId('notices').append(notice);
  setTimeout(() => notice.remove(), TOAST_MS);
}

/** For screen readers only. @param {string} text */
export const announce = (text) => byId('announcer').replaceChildren(h('p', {}, text));
