/**
 * A lifetime that can be ended early, and otherwise ends with a longer one.
 * @param {AbortSignal} whole
 */
export function partOf(whole) {
  const part = new AbortController();
  whole.addEventListener('abort', () => part.abort(), { signal: part.signal });
  if (whole.aborted) part.abort();
  return part;
}

/**
 * @param {number} time
 * @param {AbortSignal} signal Calls it off.
 * @param {() => void} act
 */
export function after(time, signal, act) {
  setTimeout(() => {
    if (!signal.aborted) act();
  }, time);
}

/**
 * Resolves after this many milliseconds, or as soon as the signal is aborted.
 * @param {number} time
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(time, signal) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : time);
    signal.addEventListener('abort', end);
  });
}
