// The puzzle that is being made: what is wrong with it, the game that it makes, and where it is kept.

import { Game } from '#wasm';

/**
 * @typedef {object} Draft
 * @property {string[]} board As in a game's options, with no empty rows on top.
 * @property {string} queue
 * @property {string} aim One of `AIMS`.
 * @property {number} count Of lines or spins.
 * @property {boolean} [isProven] Its maker or the solver has solved it.
 */

export const [WIDTH, MOST_ROWS, MOST_PIECES, MOST_COUNT] = [10, 20, 50, 20];
export const KINDS = 'IOTJLSZ';
export const AIMS = /** @type {const} */ (['none', 'empty', 'lines', 'spins', 'presents']);

/** @type {Draft} */
export const BLANK = { board: [], queue: '', aim: 'none', count: 1 };

const KEY = 'snowstack-draft';
const VERSION = 1;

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

/** @returns {Draft} */
function stored() {
  try {
    const [version, board, queue, aim, count, isProven] = JSON.parse(localStorage.getItem(KEY) ?? '');
    const draft = { board, queue, aim, count, isProven };
    // The engine throws on rows and pieces that it does not know.
    askGame({ ...draft, aim: 'none' }, Boolean);
    const isSound = board.length <= MOST_ROWS && queue.length <= MOST_PIECES && AIMS.includes(aim);
    if (version === VERSION && isSound && Number.isInteger(count) && count > 0 && count <= MOST_COUNT) return draft;
  } catch {}
  return BLANK;
}

/** Set while storage refuses it. @type {Draft | undefined} */
let unsaved;

export const loadDraft = () => unsaved ?? stored();

/** @param {Draft} draft */
export function saveDraft(draft) {
  const { board, queue, aim, count, isProven = false } = draft;
  try {
    localStorage.setItem(KEY, JSON.stringify([VERSION, board, queue, aim, count, isProven]));
    unsaved = undefined;
  } catch {
    unsaved = draft;
  }
}
