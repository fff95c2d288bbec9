// The way to the scenery, which loads on demand: a game can start without it.

/** @type {typeof import('./scenery/scenery.js') | undefined} */
let scenery;

/** Without it the game is plain, and no less playable. */
export async function preloadScenery() {
  scenery ??= await import('./scenery/scenery.js').catch(() => undefined);
}

/**
 * Gives a game its sky and effects, at once or as soon as they arrive.
 * @param {import('./game-view.js').GameView} view
 * @param {() => void} present Has the game report again.
 * @param {AbortSignal} signal
 * @returns {(report: GameReport, cheers: string[]) => void} Takes every report, and words to call out with it.
 */
export function showEffects(view, present, signal) {
  let shown = scenery?.dress(view, signal);
  // A paused game sends no report by itself.
  preloadScenery().then(() => {
    if (signal.aborted) return;
    shown ??= scenery?.dress(view, signal);
    present();
  });
  return (report, cheers) => shown?.(report, cheers);
}

/** @param {HTMLElement} parent */
export const celebrate = (parent) => scenery?.celebrate(parent);
