import { ledger } from '../family/ledger.js';
import { cleanName, isNameTooLong, MAX_NAME_LENGTH } from '../family/names.js';
import { separate } from '../family/people.js';
import { t } from '../platform/language.js';
import { h } from './dom.js';
import { offer } from './notices.js';

/** @param {{label: string, action: string, value?: string}} words @param {(name: string) => void} onName */
export function nameForm({ label, action, value }, onName) {
  const input = h('input', {
    type: 'text',
    value,
    autocomplete: 'off',
    autocapitalize: 'words',
    enterkeyhint: 'done',
    dir: 'auto',
  });
  const form = h('form', { class: 'name-form' }, h('label', {}, label, input), h('button', {}, action));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    form.querySelector('[role=alert]')?.remove();
    const name = cleanName(input.value);
    if (name && !isNameTooLong(name)) return onName(name);
    form.append(h('p', { role: 'alert' }, name ? t('name.long', { n: MAX_NAME_LENGTH }) : t('name.empty')));
  });
  return form;
}

/**
 * For a player who has just been taken for someone on the board, by their name.
 * @param {number} profile
 * @param {() => void} onSeparated
 */
export function offerToSeparate(profile, onSeparated) {
  offer(t('name.joined', { name: ledger.person(profile)?.name ?? '' }), t('name.notMe'), () => {
    const person = ledger.person(profile);
    if (person) separate(ledger, person, profile);
    onSeparated();
  });
}
