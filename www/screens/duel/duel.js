// The pack of duels: the choice of opponent, and the screens that play them.

import { addStyle } from '../../ui/dom.js';
import { showChoice } from './choice.js';
import { showTwoPeople } from './two-people.js';
import { showVersus } from './versus.js';

/** @type {import('../../ui/navigation.js').Screen} */
export function duel(visit) {
  if (!visit.value) return showChoice(visit);
  return visit.value === 'two' ? showTwoPeople(visit) : showVersus(visit);
}

export const KEYS = BUILD_KEYS.duel;
addStyle(BUILD_STYLES.duel);
