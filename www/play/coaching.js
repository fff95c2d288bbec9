// Undo and hints, beneath the field of a mode that has them.

import { t } from '../platform/language.js';
import { button, byId, fill, h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/**
 * @param {(command: string, time: number) => void} send
 * @returns {(report: GameReport) => void} Shows the coach's advice.
 */
export function showCoaching(send) {
  const words = h('p', { role: 'status' });
  /** @param {string} command */
  const tool = (command) =>
    button([icon(command), t(`action.${command}`)], (event) => {
      send(command, event.timeStamp);
      // Enter and Space belong to the game.
      if (event.detail) /** @type {HTMLElement} */ (event.currentTarget).blur();
    });
  fill(byId('dock'), tool('undo'), words, tool('hint'));

  return ({ advice }) => {
    const reason = advice ? t(`reason.${advice.reason}`) : '';
    setText(words, advice?.holdFirst ? t('reason.holdFirst', { reason }) : reason);
  };
}
