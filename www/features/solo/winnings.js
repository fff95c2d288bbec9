// The people and prizes on a result: whom it passed, its badges, and the cup's table.

import { ledger } from '../../family/ledger.js';
import { cupRows, leadersAnd } from '../../family/ranking.js';
import { number, t } from '../../platform/language.js';
import { avatar } from '../../ui/avatars.js';
import { badgeName, badgePicture } from '../../ui/badges.js';
import { h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { LOOKS, lookName } from '../../ui/looks.js';
import { go } from '../../ui/navigation.js';
import { labelOf, personTag } from '../../ui/wording.js';

/** @param {number[]} passed A profile of each. */
export function passedFaces(passed) {
  if (!passed.length) return undefined;
  const faces = passed.map((profile) => {
    const person = ledger.known(profile);
    return h('span', { role: 'img', 'aria-label': labelOf(person), title: labelOf(person) }, avatar(person));
  });
  return h('div', { class: 'passed' }, faces);
}

/** @param {import('#wasm').Badge[]} badges */
export function badgesWon(badges) {
  if (!badges.length) return undefined;
  const items = badges.map(({ feat }) => h('li', {}, badgePicture(feat), badgeName(feat)));
  const looks = LOOKS.filter((look) => badges.some(({ feat }) => feat === look.feat));
  return h(
    'div',
    { class: 'badges-won' },
    h('small', {}, t('result.badges', { n: badges.length })),
    h('ul', {}, items),
    looks.map(({ id }) => h('small', {}, t('looks.won', { name: lookName(id) }))),
  );
}

/**
 * The leaders and the player. A tap is a short way to the cup, which Details has a button for.
 * @param {number} day
 * @param {import('../../family/ledger.js').Person} player
 */
export function cupTable(day, player) {
  const table = cupRows(day);
  if (!table.length) return undefined;
  const rows = leadersAnd(player, table).map(({ person, place, points }) =>
    h(
      'li',
      { class: person === player && 'own' },
      h('span', { class: 'place' }, number(place)),
      personTag(person),
      h('b', {}, number(points)),
    ),
  );
  return h(
    'div',
    { class: 'cup-glance', onclick: () => go('cup') },
    h('h3', {}, icon('cup'), t('title.cup'), icon('right')),
    h('ol', {}, rows),
  );
}
