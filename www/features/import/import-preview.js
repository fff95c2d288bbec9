// What an import would change, the questions that it raises, and Add.

import { today } from '#wasm';
import { accept, preview } from '../../exchange/importing.js';
import { isPresent, ledger } from '../../family/ledger.js';
import { newsBetween } from '../../family/overtakings.js';
import { me } from '../../family/players.js';
import { resultKey } from '../../family/results.js';
import { hostGame } from '../../family/shown-games.js';
import { askToKeepStorage } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { applySettings } from '../../ui/appearance.js';
import { button, fill, h, row, setText } from '../../ui/dom.js';
import { go, goHome, replace } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { section } from '../../ui/page.js';
import { characterName, labelOf, modeNameOf, nameOf, newsText, personTag, resultText } from '../../ui/wording.js';
import { beatButton } from '../scores/results-list.js';

/** @typedef {import('../../exchange/questions.js').Question} Question */
/** @typedef {ReturnType<typeof preview>} Preview */

const HEADLINES = 3;
const RESULTS_LISTED = 9;
const PEOPLE_LISTED = 50;

/**
 * @param {Preview['people'][number]} change
 * @param {import('../../family/ledger.js').Ledger} after
 */
function personPreview({ person, results, stars, beaten, isNew, formerName }, after) {
  const renamed = formerName !== undefined && t('import.renamed', { name: nameOf({ name: formerName }) });
  const note = isNew ? t('import.newPlayer') : renamed;
  const rows = results
    .slice(0, RESULTS_LISTED)
    .map((result) => h('li', {}, h('span', {}, modeNameOf(result)), h('b', {}, resultText(result))));
  return h(
    'div',
    {},
    h('h3', {}, personTag(person, after), note && h('small', {}, note)),
    stars > 0 && h('p', {}, t('import.stars', { n: stars })),
    beaten > 0 && h('p', {}, t('import.beaten', { name: characterName(beaten) })),
    rows.length > 0 && h('ul', { class: 'results' }, rows),
    results.length > RESULTS_LISTED && h('p', {}, t('import.more', { n: results.length - RESULTS_LISTED })),
  );
}

/** @param {Preview} changes */
function changeList({ people, after, removals, belongings, newer }) {
  const unlisted = people.slice(PEOPLE_LISTED).reduce((count, { results }) => count + results.length, 0);
  return [
    ...people.slice(0, PEOPLE_LISTED).map((change) => personPreview(change, after)),
    unlisted > 0 && h('p', {}, t('import.more', { n: unlisted })),
    removals > 0 && h('p', {}, t('import.removals', { n: removals })),
    belongings && h('p', {}, t('import.belongings')),
    newer && h('p', {}, t('import.newer')),
  ];
}

/**
 * A link's one game. It can be watched before anything is added.
 * @param {import('../../exchange/transfer.js').Transfer} transfer
 * @param {import('../../family/ledger.js').Ledger} after
 * @param {() => unknown} add
 */
function gameOffer({ games, results, belongings }, after, add) {
  const result =
    games.length === 1 && !belongings && results.find((row) => row.proven && resultKey(row) === resultKey(games[0]));
  if (!result || after.ownerOf(result) === me(after)) return undefined;
  const name = labelOf(after.ownerOf(result), after);
  const game = { result, replay: games[0].replay, visit: { name, add } };
  hostGame(game);
  return h(
    'div',
    { class: 'stack' },
    h('p', {}, t('news.game', { name, mode: modeNameOf(result), score: resultText(result) })),
    row(
      button(t('title.watch'), () => go(`watch=${resultKey(result)}`)),
      beatButton(game),
    ),
    h('small', {}, t('import.raceAdds')),
  );
}

/** @param {import('../../family/ledger.js').Person} person */
const whoIs = (person) => (person === me() ? `${labelOf(person)} ${t('player.you')}` : labelOf(person));

/**
 * @param {Question} question
 * @returns {{text: string, choices: [answer: unknown, label: string][]}}
 */
