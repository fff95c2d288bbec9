// Brief effects, as CSS animations over the field. They never touch the game or its canvas.

import { t } from '../platform/language.js';
import { isStill } from '../ui/appearance.js';
import { byId, h } from '../ui/dom.js';
import { APPLE, CLEAR, HARD_DROP, LEVEL_UP, LOCK } from './events.js';

/** Nothing may flash more than three times a second, whatever its kind. */
const FLASH_GAP_MS = 340;
let flashedAt = -FLASH_GAP_MS;

/** @param {HTMLElement} parent @param {HTMLElement} element */
function playOnce(parent, element) {
  element.addEventListener('animationend', ({ target }) => target === element && element.remove());
  parent.append(element);
}

/** @param {string} kind @param {Snapshot} field @param {number[]} area Left, bottom, width and height, in cells. */
function overCells(kind, { width, height }, [x, y, columns, rows]) {
  const element = h('i', { class: kind });
  const percent = (/** @type {number} */ share) => `${share * 100}%`;
  Object.assign(element.style, {
    left: percent(x / width),
    bottom: percent(y / height),
    width: percent(columns / width),
    height: percent(rows / height),
  });
  playOnce(byId('effects'), element);
}

/** @param {number} events @param {Snapshot} now @returns {string[]} */
function callOuts(events, { last, level, board }) {
  const feats =
    events & LOCK && last
      ? [
          last.spin !== 'none' && t(`feat.${last.spin}`),
          last.lines >= 4 && t(last.lines === 4 ? 'feat.four' : 'feat.five'),
          last.backToBack && t('feat.backToBack'),
          last.combo > 0 && t('feat.combo', { n: last.combo }),
          last.lines > 0 && !board.length && t('feat.empty'),
        ]
      : [];
  return /** @type {string[]} */ ([...feats, events & LEVEL_UP && t('feat.level', { n: level })].filter(Boolean));
}

/** @param {number} events @param {Snapshot} now */
export function showEffects(events, now) {
  if (isStill()) return;
  const words = callOuts(events, now);
  if (words.length) {
    byId('effects').querySelector('.call-out')?.remove();
    playOnce(
      byId('effects'),
      h(
        'div',
        { class: 'call-out' },
        words.map((word) => h('p', {}, word)),
      ),
    );
  }
  if (!(events & (CLEAR | HARD_DROP | APPLE)) || performance.now() - flashedAt < FLASH_GAP_MS) return;
  flashedAt = performance.now();
  const { last, snake } = now;
  if (snake) return overCells('ripple', now, [...snake[0], 1, 1]);
  if (!last) return;
  for (const row of last.rows) overCells('cleared', now, [0, row, now.width, 1]);
  if (events & HARD_DROP && last.dropped > 1) {
    const [columns, rows] = [0, 1].map((axis) => last.cells.map((cell) => cell[axis]));
    const left = Math.min(...columns);
    overCells('trail', now, [left, Math.min(...rows), Math.max(...columns) - left + 1, Math.min(last.dropped, 8) + 1]);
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
