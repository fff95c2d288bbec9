import { today } from '#wasm';
import { streakOf } from '../../family/cup.js';
import { DUEL_SLOTS } from '../../family/duels.js';
import { savedGames } from '../../family/games.js';
import { myGifts } from '../../family/gifts.js';
import { LISTED_MODES } from '../../family/modes.js';
import { me } from '../../family/players.js';
import { bestOf, contestOf } from '../../family/ranking.js';
import { changeSettings, RANGES, settings } from '../../family/settings.js';
import { hasSolved } from '../../family/solved.js';
import { starTotal } from '../../family/stars.js';
import { number, t } from '../../platform/language.js';
import { button, h, row, svg } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { modePicture } from '../../ui/pictures.js';
import { modeName, modeSummary, resultText } from '../../ui/wording.js';

/** @typedef {import('../../family/modes.js').Mode} Mode */

function levelPicker() {
  const levels = Array.from({ length: RANGES.level[1] }, (_, index) => index + 1);
  const options = levels.map((level) =>
    h('option', { value: level, selected: level === settings().level }, number(level)),
  );
  const select = h('select', { onchange: () => changeSettings({ level: Number(select.value) }) }, options);
  return h('label', { class: 'setting' }, t('home.startLevel'), select);
}

/** @param {Mode} mode */
function modeButton({ id, daily }) {
  const best = bestOf(me(), contestOf({ mode: id, day: today() }));
  const facts = [];
  if (best) facts.push(t(daily ? 'home.bestToday' : 'home.best', { score: resultText(best) }));
  if (savedGames(id).length) facts.push(t('home.unfinished'));
  const words = h(
    'span',
    {},
    h('strong', {}, modeName(id)),
    h('small', {}, modeSummary(id)),
    h('em', {}, facts.join(' · ')),
  );
  return button([modePicture(id), words], () => go(`play=${id}`, { browsing: true }));
}

/** @param {Mode[]} modes */
const cards = (modes) =>
  h(
    'ul',
    {},
    modes.map((mode) => h('li', { class: 'card mode-card' }, modeButton(mode), mode.startLevel && levelPicker())),
  );

/** The ways to the journey and to today's puzzle. */
export function ways() {
  const n = starTotal(me());
  const peaks = svg(
    'svg',
    { class: 'picture O', viewBox: '108 10 84 84', 'aria-hidden': 'true' },
    svg('path', { class: 'J', d: 'm115 86 22-38 14 24 13-16 21 30z' }),
    svg('use', { href: '#star', x: 14 }),
  );
  return [
    h('a', { href: '#journey' }, peaks, t('title.journey'), n && h('small', {}, `★ ${number(n)}`)),
    h(
      'a',
      { href: '#today' },
      modePicture('puzzle'),
      t('home.puzzle'),
      hasSolved(me(), today()) && icon('proven', t('home.solved')),
    ),
    h(
      'a',
      { href: '#duel' },
      modePicture('duel'),
      modeName('duel'),
      DUEL_SLOTS.flatMap((slot) => savedGames(slot)).some((save) => save.is_begun) &&
        icon('pause', t('home.unfinished')),
    ),
  ];
}

export function todayCard() {
  const days = streakOf(me());
  const cup = h(
    'a',
    { href: '#cup' },
    icon('cup'),
    t('title.cup'),
    days > 1 && h('small', {}, t('home.streak', { n: days })),
  );
  return h('div', { class: 'card mode-card' }, LISTED_MODES.filter(({ daily }) => daily).map(modeButton), cup);
}

/** @param {boolean} showsMore */
export function modeCards(showsMore) {
  const others = LISTED_MODES.filter(({ daily }) => !daily);
  const more = cards(others.filter(({ featured }) => !featured));
  return [
    cards(others.filter(({ featured }) => featured)),
    h('details', { open: showsMore }, h('summary', {}, t('home.more')), more),
    row(
      h('a', { href: '#meet' }, t('title.meet')),
      h('a', { href: '#puzzle' }, t('home.make')),
      h('a', { href: '#give' }, icon('gift'), t('title.give')),
      myGifts().length > 0 && h('a', { href: '#gift' }, t('title.gift')),
    ),
  ];
}
