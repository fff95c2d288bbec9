// The sheet at the end of a game for one.

import { TICKS_PER_SECOND } from '#facts';
import { asResult, figuresOf, inputsOf } from '#wasm';
import { ledger } from '../../family/ledger.js';
import { modeOf } from '../../family/modes.js';
import { me } from '../../family/players.js';
import { bestOf, consequences } from '../../family/ranking.js';
import { resultKey, struckOf } from '../../family/results.js';
import { duration, list, number, t } from '../../platform/language.js';
import { button, figures, h, row } from '../../ui/dom.js';
import { go, goHome, replace } from '../../ui/navigation.js';
import { gapText, labelOf, modeName, modeSummary, playerOfGame, resultText } from '../../ui/wording.js';
import { nameForm } from '../players/name-form.js';
import { introduce } from '../players/namesakes.js';
import { splitsTable } from './splits.js';

/** @typedef {import('#wasm').Consequences} Consequences */

/**
 * @param {import('../../family/results.js').Result} own
 * @param {import('./rival.js').Rival} rival
 */
function raceOutcome(own, rival) {
  const lead = own.merit === rival.result.merit ? 0 : own.merit - rival.result.merit;
  const isOwn = ledger.ownerOf(rival.result) === me();
  const verdict = /** @type {const} */ (['lost', 'tied', 'won'])[Math.sign(lead) + 1];
  const name = playerOfGame(rival);
  const gap = lead && Number.isFinite(lead) ? gapText(Math.abs(lead), modeOf(own).ranking) : '';
  const words = [t(isOwn ? `race.${verdict}Own` : `race.${verdict}`, { name, score: resultText(rival.result) })];
  if (gap) words.push(t('race.gap', { gap }));
  return {
    verdict,
    words: words.join(' '),
    reply: isOwn ? undefined : { own, name, verdict, score: resultText(rival.result) },
  };
}

/**
 * @param {Consequences | undefined} news
 * @param {import('../../family/modes.js').Mode} mode
 */
function sentences(news, { ranking, daily }) {
  if (!news) return [];
  const { isPersonalBest, isBestToday, shortOfBest, passed, next, leads } = news;
  const gap = (/** @type {number} */ n) => gapText(n, ranking);
  const said = [];
  if (isPersonalBest || isBestToday) said.push(t(isPersonalBest ? 'result.best' : 'result.bestToday'));
  const short = ranking === 'time' ? 'result.slower' : 'result.short';
  if (shortOfBest) said.push(t(daily ? 'result.shortToday' : short, { gap: gap(shortOfBest) }));
  if (passed.length)
    said.push(t('result.passed', { names: list(passed.map((profile) => labelOf(ledger.person(profile)))) }));
  if (next) {
    const [profile, lead] = next;
    said.push(t('result.next', { name: labelOf(ledger.person(profile)), gap: gap(lead) }));
  }
  if (leads) said.push(t(daily ? 'result.leadsToday' : 'result.leads'));
  return said;
}

/**
 * In a race the one game matters, and talk of first place would contradict a loss.
 * @param {string} verdict
 * @param {Consequences | undefined} news
 * @param {import('../../family/modes.js').Mode} mode
 */
function afterRace(verdict, news, { daily }) {
  if (verdict === 'won' && news?.leads) return [t(daily ? 'result.leadsToday' : 'result.leads')];
  return news?.isPersonalBest ? [t('result.best')] : [];
}

/**
 * @param {import('./activity.js').SoloRun} run
 * @returns {{title: Key, figure: Key, value: string}}
 */
function headlineOf({ game, mode: { ranking, goal, limit, pieces, digs } }) {
  const end = game.snapshot();
  if (ranking === 'time' && end.won)
    return { title: 'result.won', figure: 'stat.time', value: duration(end.ticks, true) };
  if (ranking === 'time') {
    const value = `${number(digs ? figuresOf(game).done : end.lines)}/${number(goal)}`;
    return { title: 'result.unfinished', figure: digs ? 'stat.snow' : 'stat.lines', value };
  }
  if (pieces > 0 && end.pieces === pieces) {
    return { title: 'result.allPlaced', figure: 'stat.score', value: number(end.score) };
  }
  const ending = limit > 0 && end.ticks === limit ? 'result.timeUp' : 'result.over';
  return { title: end.won ? 'result.won' : ending, figure: 'stat.score', value: number(end.score) };
}

/**
 * Only what the headline does not say, and what can differ from one game to the next.
 * @param {import('./activity.js').SoloRun} run
 * @param {Consequences} [news]
 */
