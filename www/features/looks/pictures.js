// The pictures of seasons and looks.

import { byId, h, svg } from '../../ui/dom.js';

/** The foot of a field, top row first. */
const STACK = ['...TTT..', '....T...', 'I.......', 'IJ.SS.OO', 'IJSSZZOO', 'IJJ..ZZL'];

/**
 * The picture on Today, in another season.
 * @param {import('../../platform/season.js').Season} season
 */
export function seasonPicture(season) {
  const copies = [...byId('scene').children].map((layer) => layer.cloneNode(true));
  const picture = h('span', { class: 'scene', 'data-season': season }, copies);
  // The copy goes on using the shapes that the original defines.
  for (const part of picture.querySelectorAll('defs, #decorations')) part.remove();
  for (const part of picture.querySelectorAll('[id]')) part.removeAttribute('id');
  return picture;
}

/** @param {import('../../ui/looks.js').LookId} look */
export function lookPicture(look) {
  const cells = STACK.flatMap((row, y) =>
    [...row].map((piece, x) => piece !== '.' && svg('use', { href: '#cell', class: piece, x: x * 22, y: y * 22 })),
  );
  const field = svg('svg', { viewBox: '-5 -12 185 148', 'aria-hidden': 'true' }, cells);
  return h('span', { class: 'look-picture on-field', 'data-look': look }, field);
}
