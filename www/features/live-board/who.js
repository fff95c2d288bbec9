// Who plays on a phone that is on the live board, and has no name yet.

import { become, listedPeople, me, storedMe } from '../../family/players.js';
import { t } from '../../platform/language.js';
import { applySettings } from '../../ui/appearance.js';
import { button, fill, h } from '../../ui/dom.js';
import { reopen } from '../../ui/navigation.js';
import { section } from '../../ui/page.js';
import { personTag } from '../../ui/wording.js';
import { nameForm } from '../players/name-form.js';
import { introduce } from '../players/namesakes.js';

/** @typedef {import('../../family/ledger.js').Person} Person */

export const others = () => listedPeople().filter(({ isLocal }) => !isLocal);

/**
 * For someone who has joined on a new phone.
 * @param {Person} person
 */
function claim(person) {
  become(person);
  applySettings();
  reopen();
}

/**
 * @param {() => void} onNamed
 * @param {AbortSignal} signal
 * @returns {{element: HTMLElement, refresh: () => void}} Refresh it when people arrive.
 */
export function whoCard(onNamed, signal) {
  const claims = h('div', { class: 'stack' });
  // Folded away, so that a newcomer does not take the inviter's name for their own.
  const returning = h('details', { hidden: true }, h('summary', {}, t('live.playedBefore')), claims);
  /** @type {Person[]} */
  let offered = [];
  function refresh() {
    const named = others().filter(({ name }) => name);
    if (named.length === offered.length && named.every((person, index) => person === offered[index])) return;
    offered = named;
    const choices = named.map((person) => button(personTag(person), () => claim(person)));
    fill(claims, choices);
    returning.hidden = !choices.length;
  }
  /** @param {string} name */
  function onName(name) {
    introduce(storedMe(), name, reopen);
    if (!signal.aborted) onNamed();
  }
  const form = nameForm({ label: t('name.ask'), action: t('save'), person: me() }, onName, signal);
  refresh();
  return { element: section(t('player.who'), form, returning), refresh };
}
