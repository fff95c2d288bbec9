import { ledger } from '../../family/ledger.js';
import { named, pickFace, relate } from '../../family/people.js';
import { addPlayer, listedPeople, me, switchTo } from '../../family/players.js';
import { t } from '../../platform/language.js';
import { applySettings } from '../../ui/appearance.js';
import { openDialog } from '../../ui/dialog.js';
import { button, h, row } from '../../ui/dom.js';
import { offer } from '../../ui/notices.js';
import { labelOf, personTag } from '../../ui/wording.js';
import { faceButton } from './face-picker.js';
import { nameForm } from './name-form.js';
import { askAboutName } from './namesakes.js';

/**
 * The name of one of this phone's players is taken to mean them. Any other name is a new player.
 * @param {string} name
 * @param {import('#wasm').Face | undefined} face For a new player, if they picked one.
 * @param {() => void} onChange
 */
function welcome(name, face, onChange) {
  function addNewcomer() {
    addPlayer(name);
    if (face) pickFace(me(), face);
  }
  const previous = me();
  const known = named(name).filter(({ isLocal }) => isLocal);
  if (known.length === 1) {
    switchTo(known[0]);
    offer(t('player.switched', { name: known[0].name }), t('name.notMe'), () => {
      addNewcomer();
      relate(me(), known[0], false);
      onChange();
    });
    return;
  }
  addNewcomer();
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
  /** It waits for the name, since there is nobody to give it to before. @type {import('#wasm').Face | undefined} */
  let pickedFace;
  const form = nameForm({ label: t(me().isInUse ? 'player.new' : 'name.ask'), action: t('save') }, (name) =>
    handOver(() => welcome(name, pickedFace, afterChange)),
  );
  form.prepend(
    faceButton(undefined, (face) => {
      pickedFace = face;
    }),
  );
  const people = listedPeople().sort((a, b) => Number(b.isLocal) - Number(a.isLocal));
  const dialog = openDialog(
    t('player.who'),
    h(
      'div',
      { class: 'faces' },
      people.map((person) =>
        button(
          personTag(person),
          () => handOver(() => switchTo(person)),
          person === me() ? { 'aria-current': 'true' } : {},
        ),
      ),
    ),
    form,
    row(
      me().isInUse && h('a', { href: `#player=${me().id}` }, t(me().name ? 'player.mine' : 'player.nameMe')),
      button(t('close'), () => dialog.close()),
    ),
  );
}
