// What a player hears and feels.

import { settings } from '../family/settings.js';
import { playSound } from '../platform/audio.js';
import { vibrate } from '../platform/device.js';
import { APPLE, CLEAR, HARD_DROP, HOLD, LEVEL_UP, LOCK, OVER, SHIFT, TURN, UNDO } from './events.js';

/** Events, their sound, and their vibration in milliseconds. Of the vibrations, the last one wins. @type {[number, string, number][]} */
const CUES = [
  [SHIFT, 'move', 0],
  [TURN, 'turn', 0],
  [HOLD | UNDO, 'hold', 0],
  [LOCK, 'land', 0],
  [HARD_DROP, 'drop', 12],
  [APPLE, 'apple', 12],
  [CLEAR, 'clear', 30],
  [LEVEL_UP, 'level', 0],
  [OVER, '', 90],
];

/** @param {number} events @param {number} lines Cleared by the latest lock. */
export function giveFeedback(events, lines) {
  for (const [causes, sound, buzz] of CUES) {
    if (!(events & causes) || (sound === 'land' && events & HARD_DROP)) continue;
    playSound(sound === 'clear' ? `clear${Math.min(lines, 5)}` : sound);
    if (buzz && settings().vibration) vibrate(buzz);
  }
}
