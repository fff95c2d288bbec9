// Outlines for pictures that are drawn as flat layers.

import { svg } from './dom.js';

/**
 * Clockwise, from its left.
 * @param {number} x
 * @param {number} y
 * @param {number} across Its radius from side to side.
 * @param {number} down Its radius from top to bottom.
 */
export function oval(x, y, across, down) {
  const half = `a${across} ${down} 0 0 1`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

/** @type {(x: number, y: number, radius: number) => string} */
export const disc = (x, y, radius) => oval(x, y, radius, radius);

/**
 * Each part of an outline is filled alone, so that parts which overlap leave no hole.
 * @param {string[][]} shapes Each a colour and an outline, from the back.
 */
export const layers = (shapes) =>
  shapes.flatMap(([fill, outline]) => outline.split(/(?=M)/).map((d) => svg('path', { d, fill })));
