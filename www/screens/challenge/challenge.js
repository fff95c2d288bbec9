// The pack that plays puzzles and levels.

import { addStyle } from '../../ui/dom.js';
import { goHome } from '../../ui/navigation.js';

export { goalText, starRuleText } from './goal.js';
export { showChallenge } from './playing.js';

/** @type {import('../../ui/navigation.js').Screen} */
export const today = goHome;

addStyle(BUILD_STYLES.challenge);
