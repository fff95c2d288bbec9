import { fill, h } from '../../ui/dom.js';

/**
 * Fills an element afresh, unless nothing in it differs. A link that had the focus keeps it.
 * @param {HTMLElement} element
 * @param {(import('../../ui/dom.js').Child | import('../../ui/dom.js').Child[])[]} children
 */
export function renew(element, ...children) {
  const fresh = [...h('div', {}, ...children).childNodes];
  const shown = element.childNodes;
  if (fresh.length === shown.length && fresh.every((node, index) => node.isEqualNode(shown[index]))) return;
  const focused = [...element.querySelectorAll('a')].find((link) => link === document.activeElement);
  fill(element, fresh);
  const successor = [...element.querySelectorAll('a')].find((link) => link.hash === focused?.hash);
  successor?.focus({ preventScroll: true });
}
