import { t } from '../../platform/language.js';
import { openDialog } from '../../ui/dialog.js';
import { button } from '../../ui/dom.js';
import { personTag } from '../../ui/wording.js';

/**
 * @param {string} title
 * @param {import('../../family/ledger.js').Person[]} people
 * @param {(person: import('../../family/ledger.js').Person) => void} onPick
 */
export function pickPerson(title, people, onPick, decline = t('cancel')) {
  const choices = people.map((person) =>
    button(personTag(person), () => {
      dialog.close();
      onPick(person);
    }),
  );
  const dialog = openDialog(
    title,
    choices,
    button(decline, () => dialog.close(), { class: 'quiet' }),
  );
}
