// The podium of a final week, which each phone shows once with ceremony.

import { playSound } from '../../audio/speaker.js';
import { cupOfWeek, notePodium, podiumDue } from '../../family/cup.js';
import { ledger } from '../../family/ledger.js';
import { me } from '../../family/players.js';
import { celebrate } from '../../game/scenery/confetti.js';
import { number, t } from '../../platform/language.js';
import { storeEvents } from '../../storage/store.js';
import { isStill } from '../../ui/appearance.js';
import { avatar } from '../../ui/avatars.js';
import { h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { prize } from '../../ui/prizes.js';
import { labelOf } from '../../ui/wording.js';
import { formChart } from './form-chart.js';
import { renew } from './renew.js';
import { formText, leadersOf, namesOf, undecidedText, weekText } from './weeks.js';

/** @typedef {import('#wasm').Cup} Cup */

const PLACES = 3;
/** Ties can put more than three people on the steps. */
const MOST_STEPS = 5;
/** More names than this would crowd out the steps. The week's page has them all. */
const MOST_MISSING_NAMED = 2;

/** @param {import('#wasm').CupRow} row */
function step({ person, place }) {
  const who = ledger.known(person);
  const figure = h('span', { class: 'figure' }, avatar(who));
  const block = h('span', { class: 'block' }, place === 1 ? prize('cup', number(place)) : number(place));
  const column = h('span', { class: 'column' }, h('span', { class: 'rises' }, figure, block));
  return h('li', { 'data-place': place }, column, h('bdi', {}, labelOf(who)));
}

/** @param {Cup} cup */
function headline(cup) {
  const winners = leadersOf(cup).map((profile) => ledger.known(profile));
  const isAlone = cup.table.length === 1 && cup.table[0].days.some((day) => day?.hasPar);
  if (isAlone) return t('cup.alone', { name: labelOf(winners[0]) });
  if (winners.length > 1) return t('cup.shared');
  return winners[0] === me() ? t('cup.yours') : t('cup.won', { name: labelOf(winners[0]) });
}

/**
 * What a podium shows. Someone who played alone beat nobody, so they see their week against par.
 * @param {Cup} cup A final one.
 */
export function podium(cup) {
  const { monday, table } = cup;
  const heading = [h('h2', {}, headline(cup)), h('small', {}, weekText(monday))];
  if (table.length === 1) return [...heading, formChart(monday, table[0]), h('p', {}, formText(table[0]))];
  const onSteps = table.filter(({ place }) => place <= PLACES).slice(0, MOST_STEPS);
  const own = table.find(({ person }) => ledger.known(person) === me());
  const ownPlace = own && !onSteps.includes(own) && t('cup.yourPlace', { place: own.place, total: table.length });
  return [...heading, h('ol', { class: 'places' }, onSteps.map(step)), ownPlace && h('p', {}, ownPlace)];
}

/** @param {Cup | undefined} cup */
function cardContent(cup) {
  if (!cup) return [h('p', {}, t('cup.noWeek'))];
  if (cup.state !== 'final') return [h('h2', {}, weekText(cup.monday)), h('p', {}, undecidedText(cup))];
  const { missing } = cup;
  const without =
    missing.length > MOST_MISSING_NAMED ? t('cup.withoutSome') : t('cup.without', { names: namesOf(missing) });
  return [...podium(cup), missing.length > 0 && h('small', {}, without)];
}

/**
 * Sinks the steps, ready to rise with the winner's last. Unlike a style sheet's animations, these do not begin again
 * when the screen around the card is rebuilt.
 * @param {HTMLElement} card
 */
function sinkSteps(card) {
  const steps = [...card.querySelectorAll('.rises')];
  const inTurn = card.querySelector('.places') ? steps.reverse() : steps;
  return inTurn.map((element, index) => {
    const rise = element.animate(
      { transform: ['translateY(101%)', 'none'] },
      { duration: 600, delay: (900 * index) / steps.length, easing: 'cubic-bezier(.2, .9, .3, 1)', fill: 'backwards' },
    );
    rise.pause();
    return rise;
  });
}

/** @param {AbortSignal} signal Sweeps it away, so that none falls over a game. */
function throwConfetti(signal) {
  const holder = h('div');
  document.body.append(holder);
  celebrate(holder);
  signal.addEventListener('abort', () => holder.remove());
}

/**
 * One link to the week's table. It follows any correction by itself, so make it once for each visit.
 * @param {Cup} cup A final one.
 * @param {AbortSignal} signal Aborted on leaving the screen.
 */
function podiumCard(cup, signal) {
  const content = h('div', { class: 'podium' }, cardContent(cup));
  const card = h('a', { class: 'card podium-card', href: `#cup=${cup.monday}` }, content, icon('right'));
  const rises = isStill() ? [] : sinkSteps(card);
  // A podium that arrives in a tab that nobody is looking at has not been shown.
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    if (cupOfWeek(cup.monday)?.state !== 'final') return;
    notePodium(cup.monday);
    for (const rise of rises) rise.play();
    playSound('record');
    throwConfetti(signal);
  });
  watcher.observe(card);
  signal.addEventListener('abort', () => watcher.disconnect());
  for (const type of ['change', 'saved']) {
    storeEvents.addEventListener(type, () => renew(content, cardContent(cupOfWeek(cup.monday))), { signal });
  }
  return card;
}

/** @type {WeakMap<AbortSignal, HTMLElement>} */
const cardsByVisit = new WeakMap();

/**
 * The card of a podium that is due, and then the same card for the rest of the visit.
 * @param {AbortSignal} signal The visit's.
 */
export function podiumOfVisit(signal) {
  const cup = !cardsByVisit.has(signal) && podiumDue();
  if (cup) cardsByVisit.set(signal, podiumCard(cup, signal));
  return cardsByVisit.get(signal);
}
