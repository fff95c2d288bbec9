// The screens that a first game does not need, by route. They load as one script, just after the start.

export { showCup as cup } from '../features/cup/cup.js';
export { showDuel as duel } from '../features/duel/duel.js';
export { showPuzzle as puzzle } from '../features/editor/editor.js';
export { showFamily as family } from '../features/family-tab/family.js';
export { showGames as games } from '../features/games/games.js';
export { showGive as give } from '../features/gift/give.js';
export { showGift as gift } from '../features/gift/opened.js';
export { showImport as import } from '../features/import/import.js';
export { showJourney as journey } from '../features/journey/journey.js';
export { showHelp as help } from '../features/learn/help.js';
export { showLesson as lesson } from '../features/learn/lesson.js';
export { showPractice as practice } from '../features/learn/practice.js';
export { showReview as review } from '../features/learn/review.js';
export { showLive as live } from '../features/live-board/live.js';
export { showLooks as looks } from '../features/looks/looks.js';
export { showMeet as meet } from '../features/meet/meet.js';
export { showDailyPuzzle as today } from '../features/puzzle/daily-puzzle.js';
export { showPlayer as player } from '../features/scores/player.js';
export { showScores as scores } from '../features/scores/scores.js';
export { showWatch as watch } from '../features/scores/watch.js';
export { showSettings as settings } from '../features/settings/settings.js';
export { showShare as share } from '../features/share/share.js';
