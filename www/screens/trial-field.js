// A small field in Settings on which to try the gestures. It runs only while it is being tried.

import { Game } from '#wasm';
import { settingsEvents } from '../family/settings.js';
import { t } from '../platform/language.js';
import { Driver } from '../play/driver.js';
import { OVER } from '../play/events.js';
import { giveFeedback } from '../play/feedback.js';
import { Field } from '../play/field.js';
import { commandOf } from '../play/keys.js';
import { h } from '../ui/dom.js';

const [COLUMNS, ROWS] = [10, 20];
const CELL = 14;

/** @param {HTMLElement} surface @param {HTMLCanvasElement} canvas @param {AbortSignal} leaving */
function play(surface, canvas, leaving) {
  const ending = new AbortController();
  const { signal } = ending;
  leaving.addEventListener('abort', () => ending.abort(), { signal });
  const game = new Game({ mode: 'calm', queue: 'T' });
  const onChange = (/** @type {number} */ events) => {
    field.screen.draw(game);
    giveFeedback(events, 1);
    if (!(events & OVER)) return;
    ending.abort();
    play(surface, canvas, leaving);
  };
  const driver = new Driver(game, onChange, signal);
  /** @type {Field} */
  const field = new Field(
    [canvas],
    surface,
    (screen, room) => {
      screen.fitCell(CELL * devicePixelRatio);
      screen.draw(game);
      // The finger travels as far as it would on the full-sized field.
      driver.stage.measure(Math.min(innerWidth / COLUMNS, innerHeight / (ROWS + 2)), room.left + room.width / 2);
    },
    signal,
  );
  const wake = () => driver.run((stage) => stage.wakeAt() < 0 && stage.resume(performance.now()));
  const tune = () => driver.tune(false);
  tune();
  settingsEvents.addEventListener('change', tune, { signal });
  surface.addEventListener('pointerdown', wake, { signal });
  surface.addEventListener('blur', () => driver.run((stage) => stage.pause()), { signal });
  driver.followTouches(surface, () => true);
  for (const type of /** @type {const} */ (['keydown', 'keyup'])) {
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const command = commandOf(event.code);
      if (!command || command === 'pause' || command === 'hint') return;
      event.preventDefault();
      wake();
      if (!event.repeat) driver.run((stage) => stage.button(command, type === 'keydown', event.timeStamp));
    };
    surface.addEventListener(type, onKey, { signal });
  }
}

/** @param {AbortSignal} signal */
export function trialField(signal) {
  const canvas = h('canvas');
  const surface = h(
    'div',
    { class: 'trial', tabindex: 0, role: 'application', 'aria-label': t('settings.try') },
    canvas,
    h('p', {}, t('settings.try')),
  );
  play(surface, canvas, signal);
  return surface;
}
