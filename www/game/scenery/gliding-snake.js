// The canvas has the snake's body, cell by cell. Its head and the tip of its tail are elements that slide between cells.

import { TICKS_PER_SECOND } from '#facts';
import { h } from '../../ui/dom.js';
import { happened } from '../game-loop.js';
import { move } from './overlay.js';

/** Clockwise from pointing right. @param {Cell} way */
const angleOf = ([x, y]) => (Math.atan2(-y, x) * 180) / Math.PI;

/** @type {(from: Cell, to: Cell) => Cell} */
const wayBetween = (from, to) => [to[0] - from[0], to[1] - from[1]];

/** @param {Cell} way */
const lengthOf = ([x, y]) => Math.abs(x) + Math.abs(y);

/**
 * A turn by the shorter way, in degrees.
 * @param {Cell} from
 * @param {Cell} to
 */
const turnBetween = (from, to) => ((angleOf(to) - angleOf(from) + 540) % 360) - 180;

/**
 * @param {import('./overlay.js').Overlay} overlay
 * @returns {(report: GameReport, moves: boolean) => void}
 */
export function glideSnake(overlay) {
  const [face, tip] = [h('i', { class: 'face' }, h('b'), h('b')), h('i')];
  const [head, tail] = [h('div', { class: 'snake-head' }, face), h('div', { class: 'snake-tail' }, tip)];
  overlay.front.append(head);
  overlay.behind.append(tail);
  /** @type {GameReport['snake']} */
  let before;

  /**
   * @param {HTMLElement} end
   * @param {Cell} cell
   * @param {Cell} way
   */
  function point(end, [x, y], way) {
    end.style.transform = `translate(${x * 100}%,${-y * 100}%) rotate(${angleOf(way)}deg)`;
  }

  /**
   * The head reaches the middle of its cell as the next step is due, which is when a turn made by then takes effect.
   * @param {NonNullable<typeof before>} from
   * @param {NonNullable<typeof before>} to
   * @param {boolean} eats
   */
  function step(from, to, eats) {
    // Each rests for its second half. The next step replaces it before then, which spares the frame of its ending.
    const duration = (2 * to.ticksToStep * 1000) / TICKS_PER_SECOND;
    const turn = turnBetween(to.heading, from.heading);
    const middle = `translateX(-50%) rotate(0deg) scale(${eats ? 1.3 : 1})`;
    move(
      face,
      { transform: [`translateX(-100%) rotate(${turn}deg) scale(1)`, middle, 'none', 'none', 'none'] },
      duration,
    );
    const way = wayBetween(to.tail, from.tail);
    tail.classList.toggle('trailing', lengthOf(way) === 1);
    if (lengthOf(way) !== 1) return;
    point(tail, to.tail, way);
    // The tip is 1.4 cells long.
    move(tip, { transform: [`translateX(${100 / 1.4}%)`, 'none', 'none'] }, duration);
  }

  /** @param {NonNullable<typeof before>} snake */
  function bump({ head: [x, y], heading: [dx, dy] }) {
    face.classList.add('dazed');
    move(face, { transform: ['none', 'translateX(28%) scale(.7,1.25)', 'translateX(-14%)', 'none'] }, 360);
    overlay.knock([6 * dx, -6 * dy], 380);
    overlay.burst([x + dx / 2, y + dy / 2, 1, 1], { count: 7, reach: 3, colours: 'OW' });
  }

  for (const end of [head, tail]) overlay.place(end, [0, 0, 1, 1]);
  return (report, moves) => {
    const { snake } = report;
    const from = before;
    before = moves ? snake : undefined;
    head.hidden = !before;
    tail.hidden = !before;
    if (!snake || !moves) return;
    point(head, snake.head, snake.heading);
    const way = from && wayBetween(from.head, snake.head);
    if (way && lengthOf(way) > 0 && report.phase !== 'over') step(from, snake, happened(report, 'apple'));
    if (happened(report, 'over') && report.figures.lost) bump(snake);
  };
}
