// The part of a player's page that says who they are: their name, their profiles, and being rid of them.

import { ledger } from '../../family/ledger.js';
import { profilesOf, relate, rename, separate, setHidden } from '../../family/people.js';
import { listedPeople, me } from '../../family/players.js';
import { allResultsOf, setAllStruck, totalsOf } from '../../family/results.js';
import { date, t } from '../../platform/language.js';
import { applySettings } from '../../ui/appearance.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, h, row } from '../../ui/dom.js';
import { back, reopen } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { section } from '../../ui/page.js';
import { labelOf, nameOf } from '../../ui/wording.js';
import { nameForm } from './name-form.js';
import { askAboutName } from './namesakes.js';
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
    relate(person, other, true);
    showChange();
  });
}

/**
 * @param {Person} person
 * @param {string} name
 */
async function giveName(person, name) {
  rename(person, name);
  await reopen();
  toast(t(person.isLocal ? 'player.renamed' : 'player.nicknamed', { name }));
  if (name !== person.name) askAboutName(person.id, name, reopen);
}

/** @param {import('#wasm').ShownProfile} profile */
function profileRow(profile) {
  const facts = [t(profile.isLocal ? 'player.here' : 'player.elsewhere'), t('count.games', { n: profile.games })];
  if (profile.lastPlayedAt) facts.push(date(new Date(profile.lastPlayedAt)));
  const split = () => {
    separate(profile.id);
    showChange(t('player.separated', { name: labelOf(ledger.person(profile.id)) }));
  };
  const words = h('span', {}, h('bdi', {}, nameOf(profile)), h('small', {}, facts.join(' · ')));
  return h('li', {}, words, button(t('player.separate'), split));
}

/** @param {Person} person */
function askToRemoveResults(person) {
  confirmThen(t('player.removeAllAsk', { name: labelOf(person) }), t('player.removeAllDetail'), t('remove'), () => {
    setAllStruck(allResultsOf(person), true);
    showChange();
  });
}

/** @param {Person} person */
export function identitySections(person) {
  const others = listedPeople().filter((other) => other !== person);
  const hide = () => {
    setHidden(person, true);
    applySettings();
    back();
  };
  const askToHide = () =>
    confirmThen(t('player.hideAsk', { name: labelOf(person) }), t('player.hideDetail'), t('player.hideYes'), hide);
  const pickOther = () => pickPerson(t('player.sameAs'), others, (other) => askToJoin(person, other));
  const isRemovable = person !== me() && totalsOf(person).games > 0;
  const profiles = profilesOf(person).map(profileRow);
  return [
    profiles.length > 1 &&
      section(t('player.joined'), h('p', {}, t('player.joinedDetail')), h('ul', { class: 'profiles' }, profiles)),
    section(
      '',
      nameForm({ label: t('name.label'), action: t('save'), value: person.name }, (name) => giveName(person, name)),
      h('small', {}, t(person.isLocal ? 'player.nameTravels' : 'player.nameStays')),
      person.name !== person.ownName && h('small', {}, t('player.ownName', { name: nameOf({ name: person.ownName }) })),
    ),
    row(
      others.length > 0 && button(t('player.sameAs'), pickOther, { class: 'quiet' }),
      button(t('player.hide'), askToHide, { class: 'quiet' }),
      isRemovable && button(t('player.removeAll'), () => askToRemoveResults(person), { class: 'quiet' }),
    ),
  ];
}

/** Those who can be brought back. */
export function hiddenSection() {
  const hidden = ledger.everyone().filter(({ isHidden, isInUse }) => isHidden && isInUse);
  const rows = hidden.map((person) => {
    const bringBack = () => {
      setHidden(person, false);
      showChange(t('player.isBack', { name: nameOf(person) }));
    };
    return h('li', {}, h('bdi', {}, nameOf(person)), button(t('player.bringBack'), bringBack));
  });
  return (
    rows.length > 0 && h('details', {}, h('summary', {}, t('player.hidden')), h('ul', { class: 'profiles' }, rows))
  );
}
