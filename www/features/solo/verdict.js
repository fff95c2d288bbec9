// What a game changed, in words: the best true thing for a title, and the rest as sentences.

import { LEVEL_MARK } from '#facts';
import { figuresOf } from '#wasm';
import { cupOfWeek } from '../../family/cup.js';
import { ledger } from '../../family/ledger.js';
import { modeOf } from '../../family/modes.js';
import { me } from '../../family/players.js';
import { bestOf, contestOf } from '../../family/ranking.js';
import { duration, list, number, paragraph, t } from '../../platform/language.js';
import { gapText, labelOf, markText, playerOfGame, resultText } from '../../ui/wording.js';
import { daysFrom } from '../cup/weeks.js';

/** @typedef {import('./activity.js').SoloRun} SoloRun */
/** @typedef {import('../../family/results.js').Result} Result */
/** A result that ranks, and what it changed. @typedef {import('#wasm').Consequences & {result: Result}} Change */
/** @typedef {ReturnType<typeof raceOutcome>} Race */
/** @typedef {NonNullable<import('../../game/sheet.js').Sheet['mood']>} Mood */

const NAMES_IN_A_TITLE = 2;

/** @param {number} profile */
const nameOfProfile = (profile) => labelOf(ledger.person(profile));

/**
 * @param {Result} own
 * @param {import('./rival.js').Rival} rival
 */
export function raceOutcome(own, rival) {
  const lead = own.merit === rival.result.merit ? 0 : own.merit - rival.result.merit;
  const isOwn = ledger.ownerOf(rival.result) === me();
  const verdict = /** @type {const} */ (['lost', 'tied', 'won'])[Math.sign(lead) + 1];
  const name = playerOfGame(rival);
  const gap = lead && Number.isFinite(lead) ? gapText(Math.abs(lead), modeOf(own).ranking) : '';
  const words = [t(isOwn ? `race.${verdict}Own` : `race.${verdict}`, { name, score: resultText(rival.result) })];
  if (gap) words.push(t('race.gap', { gap }));
  return {
    verdict,
    words: paragraph(...words),
    reply: isOwn ? undefined : { own, name, verdict, score: resultText(rival.result) },
  };
}

/**
 * The large figure, and what it counts.
 * @param {SoloRun} run
 * @returns {{label: string, value: string}}
 */
export function finalFigure({ game, mode: { ranking, goal, digs } }) {
  const end = game.snapshot();
  if (ranking !== 'time') return { label: t('stat.score'), value: number(end.score) };
  if (end.won) return { label: t('stat.time'), value: duration(end.ticks, true) };
  const done = digs ? figuresOf(game).done : end.lines;
  return { label: t(digs ? 'stat.snow' : 'stat.lines'), value: `${number(done)}/${number(goal)}` };
}

/**
 * How the game ended.
 * @param {SoloRun} run
 * @param {Change} [change]
 * @returns {{title: string, mood: Mood}}
 */
function ending(run, change) {
  const { won, ticks, pieces } = run.game.snapshot();
  const { ranking, limit, daily } = run.mode;
  if (won) return { title: t('result.won'), mood: 'glad' };
  if (ranking === 'time') return { title: t('result.unfinished'), mood: 'sad' };
  if (run.mode.pieces > 0 && pieces === run.mode.pieces) return { title: t('result.allPlaced'), mood: 'content' };
  if (daily && change) return { title: t('result.dailyDone'), mood: 'content' };
  if (limit > 0 && ticks === limit) return { title: t('result.timeUp'), mood: 'content' };
  return { title: t('result.over'), mood: 'sad' };
}

/** @param {number[]} passed */
function passedText(passed) {
  if (passed.length > NAMES_IN_A_TITLE) return t('result.passedMany', { n: passed.length });
  return t('result.passed', { names: list(passed.map(nameOfProfile)) });
}

/**
 * What there is to be glad of, the best first.
 * @param {Change} [change]
 * @param {Race} [race]
 */
