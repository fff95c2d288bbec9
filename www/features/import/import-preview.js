// What an import would change, and Add.

import { accept, preview } from '../../exchange/importing.js';
import { ledger } from '../../family/ledger.js';
import { findResult, isShown } from '../../family/results.js';
import { hostGame } from '../../family/shown-games.js';
import { siteRelays } from '../../live/relays.js';
import { askToKeepStorage } from '../../platform/device.js';
import { date, list, paragraph, t } from '../../platform/language.js';
import { applySettings } from '../../ui/appearance.js';
import { button, h, row } from '../../ui/dom.js';
import { go, goHome, replace } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { section } from '../../ui/page.js';
import { characterName, labelOf, modeNameOf, nameOf, newsText, personTag, resultText } from '../../ui/wording.js';
import { beatButton, duelButton } from '../scores/results-list.js';

/** @typedef {import('#wasm').Changes} Changes */
/** @typedef {import('#wasm').Transfer} Transfer */
/** @typedef {import('../../family/ledger.js').Ledger} Ledger */

const HEADLINES = 3;
const MOST_LISTED = 50;
const RESULTS_OF_EACH = 4;

/** @param {import('../../family/results.js').Result} result */
function resultPreview(result) {
  const day = result.day > 0 && h('small', {}, ` ${date(new Date(result.startedAt))}`);
  return h('li', {}, h('span', {}, modeNameOf(result), day), h('b', {}, resultText(result)));
}

/**
 * @param {import('#wasm').PersonChange} change
 * @param {Ledger} after
 */
function personPreview({ person, results, resultCount, stars, beaten, isNew, formerName }, after) {
  const renamed = formerName !== undefined && t('import.renamed', { name: nameOf({ name: formerName }) });
  const note = isNew ? t('import.newPlayer') : renamed;
  const rows = results.slice(0, RESULTS_OF_EACH).map(resultPreview);
  return h(
    'div',
    {},
    h('h3', {}, personTag(after.known(person), after), note && h('small', {}, note)),
    stars > 0 && h('p', {}, t('import.stars', { n: stars })),
    beaten > 0 && h('p', {}, t('import.beaten', { name: characterName(beaten) })),
    rows.length > 0 && h('ul', { class: 'results' }, rows),
    resultCount > rows.length && h('p', {}, t('import.more', { n: resultCount - rows.length })),
  );
}

/**
 * @param {number[]} profiles
 * @param {Ledger} from
 */
const namesOf = (profiles, from) => list(profiles.map((profile) => labelOf(from.person(profile), from)));

/**
 * @param {Changes} changes
 * @param {Ledger} after
 */
function changeList(changes, after) {
  const { people, headlines, joined, separated, hasDuels, settlesCups, hasBelongings, turnsLiveOn } = changes;
  const corrections = headlines.filter(({ kind }) => kind !== 'best');
  const unlisted = people.slice(MOST_LISTED).reduce((count, { resultCount }) => count + resultCount, 0);
  return [
    ...corrections.slice(0, MOST_LISTED).map((correction) => h('p', {}, newsText(correction, after))),
    corrections.length > MOST_LISTED && h('p', {}, t('import.corrections', { n: corrections.length - MOST_LISTED })),
    ...joined.slice(0, MOST_LISTED).map((group) => h('p', {}, t('import.joined', { names: namesOf(group, ledger) }))),
    ...separated
      .slice(0, MOST_LISTED)
      .map((group) => h('p', {}, t('import.separated', { names: namesOf(group, after) }))),
    ...people.slice(0, MOST_LISTED).map((change) => personPreview(change, after)),
    unlisted > 0 && h('p', {}, t('import.more', { n: unlisted })),
    hasDuels && h('p', {}, t('import.duels')),
    settlesCups && h('p', {}, t('import.cups')),
    hasBelongings && h('p', {}, t('import.belongings')),
    turnsLiveOn && siteRelays().length > 0 && h('p', {}, paragraph(t('import.live'), t('live.privacy'))),
  ].filter(Boolean);
}

/**
 * The game that a link is about, if it carries just one.
 * @param {Transfer} transfer
 */
function onlyGameOf(transfer) {
  const games = transfer.isBackup ? [] : transfer.replays();
  return games.length === 1 ? games[0] : undefined;
}

/**
 * It can be watched before anything is added.
 * @param {Transfer} transfer
 * @param {Ledger} after
 */
function gameOffer(transfer, after) {
  const only = onlyGameOf(transfer);
  const result = only && transfer.result(only.key);
  if (!only || !result?.proven || after.ownerOf(result) === after.me()) return undefined;
  const name = labelOf(after.ownerOf(result), after);
  const game = { result, replay: only.replay, visit: { name, add: () => accept(transfer) } };
  hostGame(game);
  return h(
    'div',
    { class: 'stack' },
    h('p', {}, t('news.game', { name, mode: modeNameOf(result), score: resultText(result) })),
    row(
      button(t('title.watch'), () => go(`watch=${only.key}`)),
      beatButton(game),
      duelButton(game),
    ),
    h('small', {}, t('import.raceAdds')),
  );
}

/**
 * @param {Transfer} transfer
 * @param {object} source
 * @param {boolean} [source.wasOpened]
 * @param {boolean} [source.isAddMain]
 * @param {() => void} [source.onAdded] With it, nothing leaves the screen.
 * @param {AbortSignal} source.signal
 * @returns {{element: HTMLElement, isNews: boolean, everyone: import('../../family/ledger.js').Person[]}}
 */
export function transferPreview(transfer, { wasOpened, isAddMain = true, onAdded, signal }) {
  const [part, total] = transfer.part;
  const { headlines, changed, everyone } = preview(transfer, (changes, after) => {
    const overtakings = changes.headlines.filter((item) => !transfer.isBackup && item.kind === 'best' && item.passed);
    const boasts = overtakings.slice(0, HEADLINES).map((item) => h('p', { class: 'boast' }, newsText(item, after)));
    return {
      headlines: [...boasts, !onAdded && gameOffer(transfer, after)],
      changed: changeList(changes, after),
      everyone: after.everyone(),
    };
  });
  const isNews = changed.length > 0;

  async function add() {
    addButton.disabled = true;
    await accept(transfer);
    askToKeepStorage();
    applySettings();
    toast(t(isNews ? 'import.added' : 'import.noneAdded'));
    if (signal.aborted) return;
    if (onAdded) return onAdded();
    if (wasOpened && part >= total) return goHome();
    const only = onlyGameOf(transfer);
    const game = only && findResult(only.key);
    replace(part < total ? 'import' : 'scores', game && isShown(game) && game);
  }

  const addButton = button(t('import.add'), add, { class: isNews && isAddMain ? 'primary sticky' : 'sticky' });
  const element = section(
    t(isNews ? 'import.news' : 'import.noNews'),
    total > 1 && h('p', {}, t('share.part', { n: part, total })),
    h('div', { class: 'stack' }, headlines),
    h('div', { class: 'stack' }, changed),
    addButton,
  );
  return { element, isNews, everyone };
}
