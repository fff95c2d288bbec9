// What a new game says as it starts: the gestures to a first-time player, and to anyone else what the mode is.

import { me } from '../family/players.js';
import { changeSettings, settings } from '../family/settings.js';
import { t } from '../platform/language.js';
import { fill, h } from '../ui/dom.js';
import { happened } from './game-loop.js';

/** @type {[GameEvent, string][]} */
const GESTURES = [
  ['shift', 'lesson.drag'],
  ['turn', 'lesson.tap'],
  ['hardDrop', 'lesson.flick'],
];
/** The words go before the stack can reach them. */
const CLEAR_HEIGHT = 8;

/**
 * @param {import('./game-view.js').GameView} view
 * @returns {(report: GameReport) => void} Takes each line away once it has done its job.
 */
export function showOpening({ caption, mode }) {
  const { taught, pad } = settings();
  const teaches = !taught && !pad && navigator.maxTouchPoints > 0 && me().results.length < 3;
  const about = h('p', {}, t(`about.${mode.id}`));
  const untried = new Map((teaches ? GESTURES : []).map(([event, key]) => [event, h('strong', {}, t(key))]));
  fill(caption, about, ...untried.values());
  return (report) => {
    if (!caption.firstChild) return;
    for (const event of report.events) {
      untried.get(event)?.remove();
      if (untried.delete(event) && !untried.size) changeSettings({ taught: true });
    }
    if (happened(report, 'lock')) about.remove();
    if (report.figures.stackHeight > CLEAR_HEIGHT || report.phase === 'over') fill(caption);
  };
}
