// The sheet at the end of a duel.

import { tallyWith } from '../../family/duels.js';
import { t } from '../../platform/language.js';
import { button, figures, h, row } from '../../ui/dom.js';
import { back, goHome, replace } from '../../ui/navigation.js';
import { scoreline } from './terms.js';

/** Back to the choice of opponent, which is where a duel is usually begun. */
export const leave = () => (history.state.depth > 0 ? back() : replace('duel'));

/**
 * @param {object} verdict
 * @param {string} verdict.title
 * @param {boolean} verdict.isJoyful
 * @param {string[]} verdict.names
 * @param {import('#wasm').Foe} verdict.foe
 * @param {number[]} verdict.sent
 * @param {import('#wasm').MatchProgress} verdict.match
 * @param {() => void} verdict.again
 * @param {() => void} [verdict.goBack] With it, there is no way straight home.
 * @param {import('../../ui/page.js').Content} [verdict.above]
 * @param {import('../../ui/page.js').Content} [verdict.offers]
 * @returns {import('../../game/sheet.js').Sheet}
 */
export function verdictSheet({ title, isJoyful, names, foe, sent, match, again, goBack, above = [], offers = [] }) {
  const content = [
    ...above,
    h('p', { class: 'pairing' }, h('bdi', {}, names[0]), ' – ', h('bdi', {}, names[1])),
    figures([
      [t('duel.sent'), scoreline(sent)],
      match.next.isOfThree && [t('duel.ofThree'), scoreline(match.wins)],
      [t('duel.tally'), scoreline(tallyWith(foe))],
    ]),
    button(t(match.goesOn ? 'duel.nextGame' : 'duel.rematch'), again, { class: 'primary' }),
    ...offers,
    row(button(t('back'), goBack ?? leave), !goBack && button(t('title.home'), goHome)),
  ];
  return { title, content, mood: isJoyful ? 'glad' : 'sad', spoken: title };
}
