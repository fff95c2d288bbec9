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
