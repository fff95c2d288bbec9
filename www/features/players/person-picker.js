import { addPerson, named } from '../../family/people.js';
import { t } from '../../platform/language.js';
import { openDialog } from '../../ui/dialog.js';
import { button, h } from '../../ui/dom.js';
import { personTag } from '../../ui/wording.js';
import { nameForm } from './name-form.js';

/**
 * @param {string} title
 * @param {import('../../family/ledger.js').Person[]} people
 * @param {(person: import('../../family/ledger.js').Person) => void} onPick
 * @param {{orNew?: boolean}} [options] With `orNew`, a name can be typed. One that is on the board means that person.
 */
export function pickPerson(title, people, onPick, { orNew } = {}) {
  const choices = people.map((person) =>
    button(personTag(person), () => {
      dialog.close();
      onPick(person);
    }),
  );
  const form =
    orNew &&
    nameForm({ label: t('player.new'), action: t('save') }, (name) => {
      dialog.close();
      const known = named(name);
      if (known.length > 1) pickPerson(title, known, onPick);
      else onPick(known[0] ?? addPerson(name));
    });
  const dialog = openDialog(
    title,
    h('div', { class: 'faces' }, choices),
    form,
    button(t('cancel'), () => dialog.close(), { class: 'quiet' }),
  );
}
