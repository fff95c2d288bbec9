// The sheet at the end of a duel.

import { tallyWith } from '../../family/duels.js';
import { me } from '../../family/players.js';
import { t } from '../../platform/language.js';
import { avatar } from '../../ui/avatars.js';
import { button, figures, h, row } from '../../ui/dom.js';
import { back, goHome, replace } from '../../ui/navigation.js';
import { scoreline, withHeadStart } from './terms.js';

/** Back to the choice of opponent, which is where a duel is usually begun. */
export const leave = () => (history.state.depth > 0 ? back() : replace('duel'));

/**
 * @param {Verdict} verdict
 * @param {string[]} names
 * @param {import('#wasm').MatchProgress} match
 * @param {boolean} isShared
 */
function titleOf(verdict, names, match, isShared) {
  if (verdict === 'draw') return t('duel.draw');
  const decidesMatch = match.next.isOfThree && !match.goesOn;
  if (verdict === 'won' && !isShared) return t(decidesMatch ? 'duel.youWinMatch' : 'duel.youWin');
  return t(decidesMatch ? 'duel.winsMatch' : 'duel.wins', { name: names[verdict === 'won' ? 0 : 1] });
}

/**
 * @param {object} verdict
 * @param {Verdict} verdict.verdict For the first of the names.
 * @param {boolean} [verdict.isShared] Both sides read this screen.
 * @param {number[]} [verdict.headStarts]
 * @param {string[]} verdict.names
 * @param {import('../../family/ledger.js').Person} [verdict.other] Whose the second name is.
 * @param {import('#wasm').Foe} verdict.foe
 * @param {number[]} verdict.sent
 * @param {import('#wasm').MatchProgress} verdict.match
 * @param {() => void} verdict.again
 * @param {() => void} [verdict.goBack] With it, there is no way straight home.
 * @param {import('../../ui/page.js').Content} [verdict.above]
 * @param {import('../../ui/page.js').Content} [verdict.offers]
 * @returns {import('../../game/sheet.js').Sheet}
 */
export function verdictSheet({
  verdict,
  isShared = false,
  headStarts = [],
  names,
  other,
  foe,
  sent,
  match,
  again,
  goBack,
  above = [],
  offers = [],
}) {
  const title = titleOf(verdict, names, match, isShared);
  const people = [me(), other];
  const sides = names.map((name, side) =>
    h(
      'span',
      { class: 'person' },
      people[side] && avatar(people[side]),
      h('bdi', {}, withHeadStart(name, headStarts[side])),
    ),
  );
  const isRecording = typeof foe === 'object' && 'recording' in foe;
  const content = [
    ...above,
    h('p', { class: 'pairing' }, sides[0], ' – ', sides[1]),
    figures([
      [t('duel.sent'), scoreline(sent)],
      match.next.isOfThree && [t('duel.ofThree'), scoreline(match.wins)],
      [t(isRecording ? 'duel.tallyRecorded' : 'duel.tally'), scoreline(tallyWith(foe))],
    ]),
    button(t(match.goesOn ? 'duel.nextGame' : 'duel.rematch'), again, { class: 'primary' }),
    ...offers,
    row(button(t('back'), goBack ?? leave), !goBack && button(t('title.home'), goHome)),
  ];
  return { title, content, mood: isShared || verdict === 'won' ? 'glad' : 'sad', spoken: title };
}
