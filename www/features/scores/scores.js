import { STRONGEST } from '#facts';
import { today } from '#wasm';
import { strongestBeaten } from '../../family/duels.js';
import { RANKED_MODES } from '../../family/modes.js';
import { listedPeople } from '../../family/players.js';
import { standings, standingsThisMonth, triesOf } from '../../family/ranking.js';
import { dateOf } from '../../platform/day.js';
import { date, number, t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { storeEvents } from '../../storage/store.js';
import { button, h, row } from '../../ui/dom.js';
import { faceOf } from '../../ui/faces.js';
import { relabel } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { modePicture } from '../../ui/pictures.js';
import { markPlace } from '../../ui/place.js';
import { prize } from '../../ui/prizes.js';
import { characterName, modeName, personTag } from '../../ui/wording.js';
import { hiddenSection } from '../players/identity.js';
import { namesakeCard } from '../players/namesakes.js';
import { resultRow, showDetails } from './results-list.js';

/** @typedef {import('../../family/ranking.js').Standing} Standing */

/** @param {Standing} standing */
const placeMark = ({ place }) => (place === 1 ? prize('leader', t('scores.leader')) : number(place));

/** @param {Standing} standing */
const dateText = ({ best }) => date(best.day ? dateOf(best.day) : new Date(best.startedAt));

/**
 * @param {Standing} standing
 * @param {import('../../family/ranking.js').Contest} contest
 */
const triesText = ({ person }, contest) => t('count.tries', { n: triesOf(person, contest) });

/**
 * @param {Standing} standing
 * @param {string} note
 * @param {import('../../ui/dom.js').Child} [mark]
 */
const standingRow = (standing, note, mark = placeMark(standing)) =>
  resultRow(
    standing.best,
    h('span', { class: 'place' }, mark),
    h('span', { class: 'who' }, personTag(standing.person), h('small', {}, note)),
  );

/**
 * @param {ModeId} mode
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
const board = (mode, title, rows) =>
  rows.length > 0 && section([modePicture(mode), title], h('ol', { class: 'results' }, rows));

function todaysBoard() {
  const contest = { mode: 'daily', day: today() };
  const rows = standings(contest).map((standing) => {
    const hasCrown = standing.place === 1 && standing.best.score > 0;
    return standingRow(
      standing,
      triesText(standing, contest),
      hasCrown ? prize('crown', t('scores.crown')) : undefined,
    );
  });
  return board('daily', t('scores.today'), rows);
}

/** @param {boolean} isMonth */
function modeBoards(isMonth) {
  const boards = RANKED_MODES.map(({ id: mode, daily }) => {
    // Tries are counted over all time, so the month leaves them out.
    const rows = isMonth
      ? standingsThisMonth(mode).map((row) => standingRow(row, dateText(row)))
      : standings({ mode }).map((row) => standingRow(row, `${triesText(row, { mode })} · ${dateText(row)}`));
    return board(mode, daily ? t('scores.anyDay') : modeName(mode), rows);
  });
  return isMonth && !boards.some(Boolean) ? section('', h('p', {}, t('scores.monthEmpty'))) : boards;
}

/** More faces than these would push the scores off the screen, so they go beneath. */
const isFamilySmall = () => listedPeople().length <= 5;

function peopleLinks() {
  const links = listedPeople().map((person) => h('a', { href: `#player=${person.id}` }, personTag(person)));
  return links.length > 0 && h('nav', { class: 'faces', 'aria-label': t('title.players') }, links);
}

/** Modes that nobody has played, folded away unless that is all of them. */
function unplayed() {
  const modes = RANKED_MODES.filter(({ id }) => !standings({ mode: id }).length);
  const links = modes.map(({ id }) => h('a', { href: `#play=${id}` }, modeName(id)));
  const folded = h(
    'details',
    { open: modes.length === RANKED_MODES.length },
    h('summary', {}, t('scores.unplayed')),
    row(links),
  );
  return modes.length > 0 && folded;
}

function ladder() {
  const climbers = listedPeople().filter((person) => strongestBeaten(person));
  const rows = climbers
    .sort((a, b) => strongestBeaten(b) - strongestBeaten(a))
    .map((person) => {
      const strength = strongestBeaten(person);
      const beaten = h('b', {}, `${characterName(strength)} (${number(strength)}/${number(STRONGEST)})`);
      return h('li', {}, h('span', { class: 'who' }, personTag(person)), faceOf(strength), beaten);
    });
  return (
    rows.length > 0 && section([modePicture('duel'), t('scores.beaten')], h('ol', { class: 'results ladder' }, rows))
  );
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showScores({ value, intent: arrivedGame, signal }) {
  let isMonth = value === 'month';
  /**
   * @param {string} label
   * @param {boolean} showsMonth
   */
  function periodButton(label, showsMonth) {
    const choose = () => {
      isMonth = showsMonth;
      relabel(isMonth ? 'scores=month' : 'scores');
      renderInPlace();
    };
    return button(label, choose, { 'aria-pressed': String(isMonth === showsMonth) });
  }
  /** @type {() => void} */
  const render = () =>
    showPage(
      t('title.scores'),
      isFamilySmall() && peopleLinks(),
      namesakeCard(render),
      h('div', { class: 'periods' }, periodButton(t('scores.allTime'), false), periodButton(t('scores.month'), true)),
      h('div', { class: 'flowing' }, todaysBoard(), modeBoards(isMonth), !isMonth && ladder()),
      !isMonth && unplayed(),
      !isFamilySmall() && section(t('title.players'), peopleLinks()),
      hiddenSection(),
      row(h('a', { href: '#share' }, t('share.board')), h('a', { href: '#import' }, t('title.import'))),
    );
  render();
  if (arrivedGame) showDetails(arrivedGame);
  const renderInPlace = () => {
    const restorePlace = markPlace();
    render();
    restorePlace();
  };
  storeEvents.addEventListener('change', renderInPlace, { signal });
  watchDate(renderInPlace, signal);
}
