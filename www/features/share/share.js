import { MAX_BOARD_LINK } from '#facts';
import { MAX_LINKS } from '../../exchange/reading.js';
import { boardLinks, messageLink } from '../../exchange/sending.js';
import { ledger } from '../../family/ledger.js';
import { rename } from '../../family/people.js';
import { me, winningsOf } from '../../family/players.js';
import { replayOf } from '../../family/replays.js';
import { findResult } from '../../family/results.js';
import { siteRelays } from '../../live/relays.js';
import { t } from '../../platform/language.js';
import { appAddress, sendMessage } from '../../platform/sharing.js';
import { yieldToPage } from '../../platform/slices.js';
import { h } from '../../ui/dom.js';
import { replace } from '../../ui/navigation.js';
import { columns, menuLink, section, showPage } from '../../ui/page.js';
import { nameForm } from '../players/name-form.js';
import { askAboutName } from '../players/namesakes.js';
import { backupSection, reportSent } from './backing-up.js';
import { copyAcross } from './carrying.js';
import { fileButton, linkBox, qrCode, sendButtons } from './link-section.js';
import { boardMessage, gameMessage } from './message.js';

/** @typedef {import('./message.js').Reply} Reply */
/** @typedef {{sentence: string, link: string}} Message */

/** Of a board of more links than this, only the first is shown at once: a code takes a moment to draw. */
const PARTS_OPEN = 3;
/** A board that would fill more codes than this goes as a file. */
const MOST_CODES = 40;

const sending = () => ({ address: appAddress() });
const wholeBoard = () => messageLink(ledger, {}, { ...sending(), isLimited: false }).link;

/**
 * @param {string} link
 * @param {() => Message} compose Called on sending, since a name may have been typed meanwhile.
 * @param {string} title
 * @param {((text: string) => void) | undefined} onCopy
 * @param {import('../../ui/page.js').Content} more
 */
function messageSection(link, compose, title, onCopy, ...more) {
  const { label, box } = linkBox(link);
  const buttons = sendButtons(compose, onCopy);
  const drawCode = () => {
    if (link.length <= MAX_BOARD_LINK) buttons.before(qrCode(link));
  };
  return { element: section(title, buttons, ...more, label, box), drawCode };
}

/** @param {ReturnType<typeof messageSection>[]} sections */
function foldedParts(sections) {
  const parts = h(
    'div',
    { class: 'stack' },
    sections.map(({ element }) => element),
  );
  const folded = h('details', {}, h('summary', {}, t('share.moreParts', { n: sections.length })), parts);
  async function drawCodes() {
    for (const { drawCode } of sections) {
      if (!folded.isConnected) return;
      drawCode();
      await yieldToPage();
    }
  }
  folded.addEventListener('toggle', drawCodes, { once: true });
  return folded;
}

/** The links that together hold the board, or none if there would be too many to send or to import. */
function boardParts() {
  // Splitting is slow for a long history, and the length of the whole is quick to learn.
  if (wholeBoard().length > MOST_CODES * MAX_BOARD_LINK) return [];
  const links = boardLinks(ledger, appAddress());
  return links.length > MAX_LINKS ? [] : links;
}

/** @param {() => Message} compose */
function fileAndOneLink(compose) {
  const { element, drawCode } = messageSection(compose().link, compose, '', copyAcross);
  drawCode();
  return [section('', h('p', {}, t('share.huge')), fileButton(wholeBoard)), element];
}

/**
 * @param {string[]} links
 * @param {() => string} sentence
 */
function partSections(links, sentence) {
  const wasNameless = !me().name;
  /** @param {number} index */
  const currentLink = (index) => (wasNameless && me().name ? boardLinks(ledger, appAddress()) : links)[index];
  const sections = links.map((link, index) => {
    const title = links.length > 1 ? t('share.part', { n: index + 1, total: links.length }) : '';
    const compose = () => ({ sentence: sentence(), link: currentLink(index) });
    return messageSection(link, compose, title, copyAcross, index === 0 && h('p', {}, t('share.how')));
  });
  const open = sections.length > PARTS_OPEN ? sections.slice(0, 1) : sections;
  for (const { drawCode } of open) drawCode();
  return [
    links.length > 1 && section('', h('p', {}, t('share.split')), fileButton(wholeBoard)),
    ...open.map(({ element }) => element),
    sections.length > open.length && foldedParts(sections.slice(open.length)),
  ];
}

/** @param {{reply?: Reply, words?: string}} [occasion] `words` are sent in place of the usual ones. */
function boardPage({ reply, words } = {}) {
  const sentence = () => words ?? (reply ? gameMessage(reply.own, reply) : boardMessage());
  const compose = () => ({ sentence: sentence(), link: messageLink(ledger, {}, sending()).link });
  const ways = () => {
    const links = boardParts();
    return links.length ? partSections(links, sentence) : fileAndOneLink(compose);
  };
  const otherWays = () =>
    h(
      'div',
      { class: 'card menu' },
      !words && siteRelays().length > 0 && menuLink('live', 'live', t('title.live')),
      menuLink('import', 'paste', t('title.import')),
      menuLink('give', 'gift', t('title.give')),
      menuLink('meet', 'phones', t('title.meet')),
    );
  const build = () => [
    words && h('p', { class: 'boast', dir: 'auto' }, words),
    columns(ways(), [otherWays(), backupSection()]),
  ];
  return { compose, build };
}

/**
 * @param {string} key
 * @param {Reply} [reply]
 */
async function gamePage(key, reply) {
  const [result, replay] = [findResult(key), await replayOf(key)];
  if (!result || !replay) return undefined;
  const contents = { result, games: [{ result, replay }] };
  const { link, game, isWhole } = messageLink(ledger, contents, sending());
  const compose = () => ({ sentence: gameMessage(result, reply), link: messageLink(ledger, contents, sending()).link });
  const everything = () =>
    `${gameMessage(result, reply)}\n${messageLink(ledger, contents, { ...sending(), isLimited: false }).link}`;
  const withGame = isWhole ? 'share.gameHow' : 'share.gameSome';
  const withoutGame = isWhole ? 'share.long' : 'share.partial';
  const { element, drawCode } = messageSection(
    link,
    compose,
    '',
    undefined,
    h('p', {}, t(game ? withGame : withoutGame)),
    fileButton(everything),
  );
  drawCode();
  const build = () => [h('p', { class: 'boast', dir: 'auto' }, gameMessage(result, reply)), element];
  return { compose, build };
}

/** The board, or with a result's key that game too. @type {import('../../ui/navigation.js').Screen} */
export async function showShare({ value, intent, signal }) {
  const page = value ? await gamePage(value, intent?.reply) : boardPage(intent);
  if (signal.aborted) return;
  if (!page) return replace('scores');
  if (intent?.sendNow && 'share' in navigator) sendMessage(page.compose()).then(reportSent);
  const onName = (/** @type {string} */ name) => {
    const { id } = me();
    rename(me(), name);
    if (signal.aborted) return;
    const showAgain = () => replace(location.hash.slice(1), { ...intent, sendNow: false });
    showAgain();
    askAboutName(id, name, showAgain);
  };
  const needsName = !me().name && winningsOf(me()) > 0;
  showPage(
    t(value ? 'share.game' : 'share.board'),
    needsName && section('', nameForm({ label: t('name.ask'), action: t('save'), person: me() }, onName, signal)),
    page.build(),
  );
}
