// People and results as text.

import { LEVEL_MARK, TICKS_PER_SECOND } from '#facts';
import { ledger } from '../family/ledger.js';
import { modeOf } from '../family/modes.js';
import { nameKey } from '../family/names.js';
import { duration, number, paragraph, t } from '../platform/language.js';
import { avatar } from './avatars.js';
import { h } from './dom.js';

/** @param {{name: string} | undefined} person */
export const nameOf = (person) => person?.name || t('player.unnamed');

/**
 * A name that tells a person from others on this phone who have the same one, or none.
 * @param {import('../family/ledger.js').Person | undefined} person
 */
export function labelOf(person, from = ledger) {
  const unnamed = nameKey(nameOf(undefined));
  const key = person?.key || unnamed;
  const namesakes = from.listed().filter((other) => (other.key || unnamed) === key);
  if (!person || namesakes.length < 2 || !namesakes.includes(person)) return nameOf(person);
  // By a number that every phone knows, so that each of them is the same number to the whole family.
  namesakes.sort((a, b) => a.profiles[0] - b.profiles[0]);
  const place = namesakes.indexOf(person) + 1;
  return `${nameOf(person)} (${number(place)})`;
}

/**
 * Their face and label, and a mark if they are the one playing.
 * @param {import('../family/ledger.js').Person} person
 */
export const personTag = (person, from = ledger) =>
  h(
    'span',
    { class: 'person' },
    avatar(person),
    h('bdi', {}, labelOf(person, from)),
    person === from.me() && h('small', {}, ` ${t('player.you')}`),
  );

/** @param {ModeId} mode */
export const modeName = (mode) => t(`mode.${mode}`);

/** @param {{mode: string}} played A game or a result. */
export const modeNameOf = (played) => modeName(modeOf(played).id);

/**
 * What is special in a mode. Puzzles have nothing in common: each states its own goal.
 * @param {ModeId} mode
 */
export const modeSummary = (mode) => (mode === 'puzzle' ? '' : t(`about.${mode}`));

/** Weakest first. @type {Key[]} */
const CHARACTERS = [
  'character.1',
  'character.2',
  'character.3',
  'character.4',
  'character.5',
  'character.6',
  'character.7',
  'character.8',
];

/** @param {number} strength From 1 to `STRONGEST`. */
export const characterName = (strength) => t(CHARACTERS[strength - 1]);

/**
 * Why a piece belongs where a hint shows it.
 * @param {import('#wasm').Reason} reason
 */
export const reasonText = (reason) => t(reason === 'solution' ? 'solver.solvable' : `reason.${reason}`);

/**
 * Such a result keeps neither the snow that was cleared nor all of its lines.
 * @param {import('../family/results.js').Result} result
 */
export const isLostDig = (result) => modeOf(result).digs && result.merit === -Infinity;

/**
 * The figure by which a result ranks, or how far an unfinished race got.
 * @param {import('../family/results.js').Result} result
 */
export function resultText(result) {
  if (modeOf(result).ranking !== 'time') return number(result.score);
  if (isLostDig(result)) return t('result.unfinished');
  return result.merit > -Infinity ? duration(result.ticks, true) : t('count.lines', { n: result.lines });
}

/**
 * A difference between two results of a mode.
 * @param {number} n In points, or in ticks for a race.
 * @param {string} ranking
 */
export const gapText = (n, ranking) =>
  ranking === 'time'
    ? t('count.seconds', { n: Math.round((100 * n) / TICKS_PER_SECOND) / 100 })
    : t('count.points', { n });

/** @param {import('../family/shown-games.js').ShownGame} game */
export const playerOfGame = ({ result, visit }) => visit?.name ?? labelOf(ledger.ownerOf(result));

/** @param {number} mark A Daily's score as a percentage of par. */
export const markText = (mark) => number(mark / LEVEL_MARK, { style: 'percent' });

/**
 * A Daily passes another by its mark, and may well have the lower score.
 * @param {Extract<import('../family/news.js').Headline, {kind: 'best'}>} headline
 * @param {{name: string, score: string}} words
 * @param {typeof ledger} from
 */
function dailyNews({ result, passed }, words, from) {
  if (!passed) return t('news.daily', words);
  const other = from.ownerOf(passed);
  const news = t(other === from.me() ? 'news.dailyPassedYou' : 'news.dailyPassed', {
    ...words,
    other: labelOf(other, from),
  });
  return result.par ? paragraph(news, t('news.mark', { mark: markText(result.mark) })) : news;
}

/** @param {import('../family/news.js').Headline} headline */
export function newsText(headline, from = ledger) {
  const { result } = headline;
  const words = { name: labelOf(from.ownerOf(result), from), mode: modeNameOf(result), score: resultText(result) };
  if (headline.kind === 'moved') return t('news.moved', { ...words, other: labelOf(from.person(headline.from), from) });
  if (headline.kind === 'best' && modeOf(result).daily) return dailyNews(headline, words, from);
  if (headline.kind !== 'best' || !headline.passed) return t(`news.${headline.kind}`, words);
  const other = from.ownerOf(headline.passed);
  const gap = gapText(result.merit - headline.passed.merit, modeOf(result).ranking);
  return t(other === from.me() ? 'news.passedYou' : 'news.passed', { ...words, other: labelOf(other, from), gap });
}

/**
 * What the cup asks of a player today.
 * @param {number | undefined} par Nothing before their first Daily.
 */
export const parSentence = (par) => (par ? t('par.explained', { par }) : t('par.first'));
