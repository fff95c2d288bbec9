// A game's figures: the few on its result, and the rest on request.

import { TICKS_PER_SECOND } from '#facts';
import { figuresOf, inputsOf } from '#wasm';
import { streakOf } from '../../family/cup.js';
import { bestOf } from '../../family/ranking.js';
import { duration, number, t } from '../../platform/language.js';
import { openDialog } from '../../ui/dialog.js';
import { button, figures, h, row } from '../../ui/dom.js';
import { markText, modeName, modeSummary } from '../../ui/wording.js';
import { playerOf } from './player.js';
import { splitsTable } from './splits.js';

/** @typedef {import('./activity.js').SoloRun} SoloRun */
/** @typedef {[string, string] | false | undefined} Figure */

/**
 * Only what the large figure does not say, and what can differ from one game to the next.
 * @param {SoloRun} run
 * @returns {Figure[]}
 */
function ofPlay({ game, mode }) {
  const { level, lines, apples, ticks } = figuresOf(game);
  const isRace = mode.ranking === 'time';
  return [
    mode.levels && [t('stat.level'), number(level)],
    mode.steered && [t('stat.apples'), number(apples)],
    !mode.steered && !isRace && [t('stat.lines'), number(lines)],
    !isRace && !mode.clockless && ticks !== mode.limit && [t('stat.time'), duration(ticks)],
  ];
}

/**
 * @param {SoloRun} run
 * @param {import('./verdict.js').Change} [change]
 */
export function mainFigures(run, change) {
  if (!change) return figures(ofPlay(run));
  const { place, of, result } = change;
  const placeText = of > 1 && !run.play.rival && t('result.place', { n: place, total: of });
  if (!run.mode.daily) return figures([...ofPlay(run), placeText ? [t('stat.place'), placeText] : undefined]);
  const streak = streakOf(playerOf(run.play));
  return figures([
    result.par ? [t('par.figure', { par: number(result.par) }), markText(result.mark)] : undefined,
    placeText ? [t('stat.placeToday'), placeText] : undefined,
    streak > 0 && [t('stat.streak'), t('result.days', { n: streak })],
  ]);
}

/**
 * How fast and how sparingly the pieces were placed. A game with undo or with no clock is not played for that.
 * @param {SoloRun} run
 */
function pace({ game, mode }) {
  const { pieces, ticks } = game.snapshot();
  if (mode.undo || mode.clockless || !pieces || !ticks) return undefined;
  /** @type {(value: number, digits: number) => string} */
  const fixed = (value, digits) => number(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const list = figures([
    [t('pace.pieces'), fixed((pieces * TICKS_PER_SECOND) / ticks, 2)],
    [t('pace.inputs'), fixed(inputsOf(game) / pieces, 1)],
  ]);
  list.classList.add('pace');
  return list;
}

/**
 * @param {SoloRun} run
 * @param {import('../../ui/dom.js').Child[]} ways Buttons for which the result has no room.
 */
export function openDetails(run, ways) {
  const { game, mode, play, signal } = run;
  const hasSplits = mode.ranking === 'time' && !mode.digs;
  const dialog = openDialog(
    modeName(mode.id),
    h('small', {}, modeSummary(mode.id)),
    figures(ofPlay(run)),
    pace(run),
    hasSplits && splitsTable(game, bestOf(playerOf(play), { mode: mode.id }, play.ticket.game), signal),
    ways.some(Boolean) && row(ways),
    button(t('close'), () => dialog.close()),
  );
  dialog.classList.add('game-details');
  signal.addEventListener('abort', () => dialog.close());
}
