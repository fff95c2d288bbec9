// The sheet at the end of a game for one.

import { asResult } from '#wasm';
import { ledger } from '../../family/ledger.js';
import { isLiveOn } from '../../family/membership.js';
import { consequences } from '../../family/ranking.js';
import { resultKey, struckOf } from '../../family/results.js';
import { t } from '../../platform/language.js';
import { button, h, row } from '../../ui/dom.js';
import { go, goHome, replace } from '../../ui/navigation.js';
import { modeName } from '../../ui/wording.js';
import { nameForm } from '../players/name-form.js';
import { introduce } from '../players/namesakes.js';
import { mainFigures, openDetails } from './details.js';
import { finalFigure, raceOutcome, verdictOn } from './verdict.js';
import { badgesWon, cupTable, passedFaces } from './winnings.js';

/** @typedef {import('./activity.js').SoloRun} SoloRun */
/** @typedef {import('./verdict.js').Change} Change */

/**
 * What suits this ending, the most fitting first.
 * @param {SoloRun} run
 * @param {Change} [change]
 * @param {import('./verdict.js').Race} [race]
 */
function offers(run, change, race) {
  const { mode, game } = run;
  /** @param {unknown} [reply] */
  const send = (reply) => go(change ? `share=${resultKey(change.result)}` : 'share', { sendNow: true, reply });
  const wasTooFast = mode.steered && !mode.wraps && !game.snapshot().score && !race;
  // Without the live board, the family hears of it only if the player says so.
  const isWorthTelling = Boolean(change?.passed.length) && !isLiveOn();
  return [
    race?.reply && button(t('race.reply'), () => send(race.reply), { class: 'answer' }),
    wasTooFast && button(modeName('snake_wrap'), () => replace('play=snake_wrap'), { class: 'answer' }),
    mode.undo && button(t('action.undo'), (event) => run.command('undo', true, event.timeStamp)),
    change && button(t('title.share'), () => send(), { class: isWorthTelling && 'answer' }),
  ].filter(Boolean);
}

/**
 * One main button and at most three others. The rest are behind Details.
 * @param {SoloRun} run
 * @param {import('../../ui/dom.js').Child[]} offered
 */
function buttons(run, [first, ...others]) {
  const { mode, game, play } = run;
  const board = mode.daily ? 'cup' : 'scores';
  const further = [
    mode.reviewed && button(t('title.review'), () => go('review', game.replay())),
    play.result && button(t(`title.${board}`), () => go(board)),
    ...others,
  ];
  return [
    button(t('result.again'), () => run.proceed(), { class: 'primary' }),
    row(
      first,
      button(t('result.details'), () => openDetails(run, further)),
      button(t('title.home'), goHome),
    ),
  ];
}

/**
 * A result has buttons enough, so the form has none: Enter or any of the result's saves the name.
 * @param {SoloRun} run
 * @param {import('../../family/ledger.js').Person} person
 */
function askForName(run, person) {
  const refresh = () => run.showEnd();
  /** @param {string} name */
  function onName(name) {
    introduce(person, name, refresh);
    refresh();
  }
  return nameForm({ label: t('name.ask') }, onName, run.signal);
}

/**
 * @param {SoloRun} run
 * @returns {import('../../game/sheet.js').Sheet}
 */
export function resultSheet(run) {
  const { mode, game, play } = run;
  const { result, rival, newBadges = [] } = play;
  const person = result && ledger.ownerOf(result);
  const isSetAside = mode.daily && result && person && struckOf(person).map(resultKey).includes(resultKey(result));
  const changed = result && person && result.ranks && !isSetAside ? consequences(result) : undefined;
  const change = result && changed && { ...changed, result };
  const own = asResult(resultKey(play.ticket.game), game);
  const race = rival && own && raceOutcome(own, rival);

  const { title, mood, cheers, remarks } = verdictOn(run, change, race);
  if (mode.daily && !result) remarks.push(t('daily.offDay'));
  if (isSetAside) remarks.push(t('daily.setAside'));
  const { label, value } = finalFigure(run);
  const outcome = h(
    'div',
    { class: 'stack' },
    change && passedFaces(change.passed),
    h('dl', { class: 'final' }, h('dt', {}, `${modeName(mode.id)} · ${label}`), h('dd', {}, value)),
    h(
      'div',
      { class: 'news' },
      cheers.map((sentence) => h('p', { class: 'cheers' }, sentence)),
      remarks.map((sentence) => h('p', {}, sentence)),
    ),
    mainFigures(run, change),
    badgesWon(newBadges),
  );
  const onward = h(
    'div',
    { class: 'stack' },
    mode.daily && change && person && cupTable(change.result.day, person),
    person && !person.name && askForName(run, person),
    buttons(run, offers(run, change, race)),
  );
  return {
    title,
    content: [h('div', { class: `result ${mood}` }, outcome, onward)],
    mood,
    spoken: [title, `${label}: ${value}.`, ...cheers, ...remarks].join('\n'),
  };
}
