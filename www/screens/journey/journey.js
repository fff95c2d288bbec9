// The pack of the journey's map and levels.

import { addStyle } from '../../ui/dom.js';
import { goHome } from '../../ui/navigation.js';

/** @type {import('../../ui/navigation.js').Screen} */
export const journey = goHome;

addStyle(BUILD_STYLES.journey);
