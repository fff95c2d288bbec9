// Messages that float above the screen, and words for screen readers. A game in play hides the messages.

import { t } from '../platform/language.js';
import { button, byId, h } from './dom.js';
import { icon } from './icons.js';

const TOAST_MS = 4000;
/** @type {Set<string>} */
const told = new Set();

/**
 * Stays until it is closed.
 * @param {'alert' | 'status'} role
 * @param {string} text
 * @param {[label: string, act: () => void]} [action]
 */
function showNotice(role, text, action) {
  const close = button(icon('close'), () => notice.remove(), { class: 'round', 'aria-label': t('close') });
  const notice = h(
    'div',
    { class: 'notice', role },
    h('div', {}, h('p', {}, text), action && button(...action)),
    close,
  );
  byId('notices').append(notice);
  return notice;
}

/**
 * Shown once a visit.
 * @param {Key} key
 * @param {[label: string, act: () => void]} [action]
 */
export function warnOnce(key, action) {
  if (!told.has(key)) showNotice('alert', t(key), action);
  told.add(key);
}

/**
 * Says what has just been done, with one thing to do about it. It goes with the screen.
 * @param {string} text
 * @param {string} label
 * @param {() => void} act
 */
export function offer(text, label, act) {
  withdrawOffer();
  const accept = () => {
    withdrawOffer();
    act();
  };
  showNotice('status', text, [label, accept]);
}

export const withdrawOffer = () => byId('notices').querySelector('[role=status]')?.remove();

/** @param {string} text */
export function toast(text) {
  const notice = h('p', { class: 'notice toast' }, text);
  byId('notices').querySelector('.toast')?.remove();
  byId('notices').append(notice);
  setTimeout(() => notice.remove(), TOAST_MS);
}

/**
 * For screen readers only.
 * @param {string} text
 */
export const announce = (text) => byId('announcer').replaceChildren(h('p', {}, text));
