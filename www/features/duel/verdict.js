// The sheet at the end of a duel.

import { playSound } from '../../audio/speaker.js';
import { tallyOf } from '../../family/duels.js';
import { celebrate } from '../../game/scenery/confetti.js';
import { guardSheet, showSheet } from '../../game/sheet.js';
import { t } from '../../platform/language.js';
import { button, byId, figures, h, row } from '../../ui/dom.js';
import { back, goHome, replace } from '../../ui/navigation.js';
import { announce } from '../../ui/notices.js';
import { scoreline } from './terms.js';

/** Back to the choice of opponent, which is where a duel is usually begun. */
export const leave = () => (history.state.depth > 0 ? back() : replace('duel'));

/**
 * @param {object} verdict
 * @param {string} verdict.title
 * @param {boolean} verdict.isJoyful
 * @param {string[]} verdict.names
 * @param {string[]} verdict.sides
 * @param {number[]} verdict.sent
 * @param {{wins: number[], goesOn: boolean, next: {isOfThree: boolean}}} verdict.match
 * @param {() => void} verdict.again
 * @param {() => void} [verdict.goBack] With it, there is no way straight home.
 * @param {import('../../ui/page.js').Content} [verdict.above]
 * @param {import('../../ui/page.js').Content} [verdict.offers]
 */
export function showVerdict({ title, isJoyful, names, sides, sent, match, again, goBack, above = [], offers = [] }) {
  showSheet(
    title,
    ...above,
    h('p', { class: 'pairing' }, h('bdi', {}, names[0]), ' – ', h('bdi', {}, names[1])),
    figures([
      [t('duel.sent'), scoreline(sent)],
      match.next.isOfThree && [t('duel.ofThree'), scoreline(match.wins)],
      [t('duel.tally'), scoreline(tallyOf(sides))],
    ]),
    button(t(match.goesOn ? 'duel.nextGame' : 'duel.rematch'), again, { class: 'primary' }),
    ...offers,
    row(button(t('back'), goBack ?? leave), !goBack && button(t('title.home'), goHome)),
  );
  guardSheet();
  announce(title);
  playSound(isJoyful ? 'record' : 'over');
  if (isJoyful) celebrate(byId('sheet'));
}
