import { svg } from '../../ui/dom.js';

/** The cells of each piece, numbered along two rows of four. @type {Record<string, string>} */
const SHAPES = { I: '0123', O: '0145', T: '1456', J: '0456', L: '2456', S: '1245', Z: '0156' };

/**
 * Centred in a box two cells high.
 * @param {string} kind
 * @param {number} [columns] The box's width, if not the piece's.
 */
export function piecePicture(kind, columns) {
  const cells = [...SHAPES[kind]].map(Number);
  const [width, height] = [Math.max(...cells.map((cell) => cell % 4)) + 1, kind === 'I' ? 1 : 2];
  const box = columns ?? width;
  return svg(
    'svg',
    { class: kind, viewBox: `${(width - box) / 2} ${height / 2 - 1} ${box} 2`, 'aria-hidden': 'true' },
    cells.map((cell) => svg('rect', { x: cell % 4, y: cell >> 2, width: 0.92, height: 0.92, rx: 0.2 })),
  );
}
