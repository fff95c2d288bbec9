// The routes of duels: the choice of opponent, and the games themselves.

import { showChoice } from './choice.js';
import { showTwoPeople } from './two-people.js';
import { showVersus } from './versus.js';

/** @type {import('../../ui/navigation.js').Screen} */
export function showDuel(visit) {
  if (!visit.value) return showChoice(visit);
  return visit.value === 'two' ? showTwoPeople(visit) : showVersus(visit);
}
