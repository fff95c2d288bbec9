// Asks whether two people of one name are one person. Nothing but the answer joins them.

import { ledger } from '../../family/ledger.js';
import { named, namesakes, relate, rename } from '../../family/people.js';
import { totalsOf } from '../../family/results.js';
import { t } from '../../platform/language.js';
import { applySettings } from '../../ui/appearance.js';
import { openDialog } from '../../ui/dialog.js';
import { button, h, row } from '../../ui/dom.js';
import { section } from '../../ui/page.js';
import { labelOf, personTag } from '../../ui/wording.js';

/** @typedef {import('../../family/ledger.js').Person} Person */

/** @param {Person} person */
function describe(person) {
  const place = t(person.isLocal ? 'player.here' : 'player.elsewhere');
  const games = t('count.games', { n: totalsOf(person).games });
  return h('li', {}, h('span', {}, personTag(person), h('small', {}, `${place} · ${games}`)));
}

/**
 * @param {Person[]} pair
 * @param {() => void} onAnswer
 */
function question([one, other], onAnswer) {
  /** @param {boolean} isSame */
  function answer(isSame) {
    relate(one, other, isSame);
    applySettings();
    onAnswer();
  }
  return {
    title: t('player.join', { one: labelOf(one), other: labelOf(other) }),
    content: [
      h('ul', { class: 'profiles' }, describe(one), describe(other)),
      row(
        button(t('ask.same'), () => answer(true)),
        button(t('ask.other'), () => answer(false)),
      ),
      h('small', {}, t('player.joinDetail')),
    ],
  };
}

/**
 * About one pair of whom nobody has said yet, if there is any.
 * @param {() => void} onAnswer
 */
export function namesakeCard(onAnswer) {
  const [pair] = namesakes();
  if (!pair) return undefined;
  const { title, content } = question(pair, onAnswer);
  return section(title, content);
}

/**
 * For a name that has just been typed: asks about each other person who goes by it, until one is the same.
 * @param {number} profile Whose name it is.
 * @param {string} name
 * @param {() => void} onAnswer
 */
export function askAboutName(profile, name, onAnswer) {
  /** @param {Person[]} others */
  function ask([other, ...rest]) {
    if (!other) return;
    const { title, content } = question([ledger.known(profile), other], () => {
      dialog.close();
      onAnswer();
      if (ledger.person(profile) !== ledger.person(other.id)) ask(rest);
    });
    const dialog = openDialog(title, content);
  }
  ask(named(name).filter((other) => other !== ledger.person(profile)));
}

/**
 * Gives someone a name that was typed.
 * @param {Person} person
 * @param {string} name
 * @param {() => void} onAnswer Called if they then say whether a namesake is the same person.
 */
export function introduce(person, name, onAnswer) {
  rename(person, name);
  askAboutName(person.id, name, onAnswer);
}
