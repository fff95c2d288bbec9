// The choice of opponent.

import { STRONGEST } from '#facts';
import { DUEL_SLOTS, isDuelled, strongestBeaten, suggestedHeadStart, tallyWith } from '../../family/duels.js';
import { savedGames, termsOf } from '../../family/games.js';
import { ledger } from '../../family/ledger.js';
import { RANKED_MODES } from '../../family/modes.js';
import { listedPeople, me } from '../../family/players.js';
import { rankedAmong } from '../../family/ranking.js';
import { allReplays } from '../../family/replays.js';
import { resultKey } from '../../family/results.js';
import { t } from '../../platform/language.js';
import { button, fill, h } from '../../ui/dom.js';
import { faceOf } from '../../ui/faces.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { columns, emblem, section, showPage } from '../../ui/page.js';
import { characterName, labelOf, modeName, modeNameOf, personTag, resultText } from '../../ui/wording.js';
import {
  HEAD_STARTS,
  headStartControl,
  headStartText,
  isUnderWay,
  ofThreeControl,
  opponentOf,
  picker,
  readTerms,
  scoreline,
  writeTerms,
} from './terms.js';

/** Each kind of duel has its own choices, which last until the app is closed. */
const chosen = {
  computer: { headStart: 0, isOfThree: false },
  recording: { headStart: 0 },
  two: { second: '', headStart: 0, isOfThree: false },
};

/** @param {Partial<import('./terms.js').Terms> & {opponent: string}} terms */
const start = (terms) =>
  go(`duel=${writeTerms({ second: '0', headStart: 0, isOfThree: false, wins: [0, 0], ...terms })}`);

/** @param {import('#wasm').Foe} foe */
function tallyMark(foe) {
  const tally = tallyWith(foe);
  return tally[0] + tally[1] > 0 && h('small', {}, scoreline(tally));
}

function characters() {
  const beaten = strongestBeaten(me());
  const tiles = Array.from({ length: STRONGEST }, (_, index) => {
    const strength = index + 1;
    const mark = strength <= beaten && icon('proven', t('duel.beaten'));
    const label = [faceOf(strength), characterName(strength), tallyMark({ computer: strength }), mark];
    return button(label, () => start({ ...chosen.computer, opponent: String(strength) }), {
      class: index === beaten && 'answer',
    });
  });
  return section(
    t('duel.computer'),
    h('div', { class: 'characters' }, tiles),
    headStartControl(chosen.computer, { cost: t('duel.headStartCosts') }),
    ofThreeControl(chosen.computer),
  );
}

/** @param {Map<string, string>} replays */
function recordings(replays) {
  const duelled = rankedAmong(replays.keys()).filter(isDuelled);
  const bests = listedPeople().flatMap((person) => {
    const own = duelled.filter((result) => ledger.ownerOf(result) === person);
    return RANKED_MODES.flatMap(({ id }) => own.find(({ mode }) => mode === id) ?? []).map((result) => ({
      person,
      result,
    }));
  });
  const rows = bests
    .sort((a, b) => Number(a.person === me()) - Number(b.person === me()))
    .map(({ person, result }) => {
      const who = h('span', { class: 'who' }, personTag(person), h('small', {}, modeNameOf(result)));
      return h(
        'li',
        {},
        button([who, h('b', {}, resultText(result)), icon('right')], () =>
          start({ ...chosen.recording, opponent: resultKey(result) }),
        ),
      );
    });
  return section(
    [emblem('play', 'T'), t('duel.recording')],
    rows.length
      ? [...headStartControl(chosen.recording), h('ul', { class: 'results' }, rows)]
      : h('p', {}, t('duel.noRecording')),
  );
}

function twoPeople() {
  const others = listedPeople().filter((person) => person !== me());
  const people = [...others.map((person) => [String(person.id), labelOf(person)]), ['0', t('duel.guest')]];
  const terms = h('div', { class: 'stack' });
  /** @param {string} second */
  function choose(second) {
    const { two } = chosen;
    if (second !== two.second) two.headStart = 0;
    two.second = second;
    const names = [labelOf(me()), String(people.find(([id]) => id === second)?.[1])];
    const { foe } = opponentOf({ opponent: 'two', second });
    const suggested = suggestedHeadStart(foe);
    const label = (/** @type {number} */ headStart) =>
      headStart && headStart === suggested
        ? t('duel.suggested', { choice: headStartText(headStart, names) })
        : headStartText(headStart, names);
    const note = h('small', { hidden: !two.headStart }, t('duel.headStartHow'));
    const headStarts = [0, ...HEAD_STARTS, ...HEAD_STARTS.map((rows) => -rows)].map((rows) => [
      String(rows),
      label(rows),
    ]);
    fill(
      terms,
      picker(t('duel.headStart'), headStarts, two.headStart, (value) => {
        two.headStart = Number(value);
        note.hidden = !two.headStart;
      }),
      note,
      suggested !== 0 && h('small', {}, t('duel.suggestedHeadStart', { choice: headStartText(suggested, names) })),
      ofThreeControl(two),
      button([t('duel.start'), tallyMark(foe)], () => start({ ...two, opponent: 'two' }), { class: 'answer' }),
    );
  }
  choose((people.find(([id]) => id === chosen.two.second) ?? people[0])[0]);
  return section(
    [emblem('family', 'S'), t('duel.two')],
    picker(t('duel.second'), people, chosen.two.second, choose),
    terms,
  );
}

/** @type {import('../../ui/navigation.js').Screen} */
export async function showChoice({ intent, signal }) {
  const { replays } = await allReplays();
  if (signal.aborted) return;
  const unfinished = DUEL_SLOTS.flatMap(
    (slot) => savedGames(slot).find((save) => save.is_begun || isUnderWay(readTerms(termsOf(save)))) ?? [],
  );
  /** A meeting that failed sends its players to one of these. @type {Record<string, HTMLElement>} */
  const kinds = { recording: recordings(replays), two: twoPeople() };
  const meeting = section(
    [emblem('phones', 'I'), t('title.meet')],
    h('p', {}, t('meet.about')),
    button(t('duel.connect'), () => go('meet'), { class: 'answer' }),
  );
  showPage(
    modeName('duel'),
    h('p', {}, t('about.duel')),
    unfinished.map(termsOf).map((terms) =>
      button(t('duel.continue', { name: opponentOf(readTerms(terms)).name }), () => go(`duel=${terms}`), {
        class: 'primary',
      }),
    ),
    columns([characters(), kinds.recording], [kinds.two, meeting]),
  );
  kinds[intent?.kind]?.scrollIntoView();
}
