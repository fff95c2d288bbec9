// Runs a game in real time: feeds it input, wakes it when it asks, and reports each change.

import { Stage } from '#wasm';
import { settings } from '../family/settings.js';

const POINTER_PHASES = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'];
const TAPS = { cw: ['rotate_cw', 'rotate_cw'], halves: ['rotate_ccw', 'rotate_cw'], ccw: ['rotate_ccw', 'rotate_ccw'] };

export class Driver {
  #timer = 0;
  #wakeAt = -1;
  #scripted = false;

  /**
   * The game starts paused.
   * @param {import('#wasm').Game} game
   * @param {(events: number) => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(game, onChange, signal) {
    this.onChange = onChange;
    this.signal = signal;
    this.stage = new Stage(game, () => this.#answerScript());
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.stage.release();
      // Callers that are still on the stack may yet use it.
      queueMicrotask(() => this.stage.free());
    });
  }

  /** @param {boolean} showsSeconds */
  tune(showsSeconds) {
    const [tapLeft, tapRight] = Reflect.get(TAPS, settings().tap);
    this.stage.tune({ ...settings(), tapLeft, tapRight }, showsSeconds);
  }

  /** Does something to the stage, then reports and sets the next alarm. @param {(stage: Stage) => void} act */
  run(act) {
    if (this.signal.aborted) return;
    act(this.stage);
    const events = this.stage.takeEvents();
    const wakeAt = this.stage.wakeAt();
    if (wakeAt !== this.#wakeAt) {
      clearTimeout(this.#timer);
      this.#wakeAt = wakeAt;
      if (wakeAt >= 0) this.#timer = setTimeout(this.#wake, Math.ceil(wakeAt - performance.now()));
    }
    this.onChange(events);
  }

  /** @param {HTMLElement} surface @param {(event: PointerEvent) => boolean} isGesture Asked as a finger lands. */
  followTouches(surface, isGesture) {
    const fingers = new Set();
    for (const [phase, type] of POINTER_PHASES.entries()) {
      const listener = (/** @type {PointerEvent} */ event) => {
        if (phase === 0 && event.button === 0 && isGesture(event)) {
          fingers.add(event.pointerId);
          // A mouse, unlike a finger, is not captured by itself.
          if (event.isTrusted) surface.setPointerCapture(event.pointerId);
        }
        if (!fingers.has(event.pointerId)) return;
        if (phase >= 2) fingers.delete(event.pointerId);
        // Firefox on Android gives an empty list.
        const merged = phase === 1 ? event.getCoalescedEvents?.() : undefined;
        this.run((stage) => {
          for (const { clientX, clientY, timeStamp } of merged?.length ? merged : [event]) {
            stage.pointer(phase, event.pointerId, clientX, clientY, timeStamp);
          }
        });
      };
      surface.addEventListener(type, /** @type {EventListener} */ (listener), { signal: this.signal });
    }
  }

  /** Tells the gestures how large the field is drawn. @param {HTMLCanvasElement} board @param {number} columns @param {DOMRect} room */
  measure(board, columns, room) {
    this.stage.measure(board.width / devicePixelRatio / columns, room.left + room.width / 2);
  }

  #wake = () => {
    // A timer can fire a moment early, and must then be set again for the same time.
    this.#wakeAt = -1;
    this.run((stage) => stage.advance(performance.now()));
  };

  /** A script may act thousands of times in a row, so the page catches up once. An ending is handled at once. */
  #answerScript() {
    if (this.signal.aborted) return;
    if (this.stage.wakeAt() < 0 || this.#wakeAt < 0) {
      // An undo can bring a game back, and its clock must then start from now.
      return this.run((stage) => this.#wakeAt < 0 && stage.wakeAt() >= 0 && stage.resume(performance.now()));
    }
    if (this.#scripted) return;
    this.#scripted = true;
    queueMicrotask(() => {
      this.#scripted = false;
      this.run(() => {});
    });
  }
}
