import { partOf, pause } from '../platform/lifetime.js';

/** Lets a loop sleep until there is work. A ring while it is awake cuts its next sleep short. */
export class Alarm {
  #hasRung = false;
  /** @type {AbortController | undefined} */
  #sleep;

  ring() {
    this.#hasRung = true;
    this.#sleep?.abort();
  }

  /**
   * @param {number} time At most, in milliseconds.
   * @param {AbortSignal} signal
   */
  async wait(time, signal) {
    if (!this.#hasRung) {
      const sleep = partOf(signal);
      this.#sleep = sleep;
      await pause(time, sleep.signal);
      sleep.abort();
    }
    this.#hasRung = false;
  }
}
