// Places brief effects on a field's cells.

import { h } from '../../ui/dom.js';

/** Left, bottom, width and height, in cells. @typedef {number[]} Area */

/** @type {WeakMap<HTMLElement, Animation>} */
const movements = new WeakMap();

/**
 * Takes the element away when its own animation ends, or reduced motion stops it.
 * @param {HTMLElement} parent
 * @param {HTMLElement} element
 */
export function playOnce(parent, element) {
  for (const type of ['animationend', 'animationcancel']) {
    element.addEventListener(type, ({ target }) => {
      if (target === element) element.remove();
    });
  }
  parent.append(element);
}

/**
 * In place of any earlier movement: two at once would both run on the main thread.
 * @param {HTMLElement} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} duration
 */
export function move(element, frames, duration) {
  movements.get(element)?.cancel();
  const movement = element.animate(frames, { duration, fill: 'backwards' });
  // Otherwise the page spends a frame on hearing when the compositor began.
  movement.startTime = performance.now();
  movements.set(element, movement);
}

export class Overlay {
  /** Under the canvas, where nothing can hide a piece. */
  behind = h('div', { class: 'effects behind', 'aria-hidden': 'true' });

  /** @param {import('../game-view.js').GameView} view */
  constructor({ well, effects, mode }) {
    this.well = well;
    this.front = effects;
    this.columns = mode.columns;
    this.rows = mode.rows;
    this.showsPoints = !mode.duel;
    well.prepend(this.behind);
    well.style.setProperty('--columns', String(mode.columns));
  }

  /**
   * @param {HTMLElement} element
   * @param {Area} area
   */
  place(element, [x, y, width, height]) {
    const [across, up] = [100 / this.columns, 100 / this.rows];
    Object.assign(element.style, {
      left: `${x * across}%`,
      bottom: `${y * up}%`,
      width: `${width * across}%`,
      height: `${height * up}%`,
    });
    return element;
  }

  /**
   * @param {string} kind
   * @param {Area} area
   * @param {HTMLElement} [layer]
   */
  show(kind, area, layer = this.behind) {
    const element = this.place(h('i', { class: kind }), area);
    playOnce(layer, element);
    return element;
  }

  /**
   * Throws flakes up and outward from an area. Each element draws three, since every animation has a price.
   * @param {Area} area
   * @param {{count: number, reach: number, colours: string}} burst `reach` is in cells. A colour is a piece's letter, or W.
   */
  burst([x, y, width, height], { count, reach, colours }) {
    for (let index = 0; index < count; index++) {
      const across = (index + Math.random()) / count;
      const place = [x + across * width - 0.5, y + Math.random() * height - 0.5, 1, 1];
      const { style } = this.show(`flakes ${colours[index % colours.length]}`, place, this.front);
      style.setProperty('--out', `${(across - 0.5 + (Math.random() - 0.5)) * reach * 100}%`);
      style.setProperty('--up', `${-(0.25 + Math.random() * 0.75) * reach * 100}%`);
      style.setProperty('--spin', `${(Math.random() - 0.5) * 500}deg`);
      style.animationDuration = `${0.45 + reach * 0.07 + Math.random() * 0.25}s`;
    }
  }

  /**
   * Knocks the whole field, which springs back.
   * @param {number[]} push In CSS pixels, to the right and down.
   * @param {number} duration
   */
  knock([x, y], duration) {
    const transform = [0, 1, -0.35, 0.12, 0].map((share) => `translate(${x * share}px,${y * share}px)`);
    move(this.well, { transform, offset: [0, 0.14, 0.5, 0.78] }, duration);
  }
}
