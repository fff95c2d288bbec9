// What a player hears and feels.

import { settings } from '../family/settings.js';
import { speaker } from '../platform/audio.js';
import { vibrate } from '../platform/device.js';
import { foreground } from './foreground.js';
import { happened } from './game-loop.js';

/**
 * In milliseconds. Of several vibrations, the last one wins.
 * @type {Partial<Record<GameEvent, number>>}
 */
const BUZZES = { hardDrop: 12, apple: 12, clear: 30, over: 90 };

/** @param {GameReport} report */
export function giveFeedback(report) {
  // A report does not say whether a game was won or lost.
  speaker?.answer(report, happened(report, 'over') ? foreground()?.view.game.snapshot() : undefined);
  for (const event of report.events) {
    const buzz = BUZZES[event];
    if (buzz && settings().vibration) vibrate(buzz);
  }
}
