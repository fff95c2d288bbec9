// The pack of duels: the choice of opponent, the screens that play them, and the meeting of two phones.

import { addStyle } from '../../ui/dom.js';
import { showChoice } from './choice.js';
import { showTwoPeople } from './two-people.js';
import { showVersus } from './versus.js';

/** @type {import('../../ui/navigation.js').Screen} */
export function duel(visit) {
  if (!visit.value) return showChoice(visit);
  return visit.value === 'two' ? showTwoPeople(visit) : showVersus(visit);
}

export { showMeet as meet } from './meet/meet.js';

export const KEYS = BUILD_KEYS.duel;
addStyle(BUILD_STYLES.duel);
