// The board that is painted, and its brushes.

import { t } from '../../platform/language.js';
import { button, fill, h, isShortcut } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { KINDS, MOST_ROWS, WIDTH } from './draft.js';

const [FEWEST_ROWS, MORE_ROWS] = [8, 4];
/** A click this soon after a finger lifts is that finger's. Any other is from a key or a screen reader. */
const CLICK_DELAY_MS = 400;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} letter */
function paintName(letter) {
  if (letter === '.') return t('editor.blank');
  if (letter === 'X') return t('editor.snow');
  if (letter === '*') return t('editor.present');
  return t('editor.colour', { kind: letter });
}

/** @param {(board: string[], goesOn: boolean) => void} painted `goesOn` if it is more of the same stroke. */
export function makeEasel(painted) {
  const grid = h('div', { class: 'easel', role: 'group', 'aria-label': t('editor.board') });
  /** Top row first. @type {string[]} */
  let letters = [];
  let rows = FEWEST_ROWS;
  let brush = 'X';
  /** @type {{x: number, y: number, letter: string} | undefined} */
  let stroke;
  let liftedAt = -Infinity;

  const cells = () => /** @type {HTMLElement[]} */ ([...grid.children]);
  const board = () =>
    letters
      .join('')
      .replace(/^(\.{10})*/, '')
      .match(/.{10}/g) ?? [];
  const letterFor = (/** @type {number} */ index) => (letters[index] === brush ? '.' : brush);

  /** @param {string[]} shown */
  function show(shown) {
    rows = Math.max(rows, shown.length);
    letters = [...shown.join('').padStart(rows * WIDTH, '.')];
    if (cells().length !== letters.length) {
      fill(grid, letters.map(makeCell));
      grid.style.setProperty('--rows', String(rows));
    }
    taller.disabled = rows === MOST_ROWS;
    for (const [index, cell] of cells().entries()) {
      if (cell.dataset.paint === letters[index]) continue;
      cell.dataset.paint = cell.className = letters[index];
      const place = { x: (index % WIDTH) + 1, y: rows - Math.floor(index / WIDTH) };
      cell.setAttribute('aria-label', t('editor.cell', { ...place, what: paintName(letters[index]) }));
    }
  }

  /** @type {(letter: string, index: number) => HTMLElement} */
  function makeCell(_, index) {
    /** @param {MouseEvent} event */
    function press({ timeStamp }) {
      if (stroke || timeStamp - liftedAt < CLICK_DELAY_MS) return;
      letters[index] = letterFor(index);
      painted(board(), false);
    }
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      liftedAt = -Infinity;
      if (!ARROWS[event.key] || isShortcut(event)) return;
      event.preventDefault();
      const [x, y] = ARROWS[event.key];
      if (Math.floor(((index % WIDTH) + x) / WIDTH) === 0) cells()[index + x + y * WIDTH]?.focus();
    }
    // The board is one stop for Tab.
    const onfocus = () => {
      for (const [other, cell] of cells().entries()) cell.tabIndex = other === index ? 0 : -1;
    };
    return button('', press, { tabindex: index === (rows - 1) * WIDTH ? 0 : -1, onkeydown, onfocus });
  }

  /**
   * Paints every cell on the way, since a quick thumb skips some.
   * @param {PointerEvent} event
   */
  function follow({ type, isPrimary, button: pressed, pointerId, clientX, clientY }) {
    if (!isPrimary || pressed > 0) return;
    const { left, top, width } = grid.getBoundingClientRect();
    /** @type {(pixels: number, count: number) => number} */
    const cellAt = (pixels, count) => Math.max(0, Math.min(count - 1, Math.floor((pixels * WIDTH) / width)));
    const [x, y] = [cellAt(clientX - left, WIDTH), cellAt(clientY - top, rows)];
    const begins = type === 'pointerdown';
    if (begins) {
      grid.setPointerCapture(pointerId);
      stroke = { x, y, letter: letterFor(y * WIDTH + x) };
    }
    if (!stroke) return;
    const steps = Math.max(Math.abs(stroke.x - x), Math.abs(stroke.y - y), Number(begins));
    for (let step = 0; step < steps; step++) {
      const back = (/** @type {number} */ distance) => Math.round((distance * step) / steps);
      letters[(y + back(stroke.y - y)) * WIDTH + x + back(stroke.x - x)] = stroke.letter;
    }
    Object.assign(stroke, { x, y });
    if (steps) painted(board(), !begins);
  }
  // Otherwise a brisk stroke starts a fling in Chromium, which swallows the next tap.
  grid.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  grid.onpointerdown = grid.onpointermove = follow;
  grid.onpointerup = grid.onpointercancel = ({ isPrimary, timeStamp }) => {
    if (isPrimary) stroke = undefined;
    liftedAt = timeStamp;
  };

  const brushes = [...`X*${KINDS}`].map((letter) => {
    const choose = () => {
      brush = letter;
      for (const other of brushes) other.setAttribute('aria-pressed', String(other === own));
    };
    /** @type {HTMLElement} */
    const own = button(h('i', { class: letter, 'data-paint': letter }), choose, {
      'aria-label': paintName(letter),
      'aria-pressed': String(letter === brush),
    });
    return own;
  });
  const grow = () => {
    rows = Math.min(MOST_ROWS, rows + MORE_ROWS);
    show(board());
  };
  const taller = button(icon('up'), grow, { 'aria-label': t('editor.taller') });
  return { show, parts: [grid, h('div', { class: 'brushes' }, brushes, taller)] };
}
