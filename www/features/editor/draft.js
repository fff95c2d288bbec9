// The puzzle that is being made: what is wrong with it, the game that it makes, and where it is kept.

import { Game } from '#wasm';
import { storeDraft, storedDraft } from '../../family/device.js';

/** @typedef {import('#wasm').Draft} Draft */

export const [WIDTH, MOST_ROWS, MOST_PIECES, MOST_COUNT] = [10, 20, 50, 20];
export const KINDS = 'IOTJLSZ';
export const AIMS = /** @type {const} */ (['none', 'empty', 'lines', 'spins', 'presents']);

/** @type {Draft} */
export const BLANK = { board: [], queue: '', aim: 'none', count: 1, isProven: false };

/** @param {Draft} draft */
export const isCounted = ({ aim }) => aim === 'lines' || aim === 'spins';

/** @param {string} row */
export const isFull = (row) => /^[X*IOTJLSZ]{10}$/.test(row);

/**
 * The board as play finds it. Full rows are gone, and count toward no goal.
 * @param {string[]} board
 */
function withoutFullRows(board) {
  const rows = board.filter((row) => !isFull(row));
  while (rows[0] === '.'.repeat(WIDTH)) rows.shift();
  return rows;
}

/**
 * A puzzle's seed is fixed, so that one position always makes one link.
 * @param {Draft} draft
 */
export function gameOf(draft) {
  const { queue, aim, count } = draft;
  const board = withoutFullRows(draft.board);
  if (aim === 'none') return new Game({ mode: 'calm', seed: 0, board, queue });
  return new Game({ mode: 'puzzle', seed: 0, board, queue, goal: { [aim]: isCounted(draft) ? count : true } });
}

/**
 * @template Answer
 * @param {Draft} draft
 * @param {(game: Game) => Answer} ask
 */
export function askGame(draft, ask) {
  const game = gameOf(draft);
  const answer = ask(game);
  game.free();
  return answer;
}

/** @param {Draft} draft */
export const startOf = (draft) => askGame(draft, (game) => game.replay());

/**
 * Why it cannot be played, if it cannot. Pieces enter above the rows that are allowed, so the first always has room.
 * @param {Draft} draft
 */
export function flawOf({ board, queue, aim }) {
  if (board.length > MOST_ROWS) return 'tall';
  if (aim !== 'none' && !queue) return 'pieces';
  return aim === 'presents' && !withoutFullRows(board).join().includes('*') ? 'presents' : undefined;
}

/** @param {Draft} draft */
function isSound(draft) {
  const { board, queue, count } = draft;
  if (board.length > MOST_ROWS || queue.length > MOST_PIECES || count < 1 || count > MOST_COUNT) return false;
  try {
    // The engine throws on rows and pieces that it does not know. A full row is a flaw that the editor points out.
    return askGame({ ...draft, board: board.filter((row) => row.includes('.')), aim: 'none' }, Boolean);
  } catch {
    return false;
  }
}

/** A backup may bring one that no editor made. */
export function loadDraft() {
  const draft = storedDraft();
  return draft && isSound(draft) ? draft : BLANK;
}

export const saveDraft = storeDraft;

/**
 * @param {Draft} one
 * @param {Draft} other
 */
export function isSameDraft(one, other) {
  /** @param {Draft} draft */
  const textOf = ({ board, queue, aim, count, isProven }) => JSON.stringify([board, queue, aim, count, isProven]);
  return textOf(one) === textOf(other);
}