function feats(change, race) {
  const said = [];
  // A race goes by score, so passing by marks would contradict its loss.
  const isContradicted = race?.verdict === 'lost' && change?.result.par !== undefined;
  if (change?.passed.length && !isContradicted) said.push(passedText(change.passed));
  else if (race?.verdict === 'won') said.push(t('duel.youWin'));
  if (!change) return said;
  const { takesCrown, isPersonalBest, isBestToday, result } = change;
  if (takesCrown) said.push(t('result.crown'));
  if (isPersonalBest) said.push(t('result.best'));
  else if (isBestToday) said.push(t('result.bestToday'));
  // The figures show the mark, so it takes words only where there is nothing better to say.
  if (!said.length && result.mark > LEVEL_MARK) said.push(t('par.beaten'));
  return said;
}

/**
 * True if five other days of its week are better.
 * @param {Result} daily
 */
function isUncounted(daily) {
  const cup = cupOfWeek(daily.day);
  const own = cup?.table.find(({ person }) => ledger.person(person) === ledger.ownerOf(daily));
  return Boolean(cup && own?.days[daysFrom(cup.monday).indexOf(daily.day)]?.isCounted === false);
}

/**
 * A Daily's place goes by marks, so a gap in points to someone else's score would mislead.
 * @param {Change} change
 */
function prospectsToday({ result, shortOfBest, next }) {
  const said = [];
  if (result.par === undefined) said.push(t('par.set'));
  if (!shortOfBest && isUncounted(result)) said.push(t('cup.fiveDays'));
  if (shortOfBest) said.push(t('result.shortToday', { gap: gapText(shortOfBest, 'score') }));
  // With no par only the raw score could catch anyone, which is no way to welcome a slow player.
  if (next && result.par) {
    const [profile, gap] = next;
    const rival = ledger.known(profile);
    const theirs = bestOf(rival, contestOf(result));
    const words = { name: labelOf(rival), score: number(result.score + shortOfBest + gap) };
    said.push(
      theirs?.par ? t('result.toCatchMark', { ...words, mark: markText(theirs.mark) }) : t('result.toCatch', words),
    );
  }
  return said;
}

/**
 * @param {Change} change
 * @param {string} ranking
 */
function prospects({ shortOfBest, next, leads }, ranking) {
  const said = [];
  const short = ranking === 'time' ? 'result.slower' : 'result.short';
  if (shortOfBest) said.push(t(short, { gap: gapText(shortOfBest, ranking) }));
  if (next) {
    const [profile, gap] = next;
    said.push(t('result.next', { name: nameOfProfile(profile), gap: gapText(gap, ranking) }));
  }
  if (leads) said.push(t('result.leads'));
  return said;
}

/**
 * @param {import('../../family/modes.js').Mode} mode
 * @param {Change} [change]
 * @param {Race} [race]
 */
function standing({ daily, ranking }, change, race) {
  if (race) {
    // The one game matters, and talk of first place would contradict a loss.
    const leads = race.verdict === 'won' && change?.leads;
    return leads ? [race.words, t(daily ? 'result.leadsToday' : 'result.leads')] : [race.words];
  }
  if (!change) return [];
  return daily ? prospectsToday(change) : prospects(change, ranking);
}

/**
 * @param {SoloRun} run
 * @param {Change} [change]
 * @param {Race} [race]
 * @returns {{title: string, mood: Mood, cheers: string[], remarks: string[]}}
 */
export function verdictOn(run, change, race) {
  const [best, ...cheers] = feats(change, race);
  const remarks = standing(run.mode, change, race);
  if (run.mode.ranking === 'time' && !run.game.snapshot().won) remarks.push(t('result.noTime'));
  const end = ending(run, change);
  if (!best) {
    const isRedeemed = end.mood === 'sad' && run.mode.ranking !== 'time' && Boolean(run.play.newBadges?.length);
    return isRedeemed ? { title: t('result.wellPlayed'), mood: 'glad', cheers, remarks } : { ...end, cheers, remarks };
  }
  // A game that was played to its finish still says so. A Daily's sheet has no room.
  if (end.mood !== 'sad' && !run.mode.daily) remarks.unshift(end.title);
  const isConsolation = race?.verdict === 'lost' && !change?.passed.length;
  return { title: best, mood: isConsolation ? 'content' : 'glad', cheers, remarks };
}
