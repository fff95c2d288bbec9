// Who is first, and what the last link changed.

import { today } from '#wasm';
import { isDuelled } from '../../family/duels.js';
import { ledger } from '../../family/ledger.js';
import { latestNews, undoCorrection } from '../../family/news.js';
import { listedPeople, me } from '../../family/players.js';
import { openContests, standings } from '../../family/ranking.js';
import { resultKey } from '../../family/results.js';
import { settings } from '../../family/settings.js';
import { number, t } from '../../platform/language.js';
import { button, h, row } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { labelOf, modeName, modeNameOf, newsText, personTag, resultText } from '../../ui/wording.js';

const LEADERS_SHOWN = 3;
const NEWS_SHOWN = 2;

/**
 * The contest of the news if there is any, and otherwise the one that most people play.
 * @param {string} [wanted] A mode.
 */
function liveliest(wanted) {
  const people = listedPeople();
  const tables = openContests(today()).map((contest) => ({
    mode: contest.mode,
    // A score of nothing wins no crown.
    table: standings(contest).filter(({ best }) => best.score > 0),
  }));
  const weight = (/** @type {(typeof tables)[0]} */ { mode, table }) =>
    table.length && table.length + (mode === wanted ? people.length : 0) + Number(mode === settings().lastMode) / 2;
  return tables.reduce((best, other) => (weight(other) > weight(best) ? other : best));
}

/** @param {import('../../family/ranking.js').Standing} standing */
const standingRow = ({ person, best, place }) =>
  h(
    'li',
    {},
    h('i', {}, place === 1 ? icon('crown', t('scores.leader')) : number(place)),
    personTag(person),
    h('b', {}, resultText(best)),
  );

/** @param {ReturnType<typeof latestNews>} news */
function newsLines({ bests, game }) {
  /** @type {HTMLElement[]} */
  const lines = bests.slice(0, NEWS_SHOWN).map((item) => h('p', {}, newsText(item)));
  const lost = bests.find(({ passed }) => passed && ledger.ownerOf(passed) === me())?.result;
  const challenge = game && ledger.ownerOf(game) !== me() ? game : undefined;
  /** @param {import('../../family/results.js').Result} result */
  const race = (result) => () => go(`play=${result.mode}${result.proven ? `&rival=${resultKey(result)}` : ''}`);
  /** @param {import('../../family/results.js').Result} result */
  const duel = (result) =>
    result.proven && isDuelled(result) && button(modeName('duel'), () => go(`duel=${resultKey(result)}`));
  if (lost) lines.push(row(button(t('news.takeBack'), race(lost), { class: 'answer' }), duel(lost)));
  else if (challenge) {
    const words = {
      name: labelOf(ledger.ownerOf(challenge)),
      mode: modeNameOf(challenge),
      score: resultText(challenge),
    };
    const actions = row(
      button(t('game.beat'), race(challenge), { class: 'answer' }),
      button(t('title.watch'), () => go(`watch=${resultKey(challenge)}`)),
      duel(challenge),
    );
    lines.splice(
      Number(!bests[0] || resultKey(bests[0].result) !== resultKey(challenge)),
      NEWS_SHOWN,
      h('p', {}, t('news.game', words)),
      actions,
    );
  }
  return lines;
}

/**
 * @param {import('../../family/news.js').Correction} correction
 * @param {() => void} onChange
 */
function correctionRow(correction, onChange) {
  const undo = () => {
    undoCorrection(correction);
    onChange();
  };
  return h('div', { class: 'correction' }, h('p', {}, newsText(correction)), button(t('action.undo'), undo));
}

/**
 * @param {import('../../family/news.js').Correction[]} corrections
 * @param {() => void} onChange
 */
function correctionRows(corrections, onChange) {
  const rows = corrections.map((correction) => correctionRow(correction, onChange));
  const more = rows.splice(NEWS_SHOWN);
  if (!more.length) return rows;
  return [...rows, h('details', {}, h('summary', {}, t('import.corrections', { n: more.length })), more)];
}

/** @param {() => void} onChange Called when a correction is undone. */
export function standingsCard(onChange) {
  const news = latestNews();
  const { mode, table } = liveliest((news.bests[0]?.result ?? news.game)?.mode);
  // Until there is a score, the games come first.
  if (!table.length && !news.game && !news.corrections.length) return undefined;
  const shown = table.filter(({ person }, index) => index < LEADERS_SHOWN || person === me());
  const isAlone = listedPeople().every((person) => person === me());
  const more = table.length > shown.length && h('small', {}, t('home.morePeople', { n: table.length }));
  const heading = h('h2', {}, modeNameOf({ mode }), more, icon('right'));
  return h(
    'section',
    { class: 'card standings' },
    table.length > 0 && h('a', { href: '#scores', class: 'table' }, heading, h('ol', {}, shown.map(standingRow))),
    newsLines(news),
    correctionRows(news.corrections, onChange),
    isAlone && h('a', { href: '#give' }, icon('gift'), t('home.invite')),
  );
}
