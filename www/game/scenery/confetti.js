import { isStill } from '../../ui/appearance.js';
import { h } from '../../ui/dom.js';
import { playOnce } from './overlay.js';

/** @param {HTMLElement} parent */
export function celebrate(parent) {
  if (isStill()) return;
  const pieces = Array.from({ length: 42 }, (_, index) => {
    const piece = h('i', { class: 'IOTJLSZ'[index % 7] });
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.animationDelay = `${0.4 + Math.random() * 0.9}s`;
    piece.style.animationDuration = `${1.4 + Math.random()}s`;
    return piece;
  });
  playOnce(parent, h('div', { class: 'confetti' }, pieces));
}
