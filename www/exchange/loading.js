import { ledger } from '../family/ledger.js';
import { loadSecondWasm } from '../platform/wasm.js';
import { takeWaitingStars } from './waiting.js';

/** Must finish before links, backups or the cup are used. */
export async function loadExchange() {
  await loadSecondWasm();
  takeWaitingStars(ledger);
}
