/**
 * Makes a function that loads a wasm module once, and tries afresh after a failure.
 * @param {string} file
 * @param {(module: Promise<WebAssembly.Module>) => Promise<void>} load
 */
export function loaderOf(file, load) {
  /** @type {Promise<void> | undefined} */
  let loading;
  async function attempt() {
    try {
      await load(WebAssembly.compile(await (await fetch(file)).arrayBuffer()));
    } catch (error) {
      loading = undefined;
      throw error;
    }
  }
  return () => {
    loading ??= attempt();
    return loading;
  };
}
