import { today } from '#wasm';
import { boardLinks, gameLink, MAX_BOARD_LINK } from '../../exchange/board.js';
import { ledger } from '../../family/ledger.js';
import { introduce, me } from '../../family/players.js';
import { replayOf } from '../../family/replays.js';
import { appAddress } from '../../platform/app-state.js';
import { t } from '../../platform/language.js';
import { copyText, sendFile, sendLink } from '../../platform/sharing.js';
import { button, h, row, svg } from '../../ui/dom.js';
import { nameForm, offerToSeparate } from '../../ui/name-form.js';
import { reopen, replace } from '../../ui/navigation.js';
import { warnOnce } from '../../ui/notices.js';
import { section, showPage } from '../../ui/page.js';
import { labelOf, modeName, resultText } from '../../ui/wording.js';
import { backupSection, reportSent } from './backing-up.js';

/** Discord's limit, the lowest of the common chat apps. */
const MAX_CHAT_LINK = 2000;

/** @param {boolean[][]} modules */
function qrPicture(modules) {
  const d = modules.map((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')).join('')).join('');
  const viewBox = `0 0 ${modules.length} ${modules.length}`;
  return svg('svg', { class: 'qr', viewBox, role: 'img', 'aria-label': t('share.code') }, svg('path', { d }));
}

/** @param {string} link @param {string} title */
async function linkSection(link, title) {
  const encoder =
    link.length <= MAX_BOARD_LINK && (await import('../../exchange/qr-encoder.js').catch(() => warnOnce('fault.part')));
  const box = h('textarea', { readonly: true, rows: 2, onfocus: () => box.select() }, link);
  const id = `link-${link.slice(-10)}`;
  box.id = id;
  return section(
    title,
    encoder ? qrPicture(encoder.qrModules(link)) : undefined,
    row(
      'share' in navigator &&
        button(t('share.send'), async () => reportSent(await sendLink(link)), { class: 'primary' }),
      button(t('copy'), async () => reportSent(await copyText(link))),
    ),
    h('label', { for: id }, t('share.link')),
    box,
  );
}

/** @param {string} title @param {string} why @param {string} text */
const fileSection = (title, why, text) =>
  section(
    title,
    h('p', {}, why),
    button(t('share.file'), async () => reportSent(await sendFile('snowstack.txt', `${text}\n`)), { class: 'primary' }),
  );

async function boardSections() {
  const links = boardLinks(ledger, today(), appAddress());
  const title = (/** @type {number} */ index) =>
    links.length > 1 ? t('share.part', { n: index + 1, total: links.length }) : '';
  return [
    h('p', {}, t('share.how')),
    links.length > 1 && fileSection('', t('share.split'), links.join('\n\n')),
    ...(await Promise.all(links.map((link, index) => linkSection(link, title(index))))),
    h('a', { href: '#import' }, t('title.import')),
    backupSection(),
  ];
}

/** @param {string} key */
async function gameSections(key) {
  const [result, replay] = [ledger.results.rows.get(key), await replayOf(key)];
  const person = result && ledger.ownerOf(result);
  if (!result || !person || !replay) return undefined;
  const link = gameLink(ledger, result, replay, appAddress());
  const title = `${labelOf(person)} · ${modeName(result.mode)} · ${resultText(result)}`;
  return [
    h('p', {}, t('share.gameHow')),
    link.length > MAX_CHAT_LINK ? fileSection(title, t('share.long'), link) : await linkSection(link, title),
  ];
}

/** The board, or with a result's key that game. @type {import('../../ui/navigation.js').Screen} */
export async function showShare({ value, signal }) {
  const sections = await (value ? gameSections(value) : boardSections());
  if (signal.aborted) return;
  if (!sections) return replace('scores');
  const onName = async (/** @type {string} */ name) => {
    const { id } = me();
    const joined = introduce(me(), name);
    if (!signal.aborted) await reopen();
    if (joined) offerToSeparate(id, reopen);
  };
  const needsName = !me().name && me().results.length > 0;
  showPage(
    t(value ? 'share.game' : 'share.board'),
    needsName && section('', nameForm({ label: t('name.ask'), action: t('save') }, onName, signal)),
    sections,
  );
}
