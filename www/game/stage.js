// Where games are shown: one or two on the page's play screen, or one on a bare field.

import { byId, fill, h, setText } from '../ui/dom.js';
import { showPart } from '../ui/page.js';
import { modeName } from '../ui/wording.js';
import { GameView } from './game-view.js';

/**
 * @typedef {object} Place
 * @property {GameView} view
 * @property {HTMLElement} surface Takes its player's touches.
 * @property {boolean} [hasPad] There is room for on-screen buttons.
 * @property {number} [leastDrag] How far a finger must go for a column, however small the cells. In CSS pixels.
 * @property {() => boolean} [isTurned] Its player sees the screen upside down.
 */

/** On half a phone, a column for each cell's width would be too fine for a thumb. */
const LEAST_DRAG_ON_A_HALF = 24;

/** Upright, two players face each other. two-fields.css turns the far half. */
const isFaceToFace = () => matchMedia('(orientation: portrait)').matches;

/**
 * @param {import('#wasm').Game[]} games
 * @param {(import('./hud.js').Extra | undefined)[]} huds
 * @param {AbortSignal} signal
 * @returns {Place[]}
 */
function halves(games, huds, signal) {
  const roots = games.map(() => h('div'));
  const table = h('div', { class: 'two-people' }, roots);
  byId('room').append(table);
  signal.addEventListener('abort', () => table.remove());
  return games.map((game, side) => ({
    view: new GameView(roots[side], game, { hud: huds[side] }, signal),
    surface: roots[side],
    leastDrag: LEAST_DRAG_ON_A_HALF,
    isTurned: () => side === 1 && isFaceToFace(),
  }));
}

/**
 * Call each view's `refit` once the rest of the screen is in place.
 * @param {import('#wasm').Game[]} games
 * @param {object} look
 * @param {(import('./hud.js').Extra | undefined)[]} look.huds
 * @param {string} [look.title]
 * @param {HTMLElement} [look.surface] For a bare field.
 * @param {AbortSignal} signal
 * @returns {Place[]}
 */
export function showStage(games, { huds, title, surface }, signal) {
  const [game] = games;
  if (surface) return [{ view: new GameView(surface, game, { isBare: true }, signal), surface }];

  const whole = () => new GameView(byId('room'), game, { hud: huds[0] }, signal);
  const places =
    games.length > 1 ? halves(games, huds, signal) : [{ view: whole(), surface: byId('play'), hasPad: true }];
  const [{ view }] = places;
  const heading = title ?? modeName(view.mode.id);
  view.board.id = 'board';
  showPart('play', heading);
  setText(byId('play-title'), heading);
  signal.addEventListener('abort', () => {
    for (const id of ['dock', 'pad']) fill(byId(id));
  });
  return places;
}
