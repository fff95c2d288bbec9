// The unfinished games that have no card of their own under Games.

import { puzzleData } from '../../exchange/puzzle-link.js';
import { DUEL_SLOTS } from '../../family/duels.js';
import { savedGames, termsOf } from '../../family/games.js';
import { t } from '../../platform/language.js';
import { button, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { isUnderWay, opponentOf, readTerms, scoreline } from '../duel/terms.js';
import { latestUnfinishedSent } from '../puzzle/sent-slot.js';

/**
 * @param {string} route
 * @param {string} name
 * @param {string} [detail]
 */
function wayBack(route, name, detail) {
  const words = h('span', {}, t('duel.continue', { name }), detail && h('small', {}, detail));
  return button([words, icon('right')], () => go(route, { resume: true }));
}

function matches() {
  return DUEL_SLOTS.flatMap((slot) => {
    // The duel's screen takes up the first.
    const [save] = savedGames(slot);
    if (!save) return [];
    const terms = readTerms(termsOf(save));
    if (!terms.isOfThree || !(save.is_begun || isUnderWay(terms))) return [];
    return wayBack(`duel=${termsOf(save)}`, t('duel.ofThree'), `${opponentOf(terms).name} · ${scoreline(terms.wins)}`);
  });
}

function latestPuzzle() {
  const start = latestUnfinishedSent();
  return start ? [wayBack(`puzzle=${puzzleData(start)}`, t('editor.sent'))] : [];
}

export const waysBack = () => [...matches(), ...latestPuzzle()];
