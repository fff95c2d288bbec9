// A page's clock that runs in real time, and can also jump ahead or stand still. Playwright's own would give each touch
// the time at which it is read, which changes a gesture's speed.

/** An init script. It adds `testClock` to the page. */
export function installClock() {
  const { setTimeout: realSetTimeout, clearTimeout: realClearTimeout, requestAnimationFrame: realFrame } = window;
  const realNow = performance.now.bind(performance);
  const timeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  const startTime = Object.getOwnPropertyDescriptor(Animation.prototype, 'startTime');
  const timers = new Map();
  let skipped = 0;
  let heldAt = Infinity;
  const onPage = (realTime) => Math.min(realTime, heldAt) + skipped;
  const now = () => onPage(realNow());
  /** Playwright polls with the page's timers, so those up to this length fire even while the clock is held. */
  const POLLING_MS = 100;

  performance.now = now;
  window.requestAnimationFrame = (call) => realFrame((time) => call(onPage(time)));
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return onPage(timeStamp.get.call(this));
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
      if (heldAt < Infinity && timers.get(id).dueAt - now() > POLLING_MS) return;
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
    /** Time then passes only by jumps, so that no stall of the machine comes between two steps of a test. */
    hold() {
      heldAt = Math.min(heldAt, realNow());
    },
    release() {
      const stoodFor = Math.max(0, realNow() - heldAt);
      heldAt = Infinity;
      jump(-stoodFor);
    },
    async skip(time) {
      const end = now() + time;
      while (now() < end) await step(end - now());
    },
  };
}
