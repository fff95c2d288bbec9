// Remapping keys.

import { changeSettings, DEFAULTS } from '../../family/settings.js';
import { keyName, keyNames, learnLabel } from '../../game/key-names.js';
import { COMMANDS, keysOf } from '../../game/keys.js';
import { t } from '../../platform/language.js';
import { confirmThen, openDialog } from '../../ui/dialog.js';
import { button, fill, h, isShortcut } from '../../ui/dom.js';

/** @typedef {import('../../game/keys.js').Command} Command */

/** These work the menus. */
const RESERVED = /^(Tab|Enter|NumpadEnter|Escape|)$/;

/**
 * A key does one thing, so it leaves the command that had it.
 * @param {Command} command
 * @param {string} code
 */
function bind(command, code) {
  const keys = (/** @type {string} */ other) =>
    other === command ? [code] : keysOf(other).filter((key) => key !== code);
  changeSettings(Object.fromEntries(COMMANDS.map((other) => [`key_${other}`, keys(other).join(' ')])));
}

/**
 * @param {Command} command
 * @param {string} code
 * @param {() => void} onBound
 */
function bindOrAsk(command, code, onBound) {
  const take = () => {
    bind(command, code);
    onBound();
  };
  const holder = COMMANDS.find((other) => other !== command && keysOf(other).includes(code));
  if (!holder) return take();
  const names = { key: keyName(code), action: t(`action.${holder}`) };
  confirmThen(
    t(`action.${command}`),
    t(keysOf(holder).length > 1 ? 'key.taken' : 'key.takenLast', names),
    t('key.take'),
    take,
  );
}

/**
 * @param {Command} command
 * @param {() => void} onBound
 */
function listen(command, onBound) {
  const prompt = h('p', { tabindex: -1, autofocus: true }, t('key.press'));
  const dialog = openDialog(
    t(`action.${command}`),
    prompt,
    button(t('cancel'), () => dialog.close()),
  );
  /** @type {string | undefined} */
  let pressed;
  dialog.addEventListener('keydown', (event) => {
    const pressesCancel = event.code === 'Space' && event.target instanceof HTMLButtonElement;
    if (RESERVED.test(event.code) || isShortcut(event) || pressesCancel || event.repeat) return;
    event.preventDefault();
    pressed = event.code;
    learnLabel(event);
  });
  // On the way up, or the same stroke of Space would press whatever has the focus next.
  dialog.addEventListener('keyup', (event) => {
    if (event.code !== pressed) return;
    event.preventDefault();
    dialog.close();
    bindOrAsk(command, event.code, onBound);
  });
}

export function keySettings() {
  const labels = COMMANDS.map(() => h('kbd'));
  function refresh() {
    for (const [index, command] of COMMANDS.entries()) fill(labels[index], keyNames(command));
  }
  function reset() {
    changeSettings(Object.fromEntries(Object.entries(DEFAULTS).filter(([name]) => name.startsWith('key_'))));
    refresh();
  }
  refresh();
  const rows = COMMANDS.map((command, index) =>
    h(
      'li',
      {},
      button([h('span', {}, t(`action.${command}`)), labels[index]], () => listen(command, refresh)),
    ),
  );
  return [h('ul', { class: 'results' }, rows), button(t('key.reset'), reset)];
}
