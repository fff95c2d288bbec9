// Keeps a game's canvases fitted, in the theme's colours, and at one pixel per device pixel.

import { Renderer } from '#wasm';
import { settings } from '../family/settings.js';
import { appearance, canvasColours } from '../ui/appearance.js';
import { h } from '../ui/dom.js';

/**
 * It takes no room until it is fitted.
 * @param {Record<string, any>} [attributes]
 */
export const blankCanvas = (attributes) => h('canvas', { width: 0, height: 0, ...attributes });

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/** @type {HTMLCanvasElement | undefined} */
let prepared;

/**
 * Has the browser find the memory for the next field now, which is slow.
 * @param {{width: number, height: number}} size In device pixels.
 */
export function prepareField({ width, height }) {
  prepared = h('canvas', { width, height });
  Object.assign(prepared.style, { width: 0, height: 0 });
  contextOf(prepared).clearRect(0, 0, width, height);
}

/** The one that was prepared, or a new one. It takes no room until it is fitted. */
export function fieldCanvas() {
  const canvas = prepared ?? blankCanvas();
  prepared = undefined;
  return canvas;
}

/** Without a GPU, Chromium shows a canvas through up to three buffers, and each is slow to make. */
const SPARE_BUFFERS = 2;

/**
 * Touches a canvas, invisibly, in each of the next frames, so that the first moves do not wait for its buffers.
 * @param {HTMLCanvasElement} canvas
 * @param {number} frames
 */
function warmUp(canvas, frames) {
  requestAnimationFrame(() => {
    contextOf(canvas).clearRect(0, 0, 0.001, 0.001);
    if (frames > 0) warmUp(canvas, frames - 1);
  });
}

/**
 * @param {HTMLCanvasElement[]} canvases The field's, then those for next and hold if there are any.
 * @param {HTMLElement} room The element whose size decides the field's.
 * @param {(renderer: Renderer, room: DOMRect, fontSize: number, large: boolean) => void} fitAndDraw
 *   Sizes the renderer and draws all of it.
 * @param {AbortSignal} signal
 */
export function fittedRenderer(canvases, room, fitAndDraw, signal) {
  const [board, ...trays] = canvases;
  const renderer = new Renderer(contextOf(board));
  for (const tray of trays) renderer.addTray(contextOf(tray));

  /** Everything that the last fit depended on. */
  let fittedTo = '';

  function refit() {
    if (signal.aborted) return;
    const { ghost, grid, colourBlind, large } = settings();
    const box = room.getBoundingClientRect();
    const fontSize = Number.parseFloat(getComputedStyle(room).fontSize);
    const colours = canvasColours();
    const isWinter = document.documentElement.dataset.season === 'winter';
    const wanted = [
      innerHeight,
      box.left,
      box.width,
      box.height,
      devicePixelRatio,
      fontSize,
      large,
      colours,
      ghost,
      grid,
      colourBlind,
      isWinter,
    ].join();
    if (wanted === fittedTo) return;
    fittedTo = wanted;
    renderer.restyle(colours, ghost, grid, colourBlind, isWinter);
    fitAndDraw(renderer, box, fontSize, large);
    warmUp(board, SPARE_BUFFERS);
    for (const { style, width, height } of canvases) {
      style.width = `${width / devicePixelRatio}px`;
      style.height = `${height / devicePixelRatio}px`;
    }
  }
  function repaint() {
    fittedTo = '';
    refit();
  }
  function watchRatio() {
    const changed = () => {
      watchRatio();
      refit();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true, signal });
  }
  watchRatio();
  const observer = new ResizeObserver(refit);
  observer.observe(room);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    // iOS limits the memory of all canvases together, and is slow to collect them.
    for (const canvas of canvases) canvas.width = 0;
    // After a crash the wasm may refuse, and the crash screen must still appear.
    queueMicrotask(() => renderer.forgetShown());
  });
  appearance.addEventListener('change', refit, { signal });
  // Safari has no `contextrestored`, and may blank a canvas while the page is hidden.
  const repaintIfShown = () => {
    if (!document.hidden) repaint();
  };
  document.addEventListener('visibilitychange', repaintIfShown, { signal });
  for (const canvas of canvases) canvas.addEventListener('contextrestored', repaint, { signal });
  return { renderer, refit, observer };
}
