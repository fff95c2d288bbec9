// The cup's page: this week, today, the snowman, past weeks and the calendar. With a Monday, that week in full.

import { mondayOf, today } from '#wasm';
import { cupOfWeek, cups, parOn } from '../../family/cup.js';
import { me } from '../../family/players.js';
import { t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { storeEvents } from '../../storage/store.js';
import { button, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go, keepForReturn } from '../../ui/navigation.js';
import { columns, section, showPage } from '../../ui/page.js';
import { parSentence } from '../../ui/wording.js';
import { calendar } from './calendar.js';
import { formChart } from './form-chart.js';
import { pastRow, weekInFull } from './past.js';
import { renew } from './renew.js';
import { snowmanCard } from './snowman.js';
import { dayTable, totalsTable } from './tables.js';
import { formText, weekText } from './weeks.js';

/** @typedef {import('#wasm').Cup} Cup */

const WEEKS_AT_FIRST = 4;
const MORE_WEEKS = 26;

const stack = () => h('div', { class: 'stack' });

/** @param {Cup} cup */
const hasBrokenTie = ({ table }) =>
  table.some((row, index) => row.points === table[index + 1]?.points && row.place < table[index + 1].place);

/** @param {Cup | undefined} cup */
function standings(cup) {
  const heading = h('h2', {}, t('cup.thisWeek'), h('small', {}, weekText(mondayOf(today()))));
  if (!cup) return [heading, h('p', {}, t('cup.empty'))];
  const { monday, table } = cup;
  return [
    heading,
    totalsTable(cup),
    hasBrokenTie(cup) && h('small', {}, t('cup.rulesTie')),
    table.length === 1 && h('div', {}, formChart(monday, table[0]), h('small', {}, formText(table[0]))),
    h('a', { href: `#cup=${monday}`, class: 'onward' }, t('cup.byDay'), icon('right')),
  ];
}

const rules = () =>
  h(
    'details',
    { class: 'cup-rules' },
    h('summary', {}, t('cup.how')),
    h('p', {}, t('cup.rules')),
    h('p', {}, t('cup.rulesPar')),
    h('p', {}, t('cup.rulesTie')),
  );

/**
 * Buttons and folds are made once, so that an arrival takes nothing from under the player's finger.
 * @param {number} weeksShown
 * @returns {() => void} What brings the page up to date.
 */
function showOverview(weeksShown) {
  const [thisWeek, todays, snowman, par] = [stack(), stack(), stack(), h('p')];
  const pastRows = h('ol', { class: 'past-weeks' });
  const more = button(t('player.more'), showMore);
  const pastWeeks = section(t('cup.past'), pastRows, more);
  const days = calendar();

  function showMore() {
    const firstNew = weeksShown;
    weeksShown += MORE_WEEKS;
    keepForReturn(weeksShown);
    refresh();
    pastRows.querySelectorAll('a')[firstNew].focus({ preventScroll: true });
  }

  function refresh() {
    const all = cups();
    const current = all.find(({ monday }) => monday === mondayOf(today()));
    const past = all.filter(({ state }) => state !== 'open');
    renew(thisWeek, standings(current));
    renew(par, parSentence(parOn(me(), today())));
    renew(todays, current && dayTable(current, today()));
    renew(snowman, snowmanCard());
    renew(pastRows, past.slice(0, weeksShown).map(pastRow));
    pastWeeks.hidden = past.length === 0;
    more.hidden = past.length <= weeksShown;
    days.refresh();
  }

  const play = button(t('cup.play'), () => go('play=daily'), { class: 'primary' });
  showPage(
    t('title.cup'),
    columns(
      [
        h('section', { class: 'card this-week' }, thisWeek),
        section(t('scores.today'), par, play, todays, rules()),
        snowman,
      ],
      [pastWeeks, days.element],
    ),
  );
  return refresh;
}

/**
 * @param {number} monday
 * @returns {() => void} What brings the page up to date.
 */
function showWeek(monday) {
  const week = stack();
  showPage(t('title.cup'), week);
  return () => renew(week, weekInFull(mondayOf(monday) === monday ? cupOfWeek(monday) : undefined));
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showCup({ value, kept, signal }) {
  const refresh = value ? showWeek(Number(value)) : showOverview(kept ?? WEEKS_AT_FIRST);
  refresh();
  storeEvents.addEventListener('change', refresh, { signal });
  watchDate(refresh, signal);
}
