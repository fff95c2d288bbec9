import { byId, fill, setText } from '../ui/dom.js';
import { showPart } from '../ui/page.js';
import { modeName } from '../ui/wording.js';
import { GameView } from './game-view.js';

/**
 * Shows the page's play screen with a game in it, to be played or watched.
 * @param {import('#wasm').Game} game
 * @param {AbortSignal} signal
 * @param {import('./hud.js').Extra} [extraStat]
 */
export function showMainView(game, signal, extraStat) {
  const view = new GameView(byId('room'), game, signal, extraStat);
  view.board.id = 'board';
  showPart('play', modeName(view.mode.id));
  setText(byId('play-title'), modeName(view.mode.id));
  signal.addEventListener('abort', () => {
    for (const id of ['dock', 'pad']) fill(byId(id));
  });
  return view;
}
