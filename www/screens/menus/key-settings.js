// Remapping keys.

import { changeSettings, DEFAULTS } from '../../family/settings.js';
import { t } from '../../platform/language.js';
import { COMMANDS, keysOf } from '../../play/keys.js';
import { openDialog } from '../../ui/dialog.js';
import { button, fill, h, isShortcut } from '../../ui/dom.js';

/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
/** These work the menus. */
const RESERVED = /^(Tab|Enter|NumpadEnter|Escape|)$/;

/** @param {string} code */
export const keyName = (code) =>
  ARROWS[code] ?? (code === 'Space' ? t('key.space') : code.replace(/^(?:Key|Digit)|^(Shift)\w+/, '$1'));

/** @param {string} command */
export const keyNames = (command) => [...new Set(keysOf(command).map(keyName))].join(', ') || '–';

/** A key does one thing, so it leaves the command that had it. @param {string} command @param {string} code */
function bind(command, code) {
  const keys = (/** @type {string} */ other) =>
    other === command ? [code] : keysOf(other).filter((key) => key !== code);
  changeSettings(Object.fromEntries(COMMANDS.map((other) => [`key_${other}`, keys(other).join(' ')])));
}

export function keySettings() {
  const labels = COMMANDS.map(() => h('kbd'));
  const refresh = () => {
    for (const [index, command] of COMMANDS.entries()) fill(labels[index], keyNames(command));
  };
  /** @param {string} command */
  function listen(command) {
    const dialog = openDialog(
      t(`action.${command}`),
      h('p', {}, t('key.press')),
      button(t('cancel'), () => dialog.close()),
    );
    dialog.addEventListener('keydown', (event) => {
      if (RESERVED.test(event.code) || isShortcut(event)) return;
      event.preventDefault();
      bind(command, event.code);
      dialog.close();
      refresh();
    });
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
      button([h('span', {}, t(`action.${command}`)), labels[index]], () => listen(command)),
    ),
  );
  return [h('ul', { class: 'results' }, rows), button(t('key.reset'), reset)];
}
