// What a player hears and feels.

import { settings } from '../family/settings.js';
import { playSound } from '../platform/audio.js';
import { vibrate } from '../platform/device.js';
import { happened } from './game-loop.js';

/**
 * Each event's sound, and its vibration in milliseconds. Of several vibrations, the last one wins.
 * @type {Partial<Record<GameEvent, {sound?: string, buzz?: number}>>}
 */
const CUES = {
  shift: { sound: 'move' },
  turn: { sound: 'turn' },
  hold: { sound: 'hold' },
  undo: { sound: 'hold' },
  lock: { sound: 'land' },
  hardDrop: { sound: 'drop', buzz: 12 },
  apple: { sound: 'apple', buzz: 12 },
  clear: { sound: 'clear', buzz: 30 },
  levelUp: { sound: 'level' },
  over: { buzz: 90 },
};

/** @param {GameReport} report */
export function giveFeedback(report) {
  for (const event of report.events) {
    if (event === 'lock' && happened(report, 'hardDrop')) continue;
    const { sound, buzz } = CUES[event] ?? {};
    if (sound) playSound(event === 'clear' ? sound + Math.min(report.lock?.lines || 1, 5) : sound);
    if (buzz && settings().vibration) vibrate(buzz);
  }
}
