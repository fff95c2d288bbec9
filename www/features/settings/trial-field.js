// A small field on which to try the gestures. It has a dialog of its own, where it can take every touch.

import { Game } from '#wasm';
import { giveFeedback } from '../../game/feedback.js';
import { blankCanvas, fittedRenderer } from '../../game/fitted-renderer.js';
import { GameLoop } from '../../game/game-loop.js';
import { commandOf } from '../../game/keys.js';
import { t } from '../../platform/language.js';
import { openDialog } from '../../ui/dialog.js';
import { button, h } from '../../ui/dom.js';

const [COLUMNS, ROWS] = [10, 20];
const CELL = 22;

/**
 * @param {HTMLElement} surface
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} leaving
 */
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
      renderer.fitCell(Math.min(CELL, (0.55 * innerHeight) / ROWS) * devicePixelRatio);
      renderer.draw(game);
      // The finger travels as far as it would on the full-sized field.
      loop.measure(Math.min(innerWidth / COLUMNS, innerHeight / (ROWS + 2)), room.left + room.width / 2);
    },
    signal,
  );
  /** @type {GameLoop} */
  const loop = new GameLoop(game, renderer, onReport, signal);
  const wake = () => loop.run((session, now) => session.start(now, 0));
  loop.tune(false);
  surface.addEventListener('pointerdown', wake, { signal });
  surface.addEventListener('blur', () => loop.run((session, now) => session.pause(now)), { signal });
  loop.followTouches(surface);
  for (const type of /** @type {const} */ (['keydown', 'keyup'])) {
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const command = commandOf(event.code);
      if (!command || ['pause', 'hint', 'restart'].includes(command)) return;
      event.preventDefault();
      wake();
      if (!event.repeat) loop.run((session) => session.button(command, type === 'keydown', event.timeStamp));
    };
    surface.addEventListener(type, onKey, { signal });
  }
}

export function openTrialField() {
  const closing = new AbortController();
  const canvas = blankCanvas();
  const surface = h(
    'div',
    { class: 'trial', tabindex: 0, autofocus: true, role: 'application', 'aria-label': t('settings.try') },
    canvas,
  );
  // Otherwise a flick starts a fling, which swallows the tap on Close.
  surface.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  const dialog = openDialog(
    t('settings.try'),
    surface,
    button(t('close'), () => dialog.close()),
  );
  dialog.addEventListener('close', () => closing.abort());
  play(surface, canvas, closing.signal);
}
