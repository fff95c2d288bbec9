// What drops, clears, feats and endings look like.

import { number, t } from '../../platform/language.js';
import { h } from '../../ui/dom.js';
import { happened } from '../game-loop.js';
import { playOnce } from './overlay.js';

/** @typedef {import('./overlay.js').Overlay} Overlay */

/** Clears flash at most three times a second, whatever their field. */
const FLASH_GAP_MS = 340;
const flashedAt = { clear: -FLASH_GAP_MS, drop: -FLASH_GAP_MS };

/**
 * A drop's faint streak gives way to a clear, but never holds one back.
 * @param {keyof typeof flashedAt} kind
 */
function mayFlash(kind) {
  const now = performance.now();
  if (now - Math.max(flashedAt[kind], flashedAt.clear) < FLASH_GAP_MS) return false;
  flashedAt[kind] = now;
  return true;
}

/** As long as the trail and the puff, so that one frame ends all three. */
const LANDING_MS = 280;

/** Each looks greater than the one before it: the colours of its flakes, and how many more there are. */
const FEATS = {
  plain: { colours: 'W', extra: 0 },
  four: { colours: 'WOW', extra: 2 },
  spin: { colours: 'WTOT', extra: 10 },
  combo: { colours: 'WLOZ', extra: 12 },
  empty: { colours: 'IOTJLSZ', extra: 18 },
};
/** A shorter combo is too common for a show of its own. */
const GREAT_COMBO = 3;
/** Words are centred in this much of the field, from its top. */
const CALL_OUT_SHARE = 0.64;

/**
 * @param {PieceLock} lock
 * @param {Figures} figures
 * @returns {keyof typeof FEATS}
 */
function featOf({ lines, spin, combo }, { stackHeight }) {
  if (lines > 0 && !stackHeight) return 'empty';
  if (combo >= GREAT_COMBO) return 'combo';
  if (spin !== 'none') return 'spin';
  return lines >= 4 ? 'four' : 'plain';
}

/**
 * The greatest first.
 * @param {GameReport} report
 */
function callOuts(report) {
  const { lock, figures } = report;
  const words = [];
  if (lock) {
    const combo = lock.combo > 0 ? t('feat.combo', { n: lock.combo }) : '';
    if (lock.lines > 0 && !figures.stackHeight) words.push(t('feat.empty'));
    if (lock.combo >= GREAT_COMBO) words.push(combo);
    if (lock.spin !== 'none') words.push(t(`feat.${lock.spin}`));
    if (lock.lines >= 4) words.push(t(lock.lines === 4 ? 'feat.four' : 'feat.five'));
    if (lock.backToBack) words.push(t('feat.backToBack'));
    if (lock.combo < GREAT_COMBO) words.push(combo);
  }
  if (happened(report, 'levelUp')) words.push(t('feat.level', { n: figures.level }));
  return words.filter(Boolean);
}

/**
 * @param {Cell[]} cells
 * @returns {import('./overlay.js').Area}
 */
function areaOf(cells) {
  const [columns, rows] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const [left, bottom] = [Math.min(...columns), Math.min(...rows)];
  return [left, bottom, Math.max(...columns) - left + 1, Math.max(...rows) - bottom + 1];
}

/**
 * The rows that the stack fills in the picture, where cleared ones are still to go.
 * @param {GameReport} report
 */
const rowsFilled = ({ figures, lock }) => figures.stackHeight + (lock?.lines ?? 0);

/**
 * Words stand above the stack. Where it is high they shrink, and the least of them are left out.
 * @param {Overlay} overlay
 * @param {GameReport} report
 * @param {string[]} cheers
 * @param {number} points
 * @returns {boolean} There were words, and the points are among them.
 */
function callOut({ behind, rows, showsPoints }, report, cheers, points) {
  const lines = [...cheers, ...callOuts(report)].map((word) => h('p', {}, word));
  if (!lines.length) return false;
  if (showsPoints && points > 0) lines.push(h('p', { class: 'points' }, `+${number(points)}`));
  const freeRows = Math.min(rows - rowsFilled(report), CALL_OUT_SHARE * rows);
  const shown = lines.slice(0, Math.max(0, Math.floor(freeRows)));
  const feat = report.lock ? featOf(report.lock, report.figures) : 'plain';
  const element = h('div', { class: `call-out ${cheers.length ? 'cheer' : feat}` }, shown);
  element.style.setProperty('--combo', String(Math.min(report.lock?.combo ?? 0, 8)));
  element.style.setProperty('--free-rows', String(freeRows));
  element.style.setProperty('--lines', String(shown.length));
  behind.querySelector('.call-out')?.remove();
  if (shown.length) playOnce(behind, element);
  return true;
}

