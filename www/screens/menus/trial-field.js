// A small field in Settings on which to try the gestures. It runs only while it is being tried.

import { Game } from '#wasm';
import { settingsEvents } from '../../family/settings.js';
import { t } from '../../platform/language.js';
import { giveFeedback } from '../../play/feedback.js';
import { blankCanvas, fittedRenderer } from '../../play/fitted-renderer.js';
import { GameLoop } from '../../play/game-loop.js';
import { commandOf } from '../../play/keys.js';
import { h } from '../../ui/dom.js';

const [COLUMNS, ROWS] = [10, 20];
const CELL = 14;

/** @param {HTMLElement} surface @param {HTMLCanvasElement} canvas @param {AbortSignal} leaving */
function play(surface, canvas, leaving) {
  const ending = new AbortController();
  const { signal } = ending;
  leaving.addEventListener('abort', () => ending.abort(), { signal });
  const game = new Game({ mode: 'calm', queue: 'T' });
  /** @param {GameReport} report */
  function onReport(report) {
    giveFeedback(report);
    if (report.phase !== 'over') return;
    ending.abort();
    play(surface, canvas, leaving);
  }
  const { renderer } = fittedRenderer(
    [canvas],
    surface,
    (renderer, room) => {
      renderer.fitCell(CELL * devicePixelRatio);
      renderer.draw(game);
      // The finger travels as far as it would on the full-sized field.
      loop.measure(Math.min(innerWidth / COLUMNS, innerHeight / (ROWS + 2)), room.left + room.width / 2);
    },
    signal,
  );
  /** @type {GameLoop} */
  const loop = new GameLoop(game, renderer, onReport, signal);
  const wake = () => loop.run((session, now) => session.start(now, 0));
  const tune = () => loop.tune(false);
  tune();
  settingsEvents.addEventListener('change', tune, { signal });
  surface.addEventListener('pointerdown', wake, { signal });
  surface.addEventListener('blur', () => loop.run((session, now) => session.pause(now)), { signal });
  loop.followTouches(surface, () => true);
  for (const type of /** @type {const} */ (['keydown', 'keyup'])) {
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const command = commandOf(event.code);
      if (!command || command === 'pause' || command === 'hint') return;
      event.preventDefault();
      wake();
      if (!event.repeat) loop.run((session) => session.button(command, type === 'keydown', event.timeStamp));
    };
    surface.addEventListener(type, onKey, { signal });
  }
}

/** @param {AbortSignal} signal */
export function trialField(signal) {
  const canvas = blankCanvas();
  const surface = h(
    'div',
    { class: 'trial', tabindex: 0, role: 'application', 'aria-label': t('settings.try') },
    canvas,
    h('p', {}, t('settings.try')),
  );
  play(surface, canvas, signal);
  return surface;
}
