// The snow of a duel, as it waits, flies and rises.

import { TICKS_PER_SECOND } from '#facts';
import { playSound } from '../../audio/speaker.js';
import { changeSettings, settings } from '../../family/settings.js';
import { number, t } from '../../platform/language.js';
import { isStill } from '../../ui/appearance.js';
import { byId, h, setText } from '../../ui/dom.js';
import { announce } from '../../ui/notices.js';

const FLIGHT_MS = 420;
const LESSON_TICKS = 6 * TICKS_PER_SECOND;

/**
 * Explains snow on a field when it first waits there, unless the player has been told in an earlier duel.
 * @param {HTMLElement} well
 * @returns {(report: GameReport) => void}
 */
export function teachSnow(well) {
  if (settings().taughtSnow) return () => {};
  const words = h('p', { class: 'snow-lesson' }, t('duel.snowLesson'));
  let shownUntil = 0;
  return ({ figures, phase }) => {
    if (!shownUntil && figures.snow?.incoming && phase !== 'over') {
      shownUntil = figures.ticks + LESSON_TICKS;
      well.append(words);
      announce(t('duel.snowLesson'));
      changeSettings({ taughtSnow: true });
    }
    if (figures.ticks > shownUntil || phase === 'over') words.remove();
  };
}

/**
 * A drift beside a field, as high as the rows that wait. It reddens once they can rise.
 * @param {HTMLElement} well
 */
export function showDrift(well) {
  const [count, ready] = [h('b'), h('i')];
  const drift = h('div', { class: 'waiting-snow', hidden: true }, ready, count);
  well.append(drift);
  let shown = '';
  /** @param {Figures} figures */
  return ({ snow }) => {
    const { incoming = 0, ready: due = 0 } = snow ?? {};
    if (shown === `${incoming} ${due}`) return;
    shown = `${incoming} ${due}`;
    drift.hidden = !incoming;
    drift.style.height = `${Math.min(incoming, 19) * 5}%`;
    ready.style.height = `${(100 * due) / (incoming || 1)}%`;
    setText(count, number(incoming));
  };
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * @param {number} rows
 * @param {Element} from
 * @param {Element} to
 */
function throwSnow(rows, from, to) {
  if (isStill()) return;
  const [[x, y], [endX, endY]] = [from, to].map(middleOf);
  const ball = h('div', { class: 'snowball', 'aria-hidden': 'true' }, number(rows));
  const size = 0.8 + Math.min(rows, 8) / 8;
  const places = [
    [x, y, 0.4],
    [(x + endX) / 2, (y + endY) / 2 - 60, size],
    [endX, endY, size * 0.7],
  ];
  byId('play').append(ball);
  const transform = places.map(([x, y, scale]) => `translate(${x}px,${y}px) scale(${scale})`);
  ball.animate({ transform }, { duration: FLIGHT_MS, easing: 'ease-in' }).onfinish = () => ball.remove();
}

/**
 * Follows one side's figures, and throws what it sends at the other's field.
 * @param {HTMLElement} well
 * @param {HTMLElement} target
 * @returns {(figures: Figures) => number} The rows that have crossed since the last call.
 */
export function followSide(well, target) {
  const showWaiting = showDrift(well);
  /** @type {Figures | undefined} */
  let before;
  return (figures) => {
    const [then, now] = [before ?? figures, figures];
    before = figures;
    showWaiting(figures);
    if (now.pieces > then.pieces && now.snow?.risen) {
      playSound('drop4');
      if (!isStill()) well.animate({ translate: [`0 ${Math.min(now.snow.risen, 4)}%`, '0 0'] }, 160);
    }
    const rows = (now.snow?.thrown ?? 0) - (then.snow?.thrown ?? 0);
    if (rows > 0) throwSnow(rows, well, target);
    return rows;
  };
}
