// Brief effects, as CSS animations over the field. They never touch the game or its canvas.

import { t } from '../platform/language.js';
import { isStill } from '../ui/appearance.js';
import { h } from '../ui/dom.js';
import { happened } from './game-loop.js';

/** Nothing on the screen may flash more than three times a second, whatever its kind or field. */
const FLASH_GAP_MS = 340;
let flashedAt = -FLASH_GAP_MS;

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement} element
 */
function playOnce(parent, element) {
  element.addEventListener('animationend', ({ target }) => {
    if (target === element) element.remove();
  });
  parent.append(element);
}

/** @param {GameReport} report */
function callOuts(report) {
  const { lock, figures } = report;
  const words = [];
  if (lock) {
    if (lock.spin !== 'none') words.push(t(`feat.${lock.spin}`));
    if (lock.lines >= 4) words.push(t(lock.lines === 4 ? 'feat.four' : 'feat.five'));
    if (lock.backToBack) words.push(t('feat.backToBack'));
    if (lock.combo > 0) words.push(t('feat.combo', { n: lock.combo }));
    if (lock.lines > 0 && !figures.stackHeight) words.push(t('feat.empty'));
  }
  if (happened(report, 'levelUp')) words.push(t('feat.level', { n: figures.level }));
  return words;
}

export class Effects {
  #layer;
  #mode;

  /** @param {import('./game-view.js').GameView} view */
  constructor({ effects, mode }) {
    this.#layer = effects;
    this.#mode = mode;
  }

  /**
   * @param {GameReport} report
   * @param {string[]} cheers Called out before the report's own feats.
   */
  show(report, cheers) {
    if (isStill()) return;
    const words = [...cheers, ...callOuts(report)].map((word) => h('p', {}, word));
    if (words.length) {
      this.#layer.querySelector('.call-out')?.remove();
      playOnce(this.#layer, h('div', { class: 'call-out' }, words));
    }
    if (!happened(report, 'clear', 'hardDrop', 'apple') || performance.now() - flashedAt < FLASH_GAP_MS) return;
    flashedAt = performance.now();
    const { lock, eaten } = report;
    if (eaten) this.#overCells('ripple', [...eaten, 1, 1]);
    if (!lock) return;
    for (const row of lock.rows) this.#overCells('cleared', [0, row, this.#mode.columns, 1]);
    if (lock.dropped > 1) {
      const [columns, rows] = [0, 1].map((axis) => lock.cells.map((cell) => cell[axis]));
      const left = Math.min(...columns);
      this.#overCells('trail', [
        left,
        Math.min(...rows),
        Math.max(...columns) - left + 1,
        Math.min(lock.dropped, 8) + 1,
      ]);
    }
  }

  /**
   * @param {string} kind
   * @param {number[]} area Left, bottom, width and height, in cells.
   */
  #overCells(kind, [x, y, width, height]) {
    const { columns, rows } = this.#mode;
    const element = h('i', { class: kind });
    const percent = (/** @type {number} */ share) => `${share * 100}%`;
    Object.assign(element.style, {
      left: percent(x / columns),
      bottom: percent(y / rows),
      width: percent(width / columns),
      height: percent(height / rows),
    });
    playOnce(this.#layer, element);
  }
}

/** @param {HTMLElement} parent */
export function celebrate(parent) {
  if (isStill()) return;
  const pieces = Array.from({ length: 42 }, (_, index) => {
    const piece = h('i', { class: 'IOTJLSZ'[index % 7] });
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.animationDelay = `${Math.random() * 0.9}s`;
    piece.style.animationDuration = `${1.4 + Math.random()}s`;
    return piece;
  });
  playOnce(parent, h('div', { class: 'confetti' }, pieces));
}
