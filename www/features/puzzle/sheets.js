// The sheets of a puzzle or a level: before it is played, and after.

import { figuresOf, setupOf } from '#wasm';
import { isBegun } from '../../game/keeper.js';
import { duration, number, t } from '../../platform/language.js';
import { button, figures, h, row, svg } from '../../ui/dom.js';
import { go } from '../../ui/navigation.js';
import { goalText, starRuleText, statsFor, within } from './goal.js';
import { piecePicture } from './piece-picture.js';

/** @typedef {import('../../game/run.js').Run} Run */
/** @typedef {import('../../game/sheet.js').Sheet} Sheet */
/** @typedef {import('./challenge.js').Described} Challenge */
/** @typedef {import('./challenge.js').Way} Way */

/** @param {string} queue */
const piecesInOrder = (queue) =>
  h(
    'div',
    { class: 'challenge-queue on-field', role: 'img', 'aria-label': `${t('stat.pieces')}: ${[...queue].join(' ')}` },
    [...queue].map((kind) => piecePicture(kind)),
  );

/**
 * The introduction, which is also the pause sheet.
 * @param {Run} run
 * @param {Challenge} challenge
 * @param {Way} [onward] To what has taken its place.
 * @returns {Sheet}
 */
export function briefingSheet(run, { title, titleNow, setup, tip, about, isPuzzle, slot, leave }, onward) {
  const isUnderWay = Boolean(run.play.ticket) || isBegun(run.play);
  const content = [
    about?.(),
    h('p', { class: 'challenge-goal' }, goalText(setup)),
    isPuzzle && piecesInOrder(/** @type {Setup} */ (setupOf(run.game)).queue),
    tip && h('p', {}, t(`tip.${tip}`)),
    tip && isPuzzle && h('small', {}, t('challenge.free')),
    setup.measure && h('p', { class: 'challenge-rule' }, starRuleText(setup)),
    button(t(isUnderWay ? 'pause.resume' : 'start'), () => run.resume(), { class: 'primary' }),
    onward && button(onward.label, () => onward.go()),
    row(
      isUnderWay && button(t('challenge.retry'), () => run.restart()),
      button(leave.label, () => leave.go()),
      // A game that is not saved would be lost on the way.
      isUnderWay && slot && button(t('title.settings'), () => go('settings')),
      isUnderWay && slot && button(t('title.help'), () => go('help')),
    ),
  ];
  return { title: titleNow?.() ?? title, content };
}

/** @param {number} stars */
const starsWon = (stars) =>
  h(
    'div',
    { class: 'challenge-stars', role: 'img', 'aria-label': t('challenge.stars', { n: stars }) },
    [0, 1, 2].map((index) =>
      svg(
        'svg',
        { class: index < stars && 'won', viewBox: '0 0 24 24' },
        svg('path', { d: 'M12 2l3 6.5 7 1-5 5 1.2 7-6.2-3.5-6.2 3.5 1.2-7-5-5 7-1z' }),
      ),
    ),
  );

/**
 * @param {Run} run
 * @param {Challenge} challenge
 * @param {Way} [onward] To what has taken its place.
 * @returns {Sheet}
 */
export function outcomeSheet(run, { setup, isPuzzle, next, leave, winContent }, onward) {
  const [end, now] = [run.game.snapshot(), figuresOf(run.game)];
  const { won, stars = 0 } = end;
  const { measure, two, three } = setup;
  const mishap = run.mode.steered ? 'lost.crash' : 'lost.top';
  const cause = now.piecesLeft === 0 ? 'lost.pieces' : now.lost ? mishap : 'result.timeUp';
  const title = t(won ? 'result.won' : cause);
  const [label, read] = statsFor(setup, isPuzzle)[0] ?? [];
  const again = { label: t('challenge.retry'), go: () => run.restart() };
  const undo = { label: t('action.undo'), go: () => run.command('undo', true, performance.now()) };
  const following = onward ?? next;
  const afterWin = following ? [following, again, leave] : [leave, again];
  const [first, ...others] = won ? afterWin : [again, isPuzzle && undo, onward, leave];
  const limit = won && measure && stars < 3 && within(measure, stars < 2 ? two : three);
  const used = measure === 'ticks' ? duration(now.ticks, true) : measure && number(now[measure]);
  const content = [
    won && stars > 0 && starsWon(stars),
    won && measure && used && figures([[t(`stat.${measure === 'ticks' ? 'time' : measure}`), used]]),
    limit && h('p', {}, t('challenge.nextStar', { limit })),
    won ? winContent?.(end, now.hints) : h('p', {}, goalText(setup)),
    !won && setup.aim !== 'empty' && figures([[String(label), read(now)]]),
    first && button(first.label, () => first.go(), { class: 'primary' }),
    row(others.map((way) => way && button(way.label, () => way.go()))),
  ];
  const spoken = stars ? `${title} ${t('challenge.stars', { n: stars })}` : title;
  return { title, content, mood: won ? 'glad' : 'sad', spoken };
}
