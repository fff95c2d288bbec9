// Stars that reached a phone before it knew of stars, and that it kept as sections.

import { holdsStars } from '../family/stars.js';
import { readLink, writeLink } from './link.js';
import { transferOf } from './transfer.js';

/** @typedef {import('../family/schemas.js').Section} Section */

/**
 * Reads them as a link's, since that is what they were.
 * @param {Section[]} sections
 */
export function starsIn(sections) {
  const waiting = sections.filter(holdsStars);
  const players = waiting.map(({ profile: id }) => ({ id, name: '', renames: 0, removals: 0, local: false }));
  return readLink(writeLink(transferOf({ players, sections: waiting }), '').replace('#import=', '')).stars;
}

/** @param {import('../family/ledger.js').Ledger} ledger */
export const takeWaitingStars = (ledger) => ledger.stars.add(starsIn([...ledger.sections.rows.values()]));