function details({ game, mode }, news) {
  const { level, lines, apples, ticks } = figuresOf(game);
  const isRace = mode.ranking === 'time';
  return figures([
    mode.levels && [t('stat.level'), number(level)],
    mode.steered && [t('stat.apples'), number(apples)],
    !mode.steered && !isRace && [t('stat.lines'), number(lines)],
    !isRace && !mode.clockless && ticks !== mode.limit && [t('stat.time'), duration(ticks)],
    news && news.of > 1 && [t('stat.place'), t('result.place', { n: news.place, total: news.of })],
  ]);
}

/**
 * How fast and how sparingly the pieces were placed. A game with undo or with no clock is not played for that.
 * @param {import('./activity.js').SoloRun} run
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
  list.className = 'pace';
  return list;
}

/**
 * The player's best, leaving out the game that has just ended.
 * @param {import('./activity.js').SoloPlay} play
 * @param {string} mode
 */
function earlierBest({ ticket }, mode) {
  return bestOf(ledger.person(ticket.game.profile) ?? me(), { mode }, ticket.game);
}

/**
 * @param {import('./activity.js').SoloRun} run
 * @returns {import('../../game/sheet.js').Sheet}
 */
export function resultSheet(run) {
  const { mode, game, play, signal } = run;
  const { result, rival } = play;
  const end = game.snapshot();
  const person = result && ledger.ownerOf(result);
  const isSetAside = mode.daily && result && person && struckOf(person).map(resultKey).includes(resultKey(result));
  const counts = result && person && result.ranks && !isSetAside;
  const news = counts ? consequences(result) : undefined;
  const own = asResult(resultKey(play.ticket.game), game);
  const race = rival && own && raceOutcome(own, rival);
  const said = race ? [race.words, ...afterRace(race.verdict, news, mode)] : sentences(news, mode);
  if (mode.daily && !result) said.push(t('daily.offDay'));
  if (isSetAside) said.push(t('daily.setAside'));
  if (mode.ranking === 'time' && !end.won) said.push(t('result.noTime'));
  const { title, figure, value } = headlineOf(run);

  const board = mode.daily ? 'cup' : 'scores';
  const send = (/** @type {unknown} */ reply) => () =>
    go(counts ? `share=${resultKey(result)}` : 'share', { sendNow: true, reply });
  // With no server, the family hears of it only if the player says so.
  const isWorthTelling = !race?.reply && Boolean(news?.passed.length);
  const wasTooFast = mode.steered && !mode.wraps && !end.score && !race;
  const refresh = () => run.showEnd();
  /** @param {string} name */
  function onName(name) {
    if (person) introduce(person, name, refresh);
    refresh();
  }
  const outcome = h(
    'div',
    { class: 'stack' },
    h('dl', { class: 'final' }, h('dt', {}, `${modeName(mode.id)} · ${t(figure)}`), h('dd', {}, value)),
    said.length > 0 &&
      h(
        'div',
        { class: (race ? race.verdict === 'won' : news?.isPersonalBest) ? 'news record' : 'news' },
        said.map((sentence) => h('p', {}, sentence)),
      ),
    details(run, race ? undefined : news),
    mode.ranking === 'time' && !mode.digs && splitsTable(game, earlierBest(play, mode.id), signal),
    pace(run),
    h('small', { class: 'aside' }, modeSummary(mode.id)),
  );
  const choices = h(
    'div',
    { class: 'stack' },
    person && !person.name && nameForm({ label: t('name.ask'), action: t('save'), person }, onName, signal),
    button(t('result.again'), () => run.proceed(), { class: 'primary' }),
    wasTooFast && button(modeName('snake_wrap'), () => replace('play=snake_wrap'), { class: 'answer' }),
    race?.reply && button(t('race.reply'), send(race.reply), { class: 'answer' }),
    isWorthTelling && button(t('title.share'), send(undefined), { class: 'answer' }),
    row(
      mode.undo && button(t('action.undo'), (event) => run.command('undo', true, event.timeStamp)),
      mode.reviewed && button(t('title.review'), () => go('review', game.replay())),
      result && button(t(`title.${board}`), () => go(board)),
      !isWorthTelling && counts && button(t('title.share'), send(undefined)),
      button(t('title.home'), goHome),
    ),
  );
  const isJoyful = race ? race.verdict === 'won' : news?.isPersonalBest || end.won;
  return {
    title: t(title),
    content: [h('div', { class: 'result' }, outcome, choices)],
    mood: isJoyful ? 'glad' : 'sad',
    spoken: [`${t(title)}: ${value}.`, ...said].join(' '),
  };
}
