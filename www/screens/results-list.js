// Results as rows, and what can be done with one.

import { addResults } from '../family/games.js';
import { ledger } from '../family/ledger.js';
import { modeOf } from '../family/modes.js';
import { replayOf } from '../family/replays.js';
import { resultKey, startedAt } from '../family/schemas.js';
import { date, duration, number, t } from '../platform/language.js';
import { confirmThen, openDialog } from '../ui/dialog.js';
import { button, figures, h, row } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { go, reopen } from '../ui/navigation.js';
import { modeName, nameOf, resultText } from '../ui/wording.js';

/** @typedef {import('../family/schemas.js').Result} Result */

/** @param {Result} result */
export const beatButton = (result) =>
  button(t('game.beat'), () => go(`play=${result.mode}&rival=${resultKey(result)}`));

/** @param {Result} result */
export async function showDetails(result) {
  const key = resultKey(result);
  const watchable = result.proven && (await replayOf(key));
  const remove = () => {
    addResults([{ ...result, removed: true }], []);
    reopen();
  };
  const dialog = openDialog(
    nameOf(ledger.person(result.profile)),
    h(
      'dl',
      { class: 'final' },
      h('dt', {}, `${modeName(result.mode)} · ${date(startedAt(result))}`),
      h('dd', {}, resultText(result)),
    ),
    figures([
      !modeOf(result).steered && [t('stat.lines'), number(result.lines)],
      [t('stat.time'), duration(result.ticks)],
    ]),
    h('p', {}, t(result.proven ? (watchable ? 'game.proven' : 'game.replayGone') : 'game.unproven')),
    watchable &&
      row(
        button(t('title.watch'), () => go(`watch=${key}`)),
        beatButton(result),
        button(t('title.share'), () => go(`share=${key}`)),
      ),
    row(
      button(t('remove'), () => confirmThen(t('game.remove'), t('game.removeDetail'), t('remove'), remove)),
      button(t('close'), () => dialog.close()),
    ),
  );
}

/** @param {Result} result */
export const resultFigure = (result) =>
  h('b', {}, result.proven && icon('proven', t('game.provenMark')), resultText(result));

/** @param {Result} result @param {import('../ui/dom.js').Child[]} label */
export const resultRow = (result, ...label) =>
  h(
    'li',
    {},
    button([...label, resultFigure(result)], () => showDetails(result)),
  );
