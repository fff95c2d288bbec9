// Positions as fumen, the text in which players of these games swap them.

import { decode } from 'tetris-fumen/lib/decoder.js';
import { encode } from 'tetris-fumen/lib/encoder.js';
import { Field } from 'tetris-fumen/lib/field.js';
import { undoHtml, undoPercent, undoQuotedPrintable } from '../../exchange/mail.js';

/** @typedef {'long' | 'absent' | 'damaged'} Fault */

/** In characters. The decoder makes a whole field for every three. */
export const MAX_FUMEN = 10_000;

/** @param {{board: string[], queue: string}} position Fumen has no presents, so they become snow. */
export function writeFumen({ board, queue }) {
  const field = Field.create(board.join('').replaceAll('.', '_').replaceAll('*', 'X'));
  return `v115@${encode([{ field, comment: queue && `#Q=[](${queue[0]})${queue.slice(1)}` }])}`;
}

/** @param {string} fumen */
function firstPosition(fumen) {
  const [{ field, comment }] = decode(fumen);
  const board = field.str({ garbage: false }).replaceAll('_', '.').match(/.+/g) ?? [];
  const quiz = /^#Q=\[([IOTJLSZ]?)\]\(([IOTJLSZ]?)\)([IOTJLSZ]*)/.exec(comment.replace(/\s/g, '').toUpperCase());
  // A held piece that comes second leaves the player the same choices.
  return { board, ...(quiz && { queue: quiz[2] + quiz[1] + quiz[3] }) };
}

/**
 * The first page of the first fumen in a text, or why there is none.
 * @param {string} text
 * @returns {{board: string[], queue?: string} | Fault}
 */
export function readFumen(text) {
  if (text.length > MAX_FUMEN) return 'long';
  const plain = undoPercent(undoHtml(undoQuotedPrintable(text)).normalize('NFKC')).replace(/\p{Cf}/gu, '');
  const found = [...plain.matchAll(/[vmd](11[05]@)((?:(?![vmd]11[05]@)[a-z\d+/?\s>])*)/gi)];
  let work = 0;
  // A link's label may be a shortened copy of it, and a space may be a wrapped line or the fumen's end.
  for (const [, version, rest] of found) {
    let fumen = `v${version}`;
    for (const part of rest.split(/[\s>]+/)) {
      fumen += part;
      work += fumen.length;
      if (work > 2 * MAX_FUMEN) return 'damaged';
      try {
        return firstPosition(fumen);
      } catch {}
    }
  }
  return found.length ? 'damaged' : 'absent';
}
