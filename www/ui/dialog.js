import { t } from '../platform/language.js';
import { button, h, row } from './dom.js';
import { shieldLastTap } from './double-tap.js';

/**
 * A modal dialog that leaves the page when closed.
 * @param {string} title
 * @param {(import('./dom.js').Child | import('./dom.js').Child[])[]} content
 */
export function openDialog(title, ...content) {
  const dialog = h(
    'dialog',
    { 'aria-label': title, onclose: () => dialog.remove() },
    h('div', { class: 'card' }, h('h2', {}, title), ...content),
  );
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  shieldLastTap();
  dialog.addEventListener('close', shieldLastTap);
  return dialog;
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {string} yes
 * @param {() => void} onYes
 */
export function confirmThen(title, detail, yes, onYes) {
  const agree = () => {
    dialog.close();
    onYes();
  };
  const dialog = openDialog(
    title,
    h('p', {}, detail),
    row(
      button(t('cancel'), () => dialog.close()),
      button(yes, agree, { class: 'primary' }),
    ),
  );
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
