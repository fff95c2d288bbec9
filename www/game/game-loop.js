// Runs a game in real time: feeds it input, wakes it when it asks, and presents each change at once.

import { TUNING } from '#facts';
import { Finger, Session } from '#wasm';
import { settings, TAPS } from '../family/settings.js';

const FINGERS = {
  pointerdown: Finger.Down,
  pointermove: Finger.Move,
  pointerup: Finger.Up,
  pointercancel: Finger.Cancel,
};

/**
 * True if any of these events is in the report.
 * @param {GameReport} report
 * @param {GameEvent[]} events
 */
export const happened = (report, ...events) => report.events.some((event) => events.includes(event));

export class GameLoop {
  #session;
  #renderer;
  #onReport;
  #signal;
  #timer = 0;
  #frame = 0;
  /** @type {number | undefined} */
  #wakeAt;
  #awaitsScript = false;

  /**
   * The game starts paused.
   * @param {import('#wasm').Game} game
   * @param {import('#wasm').Renderer} renderer
   * @param {(report: GameReport) => void} onReport
   * @param {AbortSignal} signal
   */
  constructor(game, renderer, onReport, signal) {
    this.#session = new Session(game, (/** @type {boolean} */ urgent) => this.#answerScript(urgent));
    this.#renderer = renderer;
    this.#onReport = onReport;
    this.#signal = signal;
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.#session.release();
      // Callers that are still on the stack may yet use it.
      queueMicrotask(() => this.#session.free());
    });
  }

  /**
   * Takes up the player's settings.
   * @param {boolean} showsSeconds
   */
  tune(showsSeconds) {
    const [tapLeft, tapRight] = TAPS[settings().tap];
    this.#session.tune({ ...TUNING, ...settings(), tapLeft, tapRight }, showsSeconds);
  }

  /**
   * Tells the gestures how large the field is drawn, in CSS pixels.
   * @param {number} cell
   * @param {number} middle
   */
  measure(cell, middle) {
    this.#session.measure(cell, middle);
  }

  /**
   * The one pass from input to pixels: changes the session, paints, sets the next alarm and reports.
   * @param {(session: Session, now: number) => void} [change]
   */
  run(change) {
    if (this.#signal.aborted) return;
    const now = performance.now();
    change?.(this.#session, now);
    const report = this.#session.present(this.#renderer, now);
    if (report.wakeAt !== this.#wakeAt) {
      clearTimeout(this.#timer);
      this.#wakeAt = report.wakeAt;
      if (report.wakeAt !== undefined)
        this.#timer = setTimeout(this.#wake, Math.ceil(report.wakeAt - performance.now()));
    }
    if (report.wantsFrame) this.#frame ||= requestAnimationFrame(this.#showFrame);
    this.#onReport(report);
  }

  /**
   * @param {HTMLElement} surface
   * @param {object} [filters]
   * @param {() => boolean} [filters.isOpen] While false, a finger that lands waits, and is taken up when it next moves.
   * @param {(event: PointerEvent) => boolean} [filters.isGesture] Asked as a finger lands.
   * @param {() => boolean} [filters.isTurned] Its player sees the screen upside down.
   */
  followTouches(surface, { isOpen = () => true, isGesture = () => true, isTurned = () => false } = {}) {
    const [fingers, waiting] = [new Set(), new Set()];
    for (const [type, kind] of Object.entries(FINGERS)) {
      const listener = (/** @type {PointerEvent} */ event) => {
        const wasWaiting = waiting.delete(event.pointerId) && kind === Finger.Move;
        const lands = (kind === Finger.Down && event.button === 0) || (wasWaiting && event.buttons > 0);
        const finger = lands ? Finger.Down : kind;
        if (lands && !isOpen()) {
          waiting.add(event.pointerId);
        } else if (lands && (wasWaiting || isGesture(event))) {
          fingers.add(event.pointerId);
          // A mouse, unlike a finger, is not captured by itself.
          if (event.isTrusted) surface.setPointerCapture(event.pointerId);
        }
        if (!fingers.has(event.pointerId)) return;
        if (finger === Finger.Up || finger === Finger.Cancel) fingers.delete(event.pointerId);
        // Firefox on Android gives an empty list.
        const merged = finger === Finger.Move ? event.getCoalescedEvents?.() : undefined;
        const way = isTurned() ? -1 : 1;
        this.run((session) => {
          for (const { clientX, clientY, timeStamp } of merged?.length ? merged : [event]) {
            session.pointer(finger, event.pointerId, way * clientX, way * clientY, timeStamp);
          }
        });
      };
      surface.addEventListener(type, /** @type {EventListener} */ (listener), { signal: this.#signal });
    }
  }

  #showFrame = () => {
    this.#frame = 0;
    this.run();
  };

  #wake = () => {
    // A timer can fire a moment early, and must then be set again for the same time.
    this.#wakeAt = undefined;
    this.run((session, now) => session.advance(now));
  };

  /**
   * A script may act thousands of times in a row, so the page answers once, afterwards.
   * @param {boolean} urgent The game has ended or been revived, which is answered at once.
   */
  #answerScript(urgent) {
    if (urgent) return this.run();
    if (this.#awaitsScript) return;
    this.#awaitsScript = true;
    queueMicrotask(() => {
      this.#awaitsScript = false;
      this.run();
    });
  }
}
