// The looks, and the badge that earns each. looks.css has their colours.

import { t } from '../platform/language.js';

/** @typedef {(typeof LOOKS)[number]['id']} LookId */

/** Roughly in the order in which they are earned. None of these badges needs speed. */
export const LOOKS = /** @type {const} */ ([
  { id: 'plain', feat: undefined },
  { id: 'candy', feat: 'firstDaily' },
  { id: 'aurora', feat: 'shovel' },
  { id: 'pastel', feat: 'explorer' },
  { id: 'lanterns', feat: 'patient' },
  { id: 'neon', feat: 'fullWeek' },
  { id: 'reef', feat: 'climber' },
  { id: 'jewels', feat: 'plough' },
]);

/** @param {LookId} id */
export const lookName = (id) => t(`look.${id}`);
