// The tab Games, and the games that are a step further in.

import { today } from '#wasm';
import { DUEL_SLOTS } from '../../family/duels.js';
import { savedGames } from '../../family/games.js';
import { LISTED_MODES } from '../../family/modes.js';
import { me } from '../../family/players.js';
import { bestOf, contestOf } from '../../family/ranking.js';
import { changeSettings, RANGES, settings } from '../../family/settings.js';
import { starTotal } from '../../family/stars.js';
import { t } from '../../platform/language.js';
import { button, h, row } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { showPage } from '../../ui/page.js';
import { modePicture } from '../../ui/pictures.js';
import { showTab } from '../../ui/tabs.js';
import { modeName, modeSummary, resultText } from '../../ui/wording.js';
import { nextLevel } from '../journey/progress.js';
import { waysBack } from './ways-back.js';

/** @typedef {import('../../family/modes.js').Mode} Mode */

/** The colour of each card. @type {Record<string, string>} */
const TINTS = {
  marathon: 'T',
  sprint: 'L',
  daily: 'Z',
  calm: 'S',
  patience: 'I',
  snake: 'S',
  ultra: 'O',
  dig: 'J',
  classic: 'Z',
  bubbles: 'T',
  longbar: 'I',
};

/** @param {ModeId} mode */
const starter = (mode) => () => go(`play=${mode}`, { browsing: true });

/**
 * A game that has not been played says what it is, and after that how it has gone.
 * @param {Mode} mode
 */
function factOf({ id, daily }) {
  const best = bestOf(me(), contestOf({ mode: id, day: today() }));
  if (savedGames(id).length) return t('home.unfinished');
  return best ? t(daily ? 'home.bestToday' : 'home.best', { score: resultText(best) }) : modeSummary(id);
}

/**
 * @param {string} picture
 * @param {string} name
 * @param {string} fact
 */
const cover = (picture, name, fact) => [
  h('span', { class: 'cover' }, modePicture(picture)),
  h('strong', {}, name),
  h('small', {}, fact),
];

/**
 * @param {string} tint
 * @param {HTMLElement} main
 * @param {HTMLElement} [other] A second way in.
 */
const card = (tint, main, other) => h('li', { class: `game-card tint-${tint}` }, main, other);

function levelPicker() {
  const levels = Array.from({ length: RANGES.level[1] }, (_, index) => index + 1);
  const options = levels.map((n) =>
    h('option', { value: n, selected: n === settings().level }, t('feat.level', { n })),
  );
  const onchange = () => changeSettings({ level: Number(select.value) });
  const select = h('select', { onchange, 'aria-label': t('home.startLevel') }, options);
  return select;
}

/** @param {Mode} mode */
function modeCard(mode) {
  const main = button(cover(mode.id, modeName(mode.id), factOf(mode)), starter(mode.id));
  if (mode.steered) {
    const unfinished = savedGames('snake_wrap').length > 0 && icon('pause', t('home.unfinished'));
    return card(TINTS[mode.id], main, button([modeName('snake_wrap'), unfinished], starter('snake_wrap')));
  }
  return card(TINTS[mode.id], main, mode.startLevel ? levelPicker() : undefined);
}

function journeyCard() {
  const [n, next] = [starTotal(me()), nextLevel(me())];
  const map = h(
    'a',
    { href: '#journey' },
    cover('journey', t('title.journey'), n ? t('games.stars', { n }) : t('games.journey')),
  );
  return card(
    'J',
    map,
    next && h('a', { href: `#journey=${next.id}` }, icon('play'), t('feat.level', { n: next.place })),
  );
}

function duelCard() {
  const isUnfinished = DUEL_SLOTS.flatMap((slot) => savedGames(slot)).some((save) => save.is_begun);
  const fact = t(isUnfinished ? 'home.unfinished' : 'games.duel');
  const choice = h('a', { href: '#duel' }, cover('duel', modeName('duel'), fact));
  return card('O', choice, h('a', { href: '#duel=two' }, t('duel.two')));
}

/** @param {HTMLElement[]} cards */
const grid = (cards) => h('ul', { class: 'game-grid' }, cards);

function showMore() {
  const modes = LISTED_MODES.filter(({ featured, steered }) => !featured && !steered);
  const editor = h('a', { href: '#puzzle' }, cover('puzzle', t('home.make'), t('games.editor')));
  showPage(t('games.more'), grid([...modes.map(modeCard), card('L', editor)]));
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showGames({ value }) {
  if (value) return showMore();
  const featured = LISTED_MODES.filter((mode) => mode.featured);
  const [first, ...others] = featured.filter(({ steered }) => !steered).map(modeCard);
  const snakes = featured.filter(({ steered }) => steered).map(modeCard);
  showTab(
    'games',
    h('div', { id: 'ways-back', class: 'stack' }, waysBack()),
    grid([first, journeyCard(), ...snakes, duelCard(), ...others]),
    row(
      h('a', { href: '#games=more' }, icon('games'), t('games.more')),
      h('a', { href: '#looks' }, icon('looks'), t('title.looks')),
      h('a', { href: '#help' }, icon('help'), t('title.help')),
    ),
  );
}
