import { ledger } from '../../family/ledger.js';
import { addPerson, blankProfile, join } from '../../family/people.js';
import { addPlayer, isInUse, listedPeople, me, switchTo } from '../../family/players.js';
import { t } from '../../platform/language.js';
import { applySettings } from '../../ui/appearance.js';
import { openDialog } from '../../ui/dialog.js';
import { button, h, row } from '../../ui/dom.js';
import { offer } from '../../ui/notices.js';
import { labelOf, personTag } from '../../ui/wording.js';
import { nameForm, offerToSeparate } from './name-form.js';

/**
 * Takes the likeliest meaning of a typed name, and offers the other.
 * @param {string} name
 * @param {() => void} onChange
 */
function welcome(name, onChange) {
  const [previous, known] = [me(), ledger.named(name).filter(({ local }) => local)];
  const leavesGames = !previous.name && isInUse(previous);
  if (known.length === 1) {
    switchTo(known[0]);
    offer(t('player.switched', { name: known[0].name }), t('name.notMe'), () => {
      switchTo(addPerson(ledger, { ...blankProfile(), name, renames: 1 }));
      onChange();
    });
  } else if (addPlayer(name)) {
    offerToSeparate(me().id, onChange);
  } else if (leavesGames) {
    offer(t('player.gamesStay', { name: labelOf(ledger.person(previous.id)) }), t('player.gamesAreMine'), () => {
      const earlier = ledger.person(previous.id);
      if (earlier && earlier !== me()) join(ledger, me(), earlier);
      onChange();
    });
  }
}

/** @param {() => void} onSwitch */
export function choosePlayer(onSwitch) {
  /** @param {() => void} change */
  function handOver(change) {
    change();
    dialog.close();
    afterChange();
  }
  function afterChange() {
    applySettings();
    onSwitch();
  }
  const people = listedPeople().sort((a, b) => Number(b.local) - Number(a.local));
  const dialog = openDialog(
    t('player.who'),
    people.map((person) =>
      button(
        personTag(person),
        () => handOver(() => switchTo(person)),
        person === me() ? { class: 'primary', 'aria-current': 'true' } : {},
      ),
    ),
    nameForm({ label: t(isInUse(me()) ? 'player.new' : 'name.ask'), action: t('save') }, (name) =>
      handOver(() => welcome(name, afterChange)),
    ),
    row(
      isInUse(me()) && h('a', { href: `#player=${me().id}` }, t(me().name ? 'player.mine' : 'player.nameMe')),
      button(t('close'), () => dialog.close()),
    ),
  );
}
