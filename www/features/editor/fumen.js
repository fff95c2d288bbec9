// Positions as fumen, the text in which players of these games swap them.

import { decode } from 'tetris-fumen/lib/decoder.js';
import { encode } from 'tetris-fumen/lib/encoder.js';
import { Field } from 'tetris-fumen/lib/field.js';
import { undoHtml, undoPercent, undoQuotedPrintable } from '../../exchange/mail.js';

/** @typedef {'long' | 'absent' | 'damaged'} Fault */
/** @typedef {import('tetris-fumen/lib/decoder.js').Page} Page */

/** In characters. The decoder makes a whole field for every three. */
export const MAX_FUMEN = 100_000;
/** The characters that may be decoded in looking for where a fumen ends. */
const MOST_WORK = 2 * MAX_FUMEN;

/** @param {{board: string[], queue: string}} position Fumen has no presents, so they become snow. */
export function writeFumen({ board, queue }) {
  const field = Field.create(board.join('').replaceAll('.', '_').replaceAll('*', 'X'));
  return `v115@${encode([{ field, comment: queue && `#Q=[](${queue[0]})${queue.slice(1)}` }])}`;
}

/**
 * The pieces that the pages place, up to a page that draws another board.
 * @param {Page[]} pages
 */
function placedPieces(pages) {
  let pieces = '';
  for (const [index, { operation, flags, refs }] of pages.entries()) {
    if (index > 0 && refs.field === undefined) break;
    const next = pages[index + 1];
    const isStillMoving = !flags.lock && next?.refs.field !== undefined && next.operation?.type === operation?.type;
    if (operation && !isStillMoving) pieces += operation.type;
  }
  return pieces;
}

/** @param {string} fumen */
function firstPosition(fumen) {
  const pages = decode(fumen);
  const { field, comment } = pages[0];
  const board = field.str({ garbage: false }).replaceAll('_', '.').match(/.+/g) ?? [];
  const quiz = /^#Q=\[([IOTJLSZ]?)\]\(([IOTJLSZ]?)\)([IOTJLSZ]*)/.exec(comment.replace(/\s/g, '').toUpperCase());
  // A held piece that comes second leaves the player the same choices.
  if (quiz) return { board, queue: quiz[2] + quiz[1] + quiz[3] };
  const queue = placedPieces(pages);
  return queue ? { board, queue } : { board };
}

/**
 * A space may be a wrapped line or the fumen's end. A line can end just where a page does, so the longest reading goes
 * first. The shortest is tried however many words follow it.
 * @param {string} text
 */
function* readingsOf(text) {
  const parts = text.trim().split(/[\s>]+/);
  let work = 0;
  while (parts.length > 1 && work < MOST_WORK) {
    const reading = parts.join('');
    yield reading;
    work += reading.length;
    parts.pop();
  }
  yield parts[0];
}

/**
 * The position that the first fumen in a text begins from, or why there is none.
 * @param {string} text
 * @returns {{board: string[], queue?: string} | Fault}
 */
export function readFumen(text) {
  if (text.length > MAX_FUMEN) return 'long';
  const plain = undoPercent(undoHtml(undoQuotedPrintable(text)).normalize('NFKC')).replace(/\p{Cf}/gu, '');
  const found = [...plain.matchAll(/[vmd](11[05]@)((?:(?![vmd]11[05]@)[a-z\d+/?\s>])*)(\.\.\.)?/gi)];
  let work = 0;
  for (const [index, [, version, rest, ellipsis]] of found.entries()) {
    // A link's label may be a shortened copy of it.
    if (ellipsis && found[index + 1]?.[2].startsWith(rest)) continue;
    for (const reading of readingsOf(rest)) {
      try {
        return firstPosition(`v${version}${reading}`);
      } catch {
        work += reading.length;
      }
    }
    if (work > MOST_WORK) break;
  }
  return found.length ? 'damaged' : 'absent';
}
