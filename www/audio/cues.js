// Which sounds answer a report.

import { COMBO_STEPS, DROP_WEIGHTS } from './sounds.js';

/** @type {Partial<Record<GameEvent, string>>} */
const PLAIN = { shift: 'move', turn: 'turn', hold: 'hold', undo: 'hold', apple: 'apple', levelUp: 'level' };
const ROWS_A_WEIGHT = 5;

/**
 * @param {PieceLock} lock
 * @param {number} stackHeight
 */
function feats({ lines, spin, combo, backToBack }, stackHeight) {
  if (!lines) return [spin !== 'none' && 'twirl'];
  if (!stackHeight) return ['empty'];
  return [
    spin === 'none' ? `clear${Math.min(lines, 5)}` : 'spin',
    combo > 0 && `combo${Math.min(combo, COMBO_STEPS)}`,
    backToBack && 'backToBack',
  ];
}

/**
 * @param {GameReport} report
 */
export function cuesFor({ events, lock, figures, snake }) {
  /** @type {(string | false | undefined)[]} */
  const names = events.map((event) => PLAIN[event]);
  if (lock) {
    const weight = Math.min(1 + Math.floor(lock.dropped / ROWS_A_WEIGHT), DROP_WEIGHTS);
    names.push(events.includes('hardDrop') ? `drop${weight}` : 'land', ...feats(lock, figures.stackHeight));
  }
  if (events.includes('over') && figures.lost) names.push(snake ? 'crash' : 'topOut');
  return /** @type {string[]} */ (names.filter(Boolean));
}
