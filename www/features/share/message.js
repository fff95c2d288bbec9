// The words that go with a link.

import { mondayOf, today } from '#wasm';
import { ledger } from '../../family/ledger.js';
import { modeOf } from '../../family/modes.js';
import { me } from '../../family/players.js';
import { consequences, contestOf, cupRows, leadersAnd, openContests, standings } from '../../family/ranking.js';
import { list, number, paragraph, t } from '../../platform/language.js';
import { labelOf, modeNameOf, resultText } from '../../ui/wording.js';

/** @typedef {import('../../family/results.js').Result} Result */
/** How a race went, for its loser or winner to hear. @typedef {{own: Result, name: string, verdict: 'lost' | 'tied' | 'won', score: string}} Reply */

const NAMES_IN_A_BOAST = 3;

/**
 * The top three and the sender. One person alone makes no standings.
 * @param {string} title
 * @param {{person: import('../../family/ledger.js').Person, place: number, value: string}[]} table
 */
function tableText(title, table) {
  if (table.length < 2) return '';
  const rows = leadersAnd(me(), table).map(
    ({ person, place, value }) => `${number(place)}. ${labelOf(person)} ${value}`,
  );
  return t('boast.table', { title, rows: rows.join(' · ') });
}

function cupText() {
  const table = cupRows(today()).map((row) => ({ ...row, value: t('count.points', { n: row.points }) }));
  return tableText(t('title.cup'), table);
}

/** @param {import('../../family/ranking.js').Standing[]} table */
function modeText(table) {
  const rows = table.map((row) => ({ ...row, value: resultText(row.best) }));
  return table.length ? tableText(modeNameOf(table[0].best), rows) : '';
}

/**
 * @param {Result} result
 * @param {Reply} [reply]
 */
function taunt(result, reply) {
  if (reply) return t(`boast.${reply.verdict}`, { name: reply.name, score: reply.score });
  const upset = consequences(result)?.upset ?? [];
  const names = upset.slice(0, NAMES_IN_A_BOAST).map((profile) => labelOf(ledger.person(profile)));
  return names.length ? t('boast.ahead', { names: list(names) }) : t('boast.dare');
}

/**
 * @param {Result} result
 * @param {Reply} [reply]
 */
export function gameMessage(result, reply) {
  const owner = ledger.ownerOf(result);
  const { ranking, daily } = modeOf(result);
  const words = { name: labelOf(owner), mode: modeNameOf(result), score: resultText(result) };
  const isTime = ranking === 'time' && result.merit > -Infinity;
  const feat = t(`boast.${isTime ? 'time' : 'score'}${owner?.name ? '' : 'Unnamed'}`, words);
  const isForCup = daily && mondayOf(result.day) === mondayOf(today());
  const table = isForCup ? cupText() : modeText(standings(contestOf(result)));
  return `${paragraph(feat, taunt(result, reply))}\n${table}`.trim();
}

/** With this week's cup, or else the mode that most people play. */
export function boardMessage() {
  function busiestTable() {
    const tables = openContests(today()).map(standings);
    return tables.sort((a, b) => b.length - a.length)[0];
  }
  return `${t('boast.board')}\n${cupText() || modeText(busiestTable())}`.trim();
}