/**
 * @param {Overlay} overlay
 * @param {number} points
 * @param {import('./overlay.js').Area} area
 */
function floatPoints(overlay, points, [x, y, width, height]) {
  if (!overlay.showsPoints) return;
  const middle = Math.min(Math.max(x + width / 2, 2), overlay.columns - 2);
  const place = [middle - 2, Math.min(y + height / 2, overlay.rows - 3), 4, 1];
  overlay.show('points', place, overlay.front).append(`+${number(points)}`);
}

/**
 * @param {Overlay} overlay
 * @param {PieceLock} lock
 * @param {keyof typeof FEATS} feat
 */
function burstRows(overlay, { rows, lines, combo, cells }, feat) {
  const { columns } = overlay;
  const { colours, extra } = FEATS[feat];
  const size = 6 + 3 * lines + extra + Math.min(combo, 8);
  const span = [0, rows[0], columns, Number(rows.at(-1)) - rows[0] + 1];
  overlay.burst(span, { count: size, reach: 1 + size / 5, colours });
  if (!mayFlash('clear')) return;
  for (const row of rows) overlay.show('cleared', [0, row, columns, 1]);
  if (feat === 'plain') return;
  overlay.show(`glow ${feat}`, [0, 0, columns, overlay.rows]);
  const [x, y, width, height] = areaOf(cells);
  if (feat === 'spin') overlay.show('swirl', [x + width / 2 - 2, y + height / 2 - 2, 4, 4], overlay.front);
  if (feat === 'combo' || feat === 'empty')
    overlay.show(`rays ${feat}`, [0, 0.68 * overlay.rows - columns / 2, columns, columns]);
}

/**
 * @param {Overlay} overlay
 * @param {PieceLock} lock
 */
function land(overlay, { cells, dropped, lines }) {
  overlay.knock([0, 1.5 + dropped / 6 + lines * 1.5], LANDING_MS);
  if (dropped < 2 || !mayFlash('drop')) return;
  const [x, y, width, height] = areaOf(cells);
  overlay.show('trail', [x, y + height - 1, width, Math.min(dropped, 10) + 1]);
  if (!lines) overlay.show('puff', [x - 1, y - 0.2, width + 2, 1.2], overlay.front);
}

/**
 * @param {Overlay} overlay
 * @returns {(report: GameReport, cheers: string[], moves: boolean) => void}
 */
export function showImpact(overlay) {
  const whole = [0, 0, overlay.columns, overlay.rows];
  /** @type {number | undefined} */
  let scoreBefore;
  return (report, cheers, moves) => {
    const { lock, figures, snake } = report;
    const points = figures.score - (scoreBefore ?? figures.score);
    scoreBefore = figures.score;
    if (!moves || !report.events.length) return;

    const earned = lock && (lock.lines || lock.spin !== 'none') ? points : 0;
    const hasWords = callOut(overlay, report, cheers, earned);
    if (cheers.length)
      overlay.burst([1, 0.7 * overlay.rows, overlay.columns - 2, 2], { count: 14, reach: 4, colours: 'O' });
    if (lock && (lock.lines || happened(report, 'hardDrop'))) land(overlay, lock);
    if (lock?.lines) burstRows(overlay, lock, featOf(lock, figures));
    if (lock && earned > 0 && !hasWords && rowsFilled(report) <= overlay.rows - 3) {
      const [x, , width] = areaOf(lock.cells);
      floatPoints(overlay, earned, [x, rowsFilled(report), width, 0]);
    }
    if (snake && points > 0) floatPoints(overlay, points, [...snake.head, 1, 2]);
    if (happened(report, 'over') && figures.lost && !snake) {
      overlay.knock([7, 2], 420);
      overlay.show('frost', whole, overlay.front);
    }
  };
}
