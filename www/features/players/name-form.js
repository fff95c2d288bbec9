import { cleanName, isNameTooLong, MAX_NAME_LENGTH } from '../../family/names.js';
import { pickFace } from '../../family/people.js';
import { t } from '../../platform/language.js';
import { alertOf, h } from '../../ui/dom.js';
import { faceButton } from './face-picker.js';

/**
 * @param {object} words
 * @param {string} words.label
 * @param {string} [words.action] The button's. Without one, Enter saves the name.
 * @param {string} [words.value]
 * @param {import('../../family/ledger.js').Person} [words.person] Who is being named. They are offered a face, if they have picked none.
 * @param {(name: string) => void} onName
 * @param {AbortSignal} [leaving] With it, a name that is typed but not yet saved is saved on leaving the screen or the app.
 */
export function nameForm({ label, action, value, person }, onName, leaving) {
  const input = h('input', {
    type: 'text',
    value,
    autocomplete: 'off',
    autocapitalize: 'words',
    enterkeyhint: 'done',
    dir: 'auto',
  });
  const face = person?.isFaceGiven && faceButton(person.face, (picked) => pickFace(person, picked));
  const form = h('form', { class: 'name-form' }, face, h('label', {}, label, input), action && h('button', {}, action));
  let saved = false;
  function submit() {
    form.querySelector('[role=alert]')?.remove();
    const name = cleanName(input.value);
    saved = Boolean(name) && !isNameTooLong(name);
    if (saved) return onName(name);
    form.append(alertOf(name ? t('name.long', { n: MAX_NAME_LENGTH }) : t('name.empty')));
  }
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  if (!leaving) return form;
  /**
   * Any other button but Cancel saves a typed name first, and is held up by one that cannot be saved.
   * @param {Event} event
   */
  function beforePress(event) {
    const control = /** @type {Element} */ (event.target).closest('button');
    if (saved || !form.isConnected || !control || form.contains(control) || !cleanName(input.value)) return;
    if (control.hasAttribute('data-cancels')) return;
    submit();
    if (!saved) event.stopPropagation();
  }
  addEventListener('click', beforePress, { capture: true, signal: leaving });
  // Leaving may clear the screen just before this form hears of it. An observer is told only afterwards.
  let isShown = false;
  const observer = new MutationObserver(() => {
    if (isShown && !form.isConnected) observer.disconnect();
    isShown = form.isConnected;
  });
  observer.observe(document.body, { childList: true, subtree: true });
  leaving.addEventListener('abort', () => observer.disconnect());
  function keepTyped() {
    if (!saved && isShown && cleanName(input.value)) submit();
  }
  leaving.addEventListener('abort', keepTyped);
  // A phone closes a hidden app without another word.
  const keepIfHidden = () => {
    if (document.hidden) keepTyped();
  };
  document.addEventListener('visibilitychange', keepIfHidden, { signal: leaving });
  addEventListener('pagehide', keepTyped, { signal: leaving });
  return form;
}
