// Undo and hints, beneath the field of a mode that has them.

import { settings, TAPS } from '../family/settings.js';
import { paragraph, t } from '../platform/language.js';
import { button, byId, fill, h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { reasonText } from '../ui/wording.js';

/**
 * @param {string} picture
 * @param {string} label
 * @param {(time: number) => void} act
 */
export const dockButton = (picture, label, act) =>
  button([icon(picture), label], (event) => {
    // Enter and Space belong to the game.
    if (event.detail) /** @type {HTMLElement} */ (event.currentTarget).blur();
    act(event.timeStamp);
  });

/**
 * @param {import('./run.js').Run<any>} run
 * @param {'undo' | 'hint'} command
 */
export const commandButton = (run, command) =>
  dockButton(command, t(`action.${command}`), (time) => run.command(command, true, time));

/**
 * @param {import('./run.js').Run<any>} run
 * @param {{undo?: boolean, otherwise?: string}} [options] `otherwise` is shown while there is no advice.
 * @returns {(report: GameReport) => void} Shows the coach's advice.
 */
export function showCoaching(run, { undo = true, otherwise = '' } = {}) {
  const words = h('p', { role: 'status' }, otherwise);
  fill(byId('dock'), undo && commandButton(run, 'undo'), words, commandButton(run, 'hint'));

  return ({ advice }) => setText(words, advice ? sentenceFor(advice) : otherwise);
}

/** Nothing if the player's taps turn both ways. */
export const turnThatTapsLack = () =>
  /** @type {const} */ (['rotate_cw', 'rotate_ccw']).find((turn) => !TAPS[settings().tap].includes(turn));

/**
 * The next step if there is more to it than dropping the piece into the outline, and otherwise why it belongs there.
 * @param {NonNullable<GameReport['advice']>} advice
 */
export function sentenceFor({ reason, holdFirst, lowerFirst, nextMove }) {
  if (holdFirst) return paragraph(t('way.hold'), reasonText(reason));
  const move = nextMove === 'rotate_cw' || nextMove === 'rotate_ccw' ? 'turn' : nextMove;
  if (move !== 'turn' && move !== 'left' && move !== 'right') return reasonText(reason);
  const step = t(`way.${lowerFirst ? 'lower' : 'now'}_${move}`);
  if (move !== 'turn') return step;
  if (nextMove === turnThatTapsLack()) return t(lowerFirst ? 'way.lower_other' : 'way.now_other');
  return settings().tap === 'cw' ? step : `${step} ${nextMove === 'rotate_cw' ? '↻' : '↺'}`;
}
