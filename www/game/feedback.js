// What a player hears and feels.

import { playReport } from '../audio/speaker.js';
import { settings } from '../family/settings.js';
import { vibrate } from '../platform/device.js';

/**
 * In milliseconds. Of several vibrations, the last one wins.
 * @type {Partial<Record<GameEvent, number>>}
 */
const BUZZES = { hardDrop: 12, apple: 12, clear: 30, over: 90 };

/** @param {GameReport} report */
export function giveFeedback(report) {
  playReport(report);
  for (const event of report.events) {
    const buzz = BUZZES[event];
    if (buzz && settings().vibration) vibrate(buzz);
  }
}
