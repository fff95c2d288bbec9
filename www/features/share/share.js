import { today } from '#wasm';
import { boardLinks, MAX_BOARD_LINK } from '../../exchange/board.js';
import { messageLink } from '../../exchange/message.js';
import { ledger } from '../../family/ledger.js';
import { modeOf } from '../../family/modes.js';
import { introduce, me, winningsOf } from '../../family/players.js';
import { contestOf, standings } from '../../family/ranking.js';
import { replayOf } from '../../family/replays.js';
import { merit } from '../../family/results.js';
import { list, t } from '../../platform/language.js';
import { appAddress, sendMessage } from '../../platform/sharing.js';
import { h, row } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { reopen, replace } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { labelOf, modeNameOf, resultText } from '../../ui/wording.js';
import { nameForm, offerToSeparate } from '../players/name-form.js';
import { backupSection, reportSent } from './backing-up.js';
import { fileButton, linkBox, qrCode, sendButtons } from './link-section.js';

/** @typedef {import('../../family/results.js').Result} Result */
/** How a race went, for its loser or winner to hear. @typedef {{own: Result, name: string, verdict: 'lost' | 'tied' | 'won', score: string}} Reply */
/** @typedef {{sentence: string, link: string}} Message */

const NAMES_IN_A_BOAST = 3;

const sending = () => ({ today: today(), address: appAddress() });

/**
 * @param {Result} result
 * @param {Reply} [reply]
 */
function boast(result, reply) {
  const owner = ledger.ownerOf(result);
  const words = { name: labelOf(owner), mode: modeNameOf(result), score: resultText(result) };
  const isTime = modeOf(result).ranking === 'time' && merit(result) > -Infinity;
  const feat = t(`boast.${isTime ? 'time' : 'score'}${owner?.name ? '' : 'Unnamed'}`, words);
  if (reply) return `${feat} ${t(`boast.${reply.verdict}`, { name: reply.name, score: reply.score })}`;
  const beaten = standings(ledger.people(), contestOf(result)).filter(
    ({ person, best }) => person !== owner && merit(best) < merit(result),
  );
  const names = beaten.slice(0, NAMES_IN_A_BOAST).map(({ person }) => labelOf(person));
  return `${feat} ${names.length ? t('boast.ahead', { names: list(names) }) : t('boast.dare')}`;
}

/**
 * @param {() => Message} compose Called again on sending, since a name may have been typed meanwhile.
 * @param {string} title
 * @param {import('../../ui/page.js').Content} more
 */
function messageSection(compose, title, ...more) {
  const message = compose();
  const { label, box } = linkBox(message.link);
  const code = message.link.length <= MAX_BOARD_LINK ? qrCode(message.link) : undefined;
  return section(title, code, sendButtons(compose), ...more, label, box);
}

/** @param {{reply?: Reply, words?: string}} [occasion] `words` are sent in place of the usual ones. */
function boardPage({ reply, words } = {}) {
  const sentence = () => words ?? (reply ? boast(reply.own, reply) : t('boast.board'));
  const links = boardLinks(ledger, today(), appAddress());
  const wasNameless = !me().name;
  const part = (/** @type {number} */ index) => () => ({
    sentence: sentence(),
    link: (wasNameless ? boardLinks(ledger, today(), appAddress()) : links)[index],
  });
  const title = (/** @type {number} */ index) =>
    links.length > 1 ? t('share.part', { n: index + 1, total: links.length }) : '';
  const whole = () => messageLink(ledger, {}, { ...sending(), limit: Infinity }).link;
  const build = () => [
    words && h('p', { class: 'boast', dir: 'auto' }, words),
    h('p', {}, t('share.how')),
    links.length > 1 && section('', h('p', {}, t('share.split')), fileButton(whole)),
    ...links.map((_, index) => messageSection(part(index), title(index))),
    row(h('a', { href: '#import' }, t('title.import')), h('a', { href: '#give' }, icon('gift'), t('title.give'))),
    row(h('a', { href: '#meet' }, t('title.meet'))),
    backupSection(),
  ];
  return { compose: () => ({ sentence: sentence(), link: messageLink(ledger, {}, sending()).link }), build };
}

/**
 * @param {string} key
 * @param {Reply} [reply]
 */
async function gamePage(key, reply) {
  const [result, replay] = [ledger.results.rows.get(key), await replayOf(key)];
  if (!result || !replay) return undefined;
  const contents = { result, games: [{ result, replay }] };
  const { game, isWhole } = messageLink(ledger, contents, sending());
  const compose = () => ({ sentence: boast(result, reply), link: messageLink(ledger, contents, sending()).link });
  const everything = () =>
    `${boast(result, reply)}\n${messageLink(ledger, contents, { ...sending(), limit: Infinity }).link}`;
  const lack = isWhole ? 'share.long' : 'share.partial';
  const build = () => [
    h('p', { class: 'boast', dir: 'auto' }, boast(result, reply)),
    messageSection(compose, '', h('p', {}, t(game ? 'share.gameHow' : lack)), fileButton(everything)),
  ];
  return { compose, build };
}

/** The board, or with a result's key that game too. @type {import('../../ui/navigation.js').Screen} */
export async function showShare({ value, intent, signal }) {
  const page = value ? await gamePage(value, intent?.reply) : boardPage(intent);
  if (signal.aborted) return;
  if (!page) return replace('scores');
  if (intent?.sendNow && 'share' in navigator) sendMessage(page.compose()).then(reportSent);
  const onName = async (/** @type {string} */ name) => {
    const { id } = me();
    const joined = introduce(me(), name);
    if (!signal.aborted) await replace(location.hash.slice(1), { ...intent, sendNow: false });
    if (joined) offerToSeparate(id, reopen);
  };
  const needsName = !me().name && winningsOf(me()) > 0;
  showPage(
    t(value ? 'share.game' : 'share.board'),
    needsName && section('', nameForm({ label: t('name.ask'), action: t('save') }, onName, signal)),
    page.build(),
  );
}
