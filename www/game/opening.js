// What a new game says as it starts: the gestures to a first-time player, and to anyone else what the mode is.

import { figuresOf } from '#wasm';
import { me } from '../family/players.js';
import { totalsOf } from '../family/results.js';
import { changeSettings, settings } from '../family/settings.js';
import { t } from '../platform/language.js';
import { fill, h } from '../ui/dom.js';
import { happened } from './game-loop.js';

/** @type {[GameEvent, Key][]} */
const GESTURES = [
  ['shift', 'lesson.drag'],
  ['turn', 'lesson.tap'],
  ['hardDrop', 'lesson.flick'],
];
/** The words go before the stack can reach them. In rows. */
const ROOM_TO_GROW = 8;
const LEAST_ROOM = 7;
const GAMES_AS_BEGINNER = 3;

/** Games count wherever they were played, so that a new phone does not teach an old hand. */
export const isBeginner = () => !settings().taught && totalsOf(me()).games < GAMES_AS_BEGINNER;

/**
 * @param {import('./game-view.js').GameView} view
 * @param {string} [words] What the game is.
 * @returns {((report: GameReport) => void) | undefined} Takes each line away once it has done its job.
 */
export function showOpening({ caption, mode, game }, words) {
  const { pieces, stackHeight: floor } = figuresOf(game);
  if (mode.steered || pieces > 0) return undefined;
  const teaches = isBeginner() && !settings().pad && navigator.maxTouchPoints > 0;
  const about = words ? h('p', {}, words) : undefined;
  const untried = new Map((teaches ? GESTURES : []).map(([event, key]) => [event, h('strong', {}, t(key))]));
  const tooHigh = Math.min(floor + ROOM_TO_GROW, mode.rows - LEAST_ROOM);
  caption.style.bottom = `${(100 * (floor + 2)) / mode.rows}%`;
  if (floor <= tooHigh) fill(caption, about, ...untried.values());
  return (report) => {
    if (!caption.firstChild) return;
    for (const event of report.events) {
      untried.get(event)?.remove();
      if (untried.delete(event) && !untried.size) changeSettings({ taught: true });
    }
    if (happened(report, 'lock')) about?.remove();
    if (report.figures.stackHeight > tooHigh || report.phase === 'over') fill(caption);
  };
}