function wordsFor(question) {
  if (question.kind === 'arrival') {
    /** @type {[unknown, string][]} */
    const same = question.candidates.map((person) => [person.id, t('ask.same', { name: whoIs(person) })]);
    return { text: t('ask.who', { name: nameOf(question) }), choices: [...same, [false, t('ask.other')]] };
  }
  const name = labelOf(question.person);
  if (question.kind === 'return') {
    return {
      text: t('ask.removed', { name }),
      choices: [
        [false, t('ask.leaveOut')],
        [true, t('player.bringBack')],
      ],
    };
  }
  const other = nameOf(question);
  if (question.kind === 'rename') {
    return {
      text: t('ask.renamed', { name, other }),
      choices: [
        [false, t('ask.keepName', { name })],
        [true, t('ask.takeName', { name: other })],
      ],
    };
  }
  const game = `${modeNameOf(question.result)}, ${resultText(question.result)}`;
  return {
    text: t('ask.moved', { game }),
    choices: [
      [false, whoIs(question.person)],
      [true, other],
    ],
  };
}

/**
 * @param {Question} question
 * @param {(answer: unknown) => void} onAnswer
 */
function ask(question, onAnswer) {
  const { text, choices } = wordsFor(question);
  const options = choices.map(([answer, label]) => {
    const input = h('input', {
      type: 'radio',
      name: question.key,
      checked: answer === question.answer,
      onchange: () => onAnswer(answer),
    });
    return h('label', {}, input, label);
  });
  return h('fieldset', {}, h('legend', {}, text), options);
}

/**
 * @param {import('../../exchange/transfer.js').Transfer} transfer
 * @param {{wasOpened?: boolean, onAdded?: () => void, signal: AbortSignal}} source With `onAdded`, nothing leaves the screen.
 */
export function transferPreview(transfer, { wasOpened, onAdded, signal }) {
  /** @type {import('../../exchange/questions.js').Answers} */
  const answers = new Map();
  const [part, total] = transfer.part ?? [1, 1];
  const [heading, list] = [h('span'), h('div', { class: 'stack' })];
  const headlines = h('div', { class: 'stack' });
  let isNews = false;

  function refresh() {
    const changes = preview(ledger, transfer, answers);
    const news = transfer.belongings ? [] : newsBetween(ledger, changes.after, today()).filter(({ passed }) => passed);
    fill(
      headlines,
      news.slice(0, HEADLINES).map((item) => h('p', { class: 'boast' }, newsText(item, changes.after))),
      !onAdded && gameOffer(transfer, changes.after, () => accept(transfer, answers)),
    );
    fill(list, changeList(changes));
    isNews = list.childElementCount > 0;
    const awaitsAnswer = changes.questions.length > 0 ? 'import.check' : 'import.noNews';
    setText(heading, t(isNews ? 'import.news' : awaitsAnswer));
    return changes.questions;
  }
  async function add() {
    addButton.disabled = true;
    await accept(transfer, answers);
    askToKeepStorage();
    applySettings();
    toast(t(isNews ? 'import.added' : 'import.noneAdded'));
    if (signal.aborted) return;
    if (onAdded) return onAdded();
    if (wasOpened && part >= total) return goHome();
    const game =
      transfer.games.length === 1 && !transfer.belongings && ledger.results.rows.get(resultKey(transfer.games[0]));
    const isListed = game && ledger.ownerOf(game)?.results.includes(game) && isPresent(ledger.ownerOf(game) ?? me());
    replace(part < total ? 'import' : 'scores', isListed && game);
  }

  const questions = refresh()
    .slice(0, PEOPLE_LISTED)
    .map((question) =>
      ask(question, (answer) => {
        answers.set(question.key, answer);
        refresh();
      }),
    );
  const addButton = button(t('import.add'), add, { class: isNews || questions.length ? 'primary sticky' : 'sticky' });
  return section(
    heading,
    total > 1 && h('p', {}, t('share.part', { n: part, total })),
    headlines,
    questions,
    list,
    addButton,
  );
}
