// What has arrived from the family: the top story for Today, and all of it for the Family tab.

import { isDuelled } from '../../family/duels.js';
import { ledger } from '../../family/ledger.js';
import { modeOf } from '../../family/modes.js';
import { latestNews, undoCorrection } from '../../family/news.js';
import { me } from '../../family/players.js';
import { resultKey } from '../../family/results.js';
import { t } from '../../platform/language.js';
import { avatar } from '../../ui/avatars.js';
import { button, h, row } from '../../ui/dom.js';
import { go } from '../../ui/navigation.js';
import { labelOf, modeName, modeNameOf, newsText, resultText } from '../../ui/wording.js';

/** @typedef {import('../../family/results.js').Result} Result */
/** The first action is the main one. @typedef {{result: Result, words: string, actions: HTMLElement[]}} Story */

/**
 * @param {Result} result
 * @param {string} label That of the way to beat it.
 */
function answers(result, label) {
  const key = resultKey(result);
  // A Daily is answered against par: a race for its score could call a winning day a loss.
  const { daily } = modeOf(result);
  const route = `play=${result.mode}${result.proven && !daily ? `&rival=${key}` : ''}`;
  const actions = [button(daily ? t('cup.play') : label, () => go(route), { class: 'answer' })];
  if (result.proven) actions.push(button(t('title.watch'), () => go(`watch=${key}`)));
  if (result.proven && isDuelled(result)) actions.push(button(modeName('duel'), () => go(`duel=${key}`)));
  return actions;
}

/**
 * Whatever calls for an answer comes first.
 * @param {() => void} onUndo
 * @returns {Story[]}
 */
function stories(onUndo) {
  const { bests, corrections, game } = latestNews();
  const challenge = game && ledger.ownerOf(game) !== me() ? game : undefined;
  const isChallenge = (/** @type {Result} */ result) => challenge && resultKey(result) === resultKey(challenge);
  /** @type {Story[]} */
  const all = corrections.map((correction) => {
    const undo = () => {
      undoCorrection(correction);
      onUndo();
    };
    return { result: correction.result, words: newsText(correction), actions: [button(t('action.undo'), undo)] };
  });
  for (const best of bests) {
    const isLost = best.passed && ledger.ownerOf(best.passed) === me();
    const label = t(isLost ? 'news.takeBack' : 'game.beat');
    const actions = isLost || isChallenge(best.result) ? answers(best.result, label) : [];
    all.push({ result: best.result, words: newsText(best), actions });
  }
  if (challenge && !bests.some(({ result }) => isChallenge(result))) {
    const about = {
      name: labelOf(ledger.ownerOf(challenge)),
      mode: modeNameOf(challenge),
      score: resultText(challenge),
    };
    all.push({ result: challenge, words: t('news.game', about), actions: answers(challenge, t('game.beat')) });
  }
  const isAnswerable = (/** @type {Story} */ { actions }) => Number(actions[0]?.className === 'answer');
  return all.sort((a, b) => isAnswerable(b) - isAnswerable(a));
}

/** @param {Story} story */
function storyRow({ result, words, actions }) {
  const owner = ledger.ownerOf(result);
  return h('div', { class: 'story' }, owner && avatar(owner), h('p', {}, words), actions.length > 0 && row(actions));
}

/** @param {() => void} onUndo */
export function topStory(onUndo) {
  const [story] = stories(onUndo);
  return story && h('div', { class: 'card' }, storyRow({ ...story, actions: story.actions.slice(0, 2) }));
}

/** @param {() => void} onUndo */
export const allStories = (onUndo) => stories(onUndo).map(storyRow);
