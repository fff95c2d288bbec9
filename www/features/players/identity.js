// The part of a player's page that says who they are: their name, their profiles, and removing them.

import { isPresent, ledger } from '../../family/ledger.js';
import { join, rename, separate, setPresent } from '../../family/people.js';
import { isInUse, listedPeople } from '../../family/players.js';
import { startedAt } from '../../family/results.js';
import { date, t } from '../../platform/language.js';
import { applySettings } from '../../ui/appearance.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, h } from '../../ui/dom.js';
import { back, reopen } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { section } from '../../ui/page.js';
import { labelOf, nameOf } from '../../ui/wording.js';
import { nameForm } from './name-form.js';
import { pickPerson } from './person-picker.js';

/** @typedef {import('../../family/ledger.js').Person} Person */

/** @param {string} [news] */
function showChange(news) {
  applySettings();
  reopen();
  if (news) toast(news);
}

/**
 * @param {Person} person
 * @param {Person} other
 */
function askToJoin(person, other) {
  const question = t('player.join', { one: labelOf(person), other: labelOf(other) });
  confirmThen(question, t('player.joinDetail'), t('player.joinYes'), () => {
    join(ledger, person, other);
    showChange();
  });
}

/**
 * @param {Person} person
 * @param {string} name
 */
async function giveName(person, name) {
  const [namesake] = ledger.named(name).filter((other) => other !== person);
  rename(ledger, person, name);
  await reopen();
  const [renamed, other] = [ledger.person(person.id), namesake && ledger.person(namesake.id)];
  if (renamed && other) askToJoin(renamed, other);
}

/**
 * @param {Person} person
 * @param {import('../../family/schemas.js').Profile} profile
 */
function profileRow(person, profile) {
  const results = person.results.filter((result) => result.profile === profile.id);
  const latest = results.reduce((most, { id }) => Math.max(most, id), 0);
  const facts = [t(profile.local ? 'player.here' : 'player.elsewhere'), t('count.games', { n: results.length })];
  if (latest) facts.push(date(startedAt({ id: latest })));
  const split = () => {
    separate(ledger, person, profile.id);
    showChange(t('player.separated', { name: labelOf(ledger.person(profile.id)) }));
  };
  const words = h('span', {}, h('bdi', {}, nameOf(profile)), h('small', {}, facts.join(' · ')));
  return h('li', {}, words, button(t('player.separate'), split));
}

/** @param {Person} person */
export function identitySections(person) {
  const others = listedPeople().filter((other) => other !== person);
  const remove = () => {
    setPresent(ledger, person, false);
    applySettings();
    back();
  };
  const askToRemove = () =>
    confirmThen(t('player.removeAsk', { name: labelOf(person) }), t('player.removeDetail'), t('remove'), remove);
  const pickOther = () => pickPerson(t('player.sameAs'), others, (other) => askToJoin(person, other));
  const profiles = person.profiles.map((profile) => profileRow(person, profile));
  return [
    profiles.length > 1 &&
      section(t('player.joined'), h('p', {}, t('player.joinedDetail')), h('ul', { class: 'profiles' }, profiles)),
    section(
      '',
      nameForm({ label: t('name.label'), action: t('player.rename'), value: person.name }, (name) =>
        giveName(person, name),
      ),
      others.length > 0 && button(t('player.sameAs'), pickOther),
      button(t('player.remove'), askToRemove),
    ),
  ];
}

/** Those who can be brought back. */
export function removedSection() {
  const removed = ledger.everyone().filter((person) => !isPresent(person) && isInUse(person));
  const rows = removed.map((person) => {
    const bringBack = () => {
      setPresent(ledger, person, true);
      showChange(t('player.isBack', { name: nameOf(person) }));
    };
    return h('li', {}, h('bdi', {}, nameOf(person)), button(t('player.bringBack'), bringBack));
  });
  return (
    rows.length > 0 && h('details', {}, h('summary', {}, t('player.removed')), h('ul', { class: 'profiles' }, rows))
  );
}
