// Undo and hints, beneath the field of a coached mode.

import { settings } from '../family/settings.js';
import { t } from '../platform/language.js';
import { button, byId, fill, h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { HOLD, LOCK, SPAWN } from './events.js';

/** @param {() => import('./match.js').Match} getMatch */
export function coaching(getMatch) {
  const words = h('p', { role: 'status' });
  let asked = false;

  function refresh() {
    const { game, table } = getMatch();
    const reason = table.field.screen.hint(game, asked || settings().hints);
    const text = reason && t(`reason.${reason.replace('+', '')}`);
    setText(words, reason.startsWith('+') ? t('reason.holdFirst', { reason: text }) : text);
    table.draw();
  }

  /** @param {string} command */
  const tool = (command) =>
    button([icon(command), t(`action.${command}`)], (event) => {
      getMatch().command(command, true, event.timeStamp);
      // Enter and Space belong to the game.
      if (event.detail) /** @type {HTMLElement} */ (event.currentTarget).blur();
    });
  fill(byId('dock'), tool('undo'), words, tool('hint'));

  return {
    refresh,
    hint() {
      asked = true;
      refresh();
    },
    /** @param {number} events */
    changed(events) {
      if (!(events & (LOCK | SPAWN))) return;
      asked &&= Boolean(events & HOLD) && !(events & LOCK);
      refresh();
    },
  };
}
