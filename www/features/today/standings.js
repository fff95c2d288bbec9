// Who is first: in the cup, or in the mode that is being fought over.

import { addDays, today } from '#wasm';
import { cupOfWeek } from '../../family/cup.js';
import { ledger } from '../../family/ledger.js';
import { modeOf, RANKED_MODES } from '../../family/modes.js';
import { latestNews } from '../../family/news.js';
import { me } from '../../family/players.js';
import { standings } from '../../family/ranking.js';
import { settings } from '../../family/settings.js';
import { number, t } from '../../platform/language.js';
import { h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { modeNameOf, personTag, resultText } from '../../ui/wording.js';
import { snowmanStrip } from '../cup/snowman.js';
import { undecidedText } from '../cup/weeks.js';

/** @typedef {{person: import('../../family/ledger.js').Person, place: number, figure: string}} Row */
/** @typedef {{title: string, route: string, rows: Row[], remark?: string}} Table */

const NAMES_AWAITED = 2;

/**
 * Until somebody plays in a new week, last week's stands, with whom it is waiting for.
 * @returns {Table | undefined}
 */
export function cupTable() {
  const current = cupOfWeek(today());
  const last = current ? undefined : cupOfWeek(addDays(today(), -7));
  const cup = current ?? (last?.state === 'final' || last?.state === 'waiting' ? last : undefined);
  const rows = cup?.table.map(({ person, place, points }) => ({
    person: ledger.known(person),
    place,
    figure: t('count.points', { n: points }),
  }));
  if (rows && last) {
    const awaited = last.missing.length > NAMES_AWAITED ? t('cup.waitingMany') : undecidedText(last);
    const remark = last.state === 'waiting' ? awaited : undefined;
    return { title: t('cup.lastWeek'), route: `cup=${last.monday}`, rows, remark };
  }
  return rows && { title: t('title.cup'), route: 'cup', rows };
}

/**
 * @param {string} mode
 * @returns {Table}
 */
function modeTable(mode) {
  // A score of nothing wins no crown.
  const scored = standings({ mode }).filter(({ best }) => best.score > 0);
  const rows = scored.map(({ person, place, best }) => ({ person, place, figure: resultText(best) }));
  return { title: modeNameOf({ mode }), route: 'scores', rows };
}

/** That in which someone has just passed the player; or else the cup or the mode that most people are in. */
function liveliest() {
  const lost = latestNews().bests.find(({ passed }) => passed && ledger.ownerOf(passed) === me())?.result;
  const cup = cupTable();
  if (lost && !modeOf(lost).daily) return modeTable(lost.mode);
  if (cup && cup.rows.length > 1) return cup;
  const modes = RANKED_MODES.filter(({ daily }) => !daily).map(({ id }) => id);
  const lastFirst = modes.sort((a, b) => Number(b === settings().lastMode) - Number(a === settings().lastMode));
  const tables = [cup ?? [], lastFirst.map(modeTable)].flat();
  return tables.reduce((best, other) => (other.rows.length > best.rows.length ? other : best));
}

/** @param {Row} row */
const standingRow = ({ person, place, figure }) =>
  h(
    'li',
    { class: person === me() && 'own' },
    h('i', { class: 'rank', 'data-place': place }, number(place)),
    personTag(person),
    h('b', {}, figure),
  );

/**
 * The leaders and the player, as one link to the whole table.
 * @param {Table} table
 * @param {number} room How many rows.
 * @param {import('../../ui/dom.js').Child} [footer]
 */
export function tableLink({ title, route, rows, remark }, room, footer) {
  const own = rows.slice(room).find(({ person }) => person === me());
  const shown = own ? [...rows.slice(0, room - 1), own] : rows.slice(0, room);
  const more = rows.length > shown.length && h('small', {}, t('home.morePeople', { n: rows.length }));
  const heading = h('h2', {}, title, more, icon('right'));
  const list = h('ol', {}, shown.map(standingRow));
  return h(
    'a',
    { href: `#${route}`, class: 'card standings' },
    heading,
    list,
    remark && h('small', {}, remark),
    footer,
  );
}

/** Nothing until there is a score. */
export function standingsCard() {
  const table = liveliest();
  // Today has room for one line beneath the table.
  return table.rows.length > 0 && tableLink(table, 4, !table.remark && snowmanStrip());
}
