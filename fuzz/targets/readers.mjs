// Any input is refused with a cause, or gives rows that can be merged, previewed and stored again.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { initSync } from '../../target/bindings/snowstack.js';
import { seal } from '../../tests/unit/envelope.js';
import { readBackup, writeBackup } from '../../www/exchange/backup.js';
import { dataChecksum } from '../../www/exchange/backup-text.js';
import { boardLinks } from '../../www/exchange/board.js';
import { merge, preview } from '../../www/exchange/importing.js';
import { prove } from '../../www/exchange/proof.js';
import { readText } from '../../www/exchange/reading.js';
import { causeOf } from '../../www/exchange/transfer.js';
import { Ledger } from '../../www/family/ledger.js';

initSync({ module: readFileSync('../target/bindings/snowstack_bg.wasm') });
const watcher = { signal: new AbortController().signal };

/** @param {string} text */
async function take(text) {
  const transfer = await (async () => prove(readText(text).transfer, watcher))().catch((error) => void causeOf(error));
  if (!transfer) return;
  const ledger = new Ledger();
  preview(ledger, transfer);
  merge(ledger, transfer);
  for (const link of boardLinks(ledger, 20_261_225, '')) readText(link);
  const again = readBackup(writeBackup(ledger, new Map(), 0).text);
  assert.equal(again.results.length, ledger.results.rows.size);
  assert.equal(again.players.length, ledger.players.rows.size);
}

/** The bytes as a file, and sealed so that they get past the checksum. @param {Uint8Array} bytes */
export async function link(bytes) {
  await take(new TextDecoder().decode(bytes));
  await take(`#import=${seal(1, bytes)}.end`);
  await take(`#import=${seal(1, [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0])}.end.xtra.${seal(1, bytes)}.end`);
}

/** The bytes as a file, and with their checksum put right. @param {Uint8Array} bytes */
export async function backup(bytes) {
  const text = new TextDecoder().decode(bytes);
  await take(text);
  let mended;
  try {
    const file = JSON.parse(text);
    mended = JSON.stringify({ ...file, checksum: dataChecksum(file.data) });
  } catch {
    return;
  }
  await take(mended);
}
