// The wasm comes in two parts. The second, which only packs need, is joined to the first.

import { load, loadSecond } from '#wasm';

/** @type {Promise<void>} */
let first;
/** @type {Promise<void> | undefined} */
let second;

/** @param {Promise<WebAssembly.Module>} module */
export function startWasm(module) {
  first = load(module);
  return first;
}

async function fetchSecond() {
  try {
    const bytes = await (await fetch(BUILD_SECOND_WASM)).arrayBuffer();
    await first;
    await loadSecond(WebAssembly.compile(bytes));
  } catch (error) {
    second = undefined;
    throw error;
  }
}

/** Loads it once, and tries afresh after a failure. */
export function loadSecondWasm() {
  second ??= fetchSecond();
  return second;
}
