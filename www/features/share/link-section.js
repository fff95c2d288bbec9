// A link as a QR code, buttons to send it, and a box to copy it from.

import { qrModules } from '../../exchange/qr-encoder.js';
import { isLoopback } from '../../live/relays.js';
import { t } from '../../platform/language.js';
import { copyText, sendFile, sendMessage } from '../../platform/sharing.js';
import { button, h, row, svg } from '../../ui/dom.js';
import { reportSent } from './backing-up.js';

/** @param {string} link */
export function qrCode(link) {
  const modules = qrModules(link);
  const d = modules.map((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')).join('')).join('');
  const viewBox = `0 0 ${modules.length} ${modules.length}`;
  return svg('svg', { class: 'qr', viewBox, role: 'img', 'aria-label': t('share.code') }, svg('path', { d }));
}

/** @param {string} text */
const copyAndReport = async (text) => reportSent(await copyText(text));

/**
 * @param {() => {sentence: string, link: string}} getMessage
 * @param {(text: string) => void} [onCopy]
 */
export function sendButtons(getMessage, onCopy = copyAndReport) {
  const send = async () => reportSent(await sendMessage(getMessage()));
  const copy = () => {
    const { sentence, link } = getMessage();
    onCopy(`${sentence}\n${link}`);
  };
  const canShare = 'share' in navigator;
  return row(
    canShare && button(t('share.send'), send, { class: 'primary' }),
    button(t('copy'), copy, { class: !canShare && 'primary' }),
  );
}

/** For a link that should lead to installing the app, which needs HTTPS at an address that the other phone can reach. */
export function addressCaution() {
  const isLocal = isLoopback(location.href);
  if (!isLocal && location.protocol === 'https:') return undefined;
  return h('p', { class: 'caution' }, t(isLocal ? 'share.localAddress' : 'share.plainAddress'));
}

let boxes = 0;

/** @param {string} link */
export function linkBox(link) {
  const box = h('input', {
    id: `link-${++boxes}`,
    class: 'link-box',
    type: 'text',
    readonly: true,
    value: link,
    onfocus: () => box.select(),
  });
  return { box, label: h('label', { for: box.id, class: 'link-label' }, t('share.link')) };
}

/** @param {() => string} getText */
export const fileButton = (getText) =>
  button(t('share.file'), async () => reportSent(await sendFile('snowstack.txt', `${getText()}\n`)));
