// The pack for making puzzles, and for opening one that was sent.

import { addStyle } from '../../ui/dom.js';
import { goHome } from '../../ui/navigation.js';

/** @type {import('../../ui/navigation.js').Screen} */
export const puzzle = goHome;

addStyle(BUILD_STYLES.editor);
