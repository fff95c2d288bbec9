// Results as rows, and what can be done with one.

import { isDuelled } from '../../family/duels.js';
import { ledger } from '../../family/ledger.js';
import { modeOf } from '../../family/modes.js';
import { listedPeople } from '../../family/players.js';
import { replayOf } from '../../family/replays.js';
import { moveResult, resultKey, setStruck } from '../../family/results.js';
import { date, duration, number, t } from '../../platform/language.js';
import { confirmThen, openDialog } from '../../ui/dialog.js';
import { button, figures, h, row } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go, reopen, replace } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { isLostDig, labelOf, modeName, modeNameOf, resultText } from '../../ui/wording.js';
import { pickPerson } from '../players/person-picker.js';

/** @typedef {import('../../family/results.js').Result} Result */

/** @typedef {Pick<import('../../family/shown-games.js').ShownGame, 'result' | 'visit'>} Rival */

/**
 * A game from a link is added first, or whoever lost to it would still be first on their own board.
 * @param {string} label
 * @param {string} route
 * @param {Rival['visit']} visit
 */
const challengeButton = (label, route, visit) =>
  button(label, async ({ target }) => {
    if (!visit) return go(route);
    // The game needs the replay again after a reload, so it waits until that is stored.
    await visit.add();
    if (target instanceof Node && target.isConnected) replace(route);
  });

/** @param {Rival} game */
export const beatButton = ({ result, visit }) =>
  challengeButton(t('game.beat'), `play=${result.mode}&rival=${resultKey(result)}`, visit);

/**
 * Nothing for a game that cannot be duelled.
 * @param {Rival} game
 */
export const duelButton = ({ result, visit }) =>
  isDuelled(result) && challengeButton(modeName('duel'), `duel=${resultKey(result)}`, visit);

/** @param {Result} result */
export async function showDetails(result) {
  const key = resultKey(result);
  const watchable = await replayOf(key);
  const remove = () => {
    setStruck(result, true);
    reopen();
  };
  const others = listedPeople().filter((person) => person !== ledger.ownerOf(result));
  /** @param {import('../../family/ledger.js').Person} owner */
  const move = (owner) => {
    moveResult(result, owner);
    reopen();
    toast(t('game.moved', { name: labelOf(ledger.ownerOf(result)) }));
  };
  const dialog = openDialog(
    labelOf(ledger.ownerOf(result)),
    h(
      'dl',
      { class: 'final' },
      h('dt', {}, `${modeNameOf(result)} · ${date(new Date(result.startedAt))}`),
      h('dd', {}, resultText(result)),
    ),
    figures([
      !modeOf(result).steered && !isLostDig(result) && [t('stat.lines'), number(result.lines)],
      modeOf(result).ranking !== 'time' && !modeOf(result).clockless && [t('stat.time'), duration(result.ticks)],
    ]),
    h('p', {}, t(result.proven ? (watchable ? 'game.proven' : 'game.replayGone') : 'game.unproven')),
    result.isOffDay && h('p', {}, t('daily.offDay')),
    watchable &&
      row(
        button(t('title.watch'), () => go(`watch=${key}`)),
        beatButton({ result }),
        duelButton({ result }),
        modeOf(result).reviewed && button(t('title.review'), () => go(`review=${key}`)),
        button(t('title.share'), () => go(`share=${key}`)),
      ),
    row(
      button(t('game.move'), () => pickPerson(t('game.whose'), others, move, { orNew: true })),
      button(t('remove'), () => confirmThen(t('game.remove'), t('game.removeDetail'), t('remove'), remove)),
      button(t('close'), () => dialog.close()),
    ),
  );
}

/** @param {Result} result */
const resultFigure = (result) => h('b', {}, result.proven && icon('proven', t('game.provenMark')), resultText(result));

/**
 * @param {Result} result
 * @param {import('../../ui/dom.js').Child[]} label
 */
export const resultRow = (result, ...label) =>
  h(
    'li',
    {},
    button([...label, resultFigure(result)], () => showDetails(result)),
  );
