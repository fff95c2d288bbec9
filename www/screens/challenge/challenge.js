// The pack that plays puzzles and levels.

import { addStyle } from '../../ui/dom.js';

export { goalText, starRuleText } from './goal.js';
export { showChallenge } from './playing.js';
export { showToday as today } from './today.js';

export const KEYS = BUILD_KEYS.challenge;
addStyle(BUILD_STYLES.challenge);
