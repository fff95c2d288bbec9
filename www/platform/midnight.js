import { today } from '#wasm';

/**
 * Calls back when the date changes, or is found to have changed while the phone slept.
 * @param {() => void} onNewDay
 * @param {AbortSignal} signal
 */
export function watchDate(onNewDay, signal) {
  let [day, timer] = [today(), 0];
  function check() {
    clearTimeout(timer);
    timer = setTimeout(check, new Date().setHours(24, 0, 1, 0) - Date.now());
    if (day === today()) return;
    day = today();
    onNewDay();
  }
  check();
  document.addEventListener('visibilitychange', check, { signal });
  addEventListener('focus', check, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}
