// The pack of every screen but home and play.

import { addStyle } from '../../ui/dom.js';

export { loadExchange as prepare } from '../../exchange/loading.js';
export { backUp } from './backing-up.js';
export { showCup as cup } from './cup.js';
export { watchGamepads } from './gamepad.js';
export { showGive as give } from './gift/give.js';
export { showGift as gift } from './gift/opened.js';
export { showHelp as help } from './help.js';
export { showImport as import } from './import.js';
export { showLesson as lesson } from './lesson.js';
export { showPlayer as player } from './player.js';
export { showPractice as practice } from './practice.js';
export { showReview as review } from './review.js';
export { showScores as scores } from './scores.js';
export { showSettings as settings } from './settings.js';
export { showShare as share } from './share.js';
export { choosePlayer } from './switcher.js';
export { showWatch as watch } from './watch.js';

export const KEYS = BUILD_KEYS.menus;
addStyle(BUILD_STYLES.menus);
