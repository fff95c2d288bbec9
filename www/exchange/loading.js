import { load } from '#exchange';
import { ledger } from '../family/ledger.js';
import { loaderOf } from '../platform/wasm.js';
import { takeWaitingStars } from './waiting.js';

const loadWasm = loaderOf(BUILD_EXCHANGE_WASM, load);

/** Must finish before links, backups or the cup are used. */
export async function loadExchange() {
  await loadWasm();
  takeWaitingStars(ledger);
}
