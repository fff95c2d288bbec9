// A person's cups, crowns and badges.

import { shelfOf } from '../../family/cup.js';
import { number, t } from '../../platform/language.js';
import { badgeName, badgePicture } from '../../ui/badges.js';
import { h } from '../../ui/dom.js';
import { section } from '../../ui/page.js';
import { prize } from '../../ui/prizes.js';

/** Of each kind. The caption counts them all. */
const MOST_DRAWN = 5;

/**
 * @param {boolean} isEarned
 * @param {Element[]} objects
 * @param {import('../../ui/dom.js').Child[]} caption
 */
const exhibit = (isEarned, objects, ...caption) =>
  h('li', { class: isEarned ? 'earned' : 'unearned' }, h('div', { class: 'plank' }, objects), caption);

/**
 * @param {'cup' | 'crown'} kind
 * @param {number} n
 */
function winnings(kind, n) {
  const objects = Array.from({ length: Math.min(n || 1, MOST_DRAWN) }, () => prize(kind));
  return exhibit(n > 0, objects, h('b', {}, t(`shelf.${kind}s`, { n })), h('small', {}, t(`shelf.${kind}How`)));
}

/** @param {import('#wasm').Badge} badge */
function medal({ feat, done, needed }) {
  const isEarned = done >= needed;
  const count = `${number(done)}/${number(needed)}`;
  const isCounted = !isEarned && needed > 1;
  return exhibit(
    isEarned,
    [badgePicture(feat)],
    h('b', {}, badgeName(feat)),
    h('small', {}, t(`earn.${feat}`, { n: needed })),
    isCounted && h('progress', { value: done, max: needed, 'aria-hidden': 'true' }),
    h('small', { class: !isCounted && 'unseen' }, isCounted ? count : t(isEarned ? 'shelf.earned' : 'shelf.unearned')),
  );
}

/** @param {import('../../family/ledger.js').Person} person */
export function shelfSection(person) {
  const { cups, crowns, badges } = shelfOf(person);
  const earned = badges.filter(({ done, needed }) => done >= needed);
  const toEarn = badges.filter((badge) => !earned.includes(badge));
  return section(
    t('shelf.title'),
    h(
      'div',
      { class: 'shelf' },
      h('ul', { class: 'shelf-prizes' }, winnings('cup', cups.length), winnings('crown', crowns)),
      h('ul', { class: 'shelf-badges' }, [...earned, ...toEarn].map(medal)),
    ),
  );
}
