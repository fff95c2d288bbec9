// The map: chapters, the stones of their levels, and who stands where.

import { LEVELS } from '#levels';
import { savedGames } from '../../family/games.js';
import { listedPeople, me } from '../../family/players.js';
import { celebrate } from '../../game/scenery/confetti.js';
import { number, t } from '../../platform/language.js';
import { storeEvents } from '../../storage/store.js';
import { byId, fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { showPage } from '../../ui/page.js';
import { markPlace } from '../../ui/place.js';
import { labelOf } from '../../ui/wording.js';
import { CHAPTERS, landscape, lastTree, roadAt } from './landscape.js';
import { progressOf, slotOf, sum } from './progress.js';

/** @typedef {ReturnType<typeof progressOf>} Progress */
/** @typedef {'next' | 'finale' | undefined} Sight */

const ICONS = { puzzle: 'hint', dig: 'gift', run: 'hard_drop', garden: 'snake' };

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} values
 */
function styled(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @param {number[]} stars */
function tally(stars) {
  const [n, most] = [sum(stars), 3 * stars.length];
  return h('b', { role: 'img', 'aria-label': t('journey.stars', { n, most }) }, `★ ${number(n)}/${number(most)}`);
}

/** @param {Progress} relative */
const traveller = ({ person, stars }) =>
  h('span', {}, icon('person'), h('bdi', {}, labelOf(person)), `★${number(sum(stars))}`);

/**
 * Each chapter begins with a row for its name.
 * @param {number} index
 */
const rowOf = (index) => index + LEVELS[index].chapter + 1;

/**
 * @param {number} index
 * @param {Progress} own
 * @param {Progress[]} relatives
 */
function stone(index, { stars, next }, relatives) {
  const [level, n, x] = [LEVELS[index], stars[index], roadAt(rowOf(index))];
  const isUnfinished = savedGames(slotOf(level)).length > 0;
  const name = [
    t('journey.level', { n: index + 1 }),
    t(`kind.${level.kind}`),
    n && t('challenge.stars', { n }),
    isUnfinished && t('home.unfinished'),
  ];
  const link = h(
    'a',
    {
      href: `#journey=${level.id}`,
      class: level.kind,
      'aria-label': name.filter(Boolean).join(', '),
      'aria-current': index === next && 'step',
    },
    icon(ICONS[level.kind]),
    number(index + 1),
    isUnfinished && h('i', {}, icon('pause')),
    n && h('b', { 'aria-hidden': 'true' }, '★'.repeat(n) + '☆'.repeat(3 - n)),
  );
  const here = relatives.filter((relative) => relative.furthest === index);
  return styled(h('li', {}, link, here.length && h('p', { class: x > 0 && 'west' }, here.map(traveller))), { x });
}

function chapters() {
  const own = progressOf(me());
  const relatives = listedPeople().flatMap((person) => (person === me() ? [] : progressOf(person)));
  const reached = own.furthest + 1 < LEVELS.length ? rowOf(own.furthest + 1) : Infinity;
  const sections = CHAPTERS.map(({ title, hue }, chapter) => {
    const levels = LEVELS.flatMap((level, index) => (level.chapter === chapter ? index : []));
    if (!levels.length) return undefined;
    const section = h(
      'section',
      {},
      landscape(chapter, rowOf(levels[0]) - 1, levels.length + 1, reached),
      h('h2', {}, t(title), tally(levels.map((index) => own.stars[index]))),
      h(
        'ol',
        {},
        levels.map((index) => stone(index, own, relatives)),
      ),
    );
    return styled(section, { hue, onward: CHAPTERS[chapter + 1]?.hue ?? hue });
  });
  const finale = h(
    'footer',
    { class: own.isComplete && 'lit' },
    lastTree(rowOf(LEVELS.length - 1) + 1),
    h('strong', {}, t(own.isComplete ? 'journey.complete' : 'journey.aim')),
  );
  return [...sections, finale];
}

/**
 * @param {Sight} sight What to bring into view.
 * @param {AbortSignal} signal
 */
export function showMap(sight, signal) {
  const [map, total] = [h('div', { class: 'map' }), h('span')];
  function render() {
    const restorePlace = markPlace();
    fill(map, chapters());
    fill(total, tally(progressOf(me()).stars));
    restorePlace();
  }
  showPage(t('title.journey'), map);
  byId('page').firstElementChild?.append(total);
  render();
  storeEvents.addEventListener('change', render, { signal });
  // A frame later, since Back first puts the page where it was left.
  requestAnimationFrame(() => {
    if (!sight || signal.aborted) return;
    map.querySelector('[aria-current], .lit')?.scrollIntoView({ block: 'center' });
    if (sight === 'finale') celebrate(map);
  });
}
