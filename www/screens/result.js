// The sheet at the end of a game.

import { figuresOf } from '#wasm';
import { ledger } from '../family/ledger.js';
import { modeOf } from '../family/modes.js';
import { introduce } from '../family/players.js';
import { consequences } from '../family/ranking.js';
import { resultKey } from '../family/results.js';
import { playSound } from '../platform/audio.js';
import { duration, list, number, t } from '../platform/language.js';
import { celebrate } from '../play/effects.js';
import { ignoreFranticTaps, showSheet } from '../play/sheet.js';
import { button, byId, figures, h, row } from '../ui/dom.js';
import { nameForm, offerToSeparate } from '../ui/name-form.js';
import { go } from '../ui/navigation.js';
import { announce } from '../ui/notices.js';
import { labelOf, modeName } from '../ui/wording.js';

/** @param {ReturnType<typeof consequences>} news @param {boolean} isRace */
function sentences({ personalBest, shortOfBest, passed, next, leads }, isRace) {
  const gap = (/** @type {number} */ n) =>
    isRace ? t('count.seconds', { n: Math.round(n / 0.6) / 100 }) : t('count.points', { n });
  return [
    personalBest && t('result.best'),
    shortOfBest && t('result.short', { gap: gap(shortOfBest) }),
    passed.length && t('result.passed', { names: list(passed.map((person) => labelOf(person))) }),
    next && t('result.next', { name: labelOf(next.person), gap: gap(next.gap) }),
    leads && t('result.leads'),
  ].flatMap((sentence) => sentence || []);
}

/** @param {Snapshot} end */
function titleOf(end) {
  if (end.won) return t('result.won');
  return t(end.ticks === modeOf(end).limit ? 'result.timeUp' : 'result.over');
}

/**
 * @param {import('../play/play-screen.js').PlayScreen} screen
 * @param {import('../family/results.js').Result | undefined} result Absent if the game does not rank.
 * @param {boolean} justEnded
 */
export function showResult(screen, result, justEnded) {
  const end = screen.game.snapshot();
  const { mode } = screen;
  const person = result && ledger.ownerOf(result);
  const news = result && person && consequences(ledger.people(), person, result);
  const said = news ? sentences(news, Boolean(mode.goal)) : [];
  const headline = mode.goal && end.won ? duration(end.ticks, true) : number(end.score);
  /** @param {string} name */
  function onName(name) {
    const refresh = () => showResult(screen, result, false);
    if (person && introduce(person, name)) offerToSeparate(person.id, refresh);
    refresh();
  }
  const card = showSheet(
    titleOf(end),
    h(
      'dl',
      { class: 'final' },
      h('dt', {}, `${modeName(mode.id)} · ${t(mode.goal && end.won ? 'stat.time' : 'stat.score')}`),
      h('dd', {}, headline),
    ),
    said.length > 0 &&
      h(
        'div',
        { class: news?.personalBest ? 'news record' : 'news' },
        said.map((sentence) => h('p', {}, sentence)),
      ),
    figures([
      [t('stat.level'), number(end.level)],
      mode.steered ? [t('stat.apples'), number(figuresOf(screen.game).apples)] : [t('stat.lines'), number(end.lines)],
      [t('stat.time'), duration(end.ticks)],
      news?.rank ? [t('stat.rank'), number(news.rank)] : undefined,
    ]),
    mode.daily && !result && !end.practice && h('p', {}, t('daily.offDay')),
    person && !person.name && nameForm({ label: t('name.ask'), action: t('save') }, onName),
    button(t('result.again'), () => screen.proceed(), { class: 'primary' }),
    row(
      mode.undo && button(t('action.undo'), (event) => screen.command('undo', true, event.timeStamp)),
      mode.reviewed && button(t('title.review'), () => go('review', screen.game)),
      result && button(t('title.scores'), () => go('scores')),
      result && button(t('title.share'), () => go(`share=${resultKey(result)}`)),
      button(t('title.home'), () => go('')),
    ),
  );
  if (!justEnded) return;
  ignoreFranticTaps(card);
  announce([titleOf(end), headline, ...said].join('. '));
  const joyful = news?.personalBest || end.won;
  playSound(joyful ? 'record' : 'over');
  if (joyful) celebrate(byId('sheet'));
}
