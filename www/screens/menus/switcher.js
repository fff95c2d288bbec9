import { addPlayer, isInUse, listedPeople, me, switchTo } from '../../family/players.js';
import { t } from '../../platform/language.js';
import { applySettings } from '../../ui/appearance.js';
import { openDialog } from '../../ui/dialog.js';
import { button, h, row } from '../../ui/dom.js';
import { nameForm, offerToSeparate } from '../../ui/name-form.js';
import { personTag } from '../../ui/wording.js';

/** @param {() => void} onSwitch */
export function choosePlayer(onSwitch) {
  /** @param {() => void} change */
  function handOver(change) {
    change();
    dialog.close();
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
      handOver(() => {
        if (addPlayer(name)) offerToSeparate(me().id, onSwitch);
      }),
    ),
    row(
      isInUse(me()) && h('a', { href: `#player=${me().id}` }, t(me().name ? 'player.mine' : 'player.nameMe')),
      button(t('close'), () => dialog.close()),
    ),
  );
}
