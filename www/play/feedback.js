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

/** A report does not say whether its game was lost, won or stopped by the clock. */
function lostGame() {
  const view = foreground()?.view;
  const game = view?.game.snapshot();
  return game?.won || game?.ticks === view?.mode.limit ? undefined : game;
}

/** @param {GameReport} report */
export function giveFeedback(report) {
  speaker?.answer(report, happened(report, 'over') ? lostGame() : undefined);
  for (const event of report.events) {
    const buzz = BUZZES[event];
    if (buzz && settings().vibration) vibrate(buzz);
  }
}
