// A page's clock that runs in real time, and can also jump ahead. Playwright's own would give each touch the time at
// which it is read, which changes a gesture's speed.

/** An init script. It adds `testClock` to the page. */
export function installClock() {
  const { setTimeout: realSetTimeout, clearTimeout: realClearTimeout, requestAnimationFrame: realFrame } = window;
  const realNow = performance.now.bind(performance);
  const timeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  const startTime = Object.getOwnPropertyDescriptor(Animation.prototype, 'startTime');
  const timers = new Map();
  let skipped = 0;
  const now = () => realNow() + skipped;

  performance.now = now;
  window.requestAnimationFrame = (call) => realFrame((time) => call(time + skipped));
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return timeStamp.get.call(this) + skipped;
    },
  });
  // Animations stay on the browser's own time.
  Object.defineProperty(Animation.prototype, 'startTime', {
    set(time) {
      startTime.set.call(this, time - skipped);
    },
  });

  window.setTimeout = (call, delay, ...args) => {
    const fire = () => {
      timers.delete(id);
      call(...args);
    };
    const id = realSetTimeout(fire, delay);
    timers.set(id, { fire, dueAt: now() + (delay ?? 0), handle: id });
    return id;
  };
  window.clearTimeout = (id) => {
    realClearTimeout(timers.get(id)?.handle ?? id);
    timers.delete(id);
  };

  /** Every timer that comes due on the way fires late, as after a stall. */
  function jump(time) {
    skipped += time;
    for (const timer of timers.values()) {
      realClearTimeout(timer.handle);
      timer.handle = realSetTimeout(timer.fire, Math.ceil(timer.dueAt - now()));
    }
  }

  /** Jumps as far as the next timer, but by no more than `most` milliseconds. */
  function step(most) {
    const waits = [...timers.values()].map(({ dueAt }) => dueAt - now());
    jump(Math.max(0, Math.min(most, ...waits)));
    return new Promise((resolve) => realSetTimeout(resolve, 1));
  }

  window.testClock = {
    jump,
    step,
    async skip(time) {
      const end = now() + time;
      while (now() < end) await step(end - now());
    },
  };
}
