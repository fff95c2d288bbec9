// Keeps a game's canvases fitted, in the theme's colours, and at one pixel per device pixel.

import { Screen } from '#wasm';
import { settings } from '../family/settings.js';
import { appearance, canvasColours } from '../ui/appearance.js';

/** @typedef {import('#wasm').Game} Game */

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));

export class Field {
  /**
   * @param {HTMLCanvasElement[]} canvases The field's, then those for next and hold if there are any.
   * @param {HTMLElement} room The element whose size decides the field's.
   * @param {(screen: Screen, room: DOMRect) => void} fitAndDraw Sizes the screen and draws all of it.
   * @param {AbortSignal} signal
   */
  constructor(canvases, room, fitAndDraw, signal) {
    const [board, ...trays] = canvases;
    this.board = board;
    this.screen = new Screen(contextOf(board));
    for (const tray of trays) this.screen.addTray(contextOf(tray));

    this.refit = () => {
      if (signal.aborted) return;
      const { ghost, grid, colourBlind } = settings();
      this.screen.restyle(canvasColours(), ghost, grid, colourBlind);
      fitAndDraw(this.screen, room.getBoundingClientRect());
      for (const { style, width, height } of canvases) {
        style.width = `${width / devicePixelRatio}px`;
        style.height = `${height / devicePixelRatio}px`;
      }
    };
    const watchRatio = () => {
      const changed = () => {
        watchRatio();
        this.refit();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true, signal });
    };
    watchRatio();
    const observer = new ResizeObserver(this.refit);
    observer.observe(room);
    signal.addEventListener('abort', () => observer.disconnect());
    appearance.addEventListener('change', this.refit, { signal });
    // Safari has no `contextrestored`, and may blank a canvas while the page is hidden.
    document.addEventListener('visibilitychange', () => document.hidden || this.refit(), { signal });
    for (const canvas of canvases) canvas.addEventListener('contextrestored', this.refit, { signal });
  }
}
