import { ledger } from '../../family/ledger.js';
import { named, relate } from '../../family/people.js';
import { addPlayer, listedPeople, me, switchTo } from '../../family/players.js';
import { t } from '../../platform/language.js';
import { applySettings } from '../../ui/appearance.js';
import { openDialog } from '../../ui/dialog.js';
import { button, h, row } from '../../ui/dom.js';
import { offer } from '../../ui/notices.js';
import { labelOf, personTag } from '../../ui/wording.js';
import { nameForm } from './name-form.js';
import { askAboutName } from './namesakes.js';

/**
 * The name of one of this phone's players is taken to mean them. Any other name is a new player.
 * @param {string} name
 * @param {() => void} onChange
 */
function welcome(name, onChange) {
  const previous = me();
  const known = named(name).filter(({ isLocal }) => isLocal);
  if (known.length === 1) {
    switchTo(known[0]);
    offer(t('player.switched', { name: known[0].name }), t('name.notMe'), () => {
      addPlayer(name);
      relate(me(), known[0], false);
      onChange();
    });
    return;
  }
  addPlayer(name);
  askAboutName(me().id, name, onChange);
  if (previous.name || !previous.isInUse) return;
  offer(t('player.gamesStay', { name: labelOf(ledger.person(previous.id)) }), t('player.gamesAreMine'), () => {
    relate(me(), previous, true);
    onChange();
  });
}

/** @param {() => void} onSwitch */
export function choosePlayer(onSwitch) {
  /** @param {() => void} change */
  function handOver(change) {
    dialog.close();
    change();
    afterChange();
  }
  function afterChange() {
    applySettings();
    onSwitch();
  }
  const people = listedPeople().sort((a, b) => Number(b.isLocal) - Number(a.isLocal));
  const dialog = openDialog(
    t('player.who'),
    people.map((person) =>
      button(
        personTag(person),
        () => handOver(() => switchTo(person)),
        person === me() ? { class: 'primary', 'aria-current': 'true' } : {},
      ),
    ),
    nameForm({ label: t(me().isInUse ? 'player.new' : 'name.ask'), action: t('save') }, (name) =>
      handOver(() => welcome(name, afterChange)),
    ),
    row(
      me().isInUse && h('a', { href: `#player=${me().id}` }, t(me().name ? 'player.mine' : 'player.nameMe')),
      button(t('close'), () => dialog.close()),
    ),
  );
}
