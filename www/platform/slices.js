const SLICE_MS = 12;

/** Unlike a timeout, a message is not delayed when the calls nest. */
export const yieldToPage = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/**
 * Does long work without freezing the page.
 * @param {() => number} step Does a little, and returns the share done: 1 at the end.
 * @param {{signal: AbortSignal, onProgress?: (share: number) => void}} watcher
 * @returns {Promise<boolean>} False if it was abandoned.
 */
export async function inSlices(step, { signal, onProgress }) {
  while (!signal.aborted) {
    const end = performance.now() + SLICE_MS;
    let share = step();
    while (share < 1 && performance.now() < end) share = step();
    if (share >= 1) return true;
    onProgress?.(share);
    await yieldToPage();
  }
  return false;
}
