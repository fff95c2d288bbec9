// The sky and the effects. They answer reports, never touch the game, and move on the compositor.

import { appearance, isStill } from '../../ui/appearance.js';
import { glideSnake } from './gliding-snake.js';
import { showImpact } from './impact.js';
import { Overlay } from './overlay.js';
import { showSky } from './sky.js';

/**
 * @param {import('../game-view.js').GameView} view
 * @param {AbortSignal} signal
 * @returns {(report: GameReport, cheers: string[]) => void}
 */
export function showScenery(view, signal) {
  const overlay = new Overlay(view);
  const followLevel = showSky(view.mode, signal);
  const answer = showImpact(overlay);
  const followSnake = view.mode.steered ? glideSnake(overlay) : undefined;
  view.well.classList.toggle('wraps', view.mode.wraps);
  let moves = false;
  function followSetting() {
    moves = !isStill();
    view.renderer.glide(moves);
  }
  followSetting();
  appearance.addEventListener('change', followSetting, { signal });
  return (report, cheers) => {
    followLevel(report.figures);
    followSnake?.(report, moves);
    answer(report, cheers, moves);
  };
}
