// An installed iOS app gets no links and shares no storage with Safari, so things reach it through the clipboard.

import { ledger } from '../../family/ledger.js';
import { isLiveOn } from '../../family/membership.js';
import { me } from '../../family/players.js';
import { changeSettings, settings } from '../../family/settings.js';
import { isInstalled, isIos } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { appAddress, copyText } from '../../platform/sharing.js';
import { button, h } from '../../ui/dom.js';
import { section } from '../../ui/page.js';
import { reportSent } from './backing-up.js';

export const isInSafari = () => isIos && !isInstalled();

/** Whatever is added on this page would then be stored where the player no longer looks. */
export const playsInInstalledApp = () => isInSafari() && settings().carriedAcross && !isLiveOn();

/** @param {string} text */
export async function copyAcross(text) {
  const outcome = await copyText(text);
  if (outcome === 'copied' && isInSafari()) changeSettings({ carriedAcross: true });
  reportSent(outcome);
  return outcome === 'copied';
}

/**
 * A link of what has been played here, if anything has, without the people of any other family.
 * @param {import('#wasm').Secret} secret That of the invitation which goes with it.
 */
export const ownBoard = (secret) =>
  me().isInUse ? [ledger.change((core) => core.carriedBoard(appAddress(), Uint8Array.from(secret)))] : [];

/** Starts a text that is on its way to the installed app. The player's answers so far follow it, on the same line. */
const MARK = 'snowstack-carried?';

/**
 * @typedef {object} Answers
 * @property {boolean} hasJoined
 * @property {number} player The profile that played in Safari.
 * @property {{large?: boolean, lessonOffered?: boolean}} settings
 */

/**
 * The text to copy, so that the installed app asks nothing a second time.
 * @param {string[]} links
 * @param {boolean} [joined] This phone is on the board of the invitation among them.
 */
export function withAnswers(links, joined = isLiveOn()) {
  const { large, lessonOffered } = settings();
  const answers = new URLSearchParams({ player: String(me().id) });
  for (const [name, isSo] of Object.entries({ joined, large, lessonOffered })) {
    if (isSo) answers.set(name, '1');
  }
  return [MARK + answers, ...links].join('\n');
}

/**
 * Only the installed iOS app believes them.
 * @param {string} text One that its player has pasted.
 * @returns {Answers | undefined}
 */
export function answersIn(text) {
  if (!isIos || !isInstalled() || !text.startsWith(MARK)) return undefined;
  const answers = new URLSearchParams(text.slice(MARK.length).split(/\s/, 1)[0]);
  const chosen = ['large', 'lessonOffered'].filter((name) => answers.has(name));
  return {
    hasJoined: answers.has('joined'),
    player: Number(answers.get('player')),
    settings: Object.fromEntries(chosen.map((name) => [name, true])),
  };
}

/**
 * Offers to copy the link that opened this page.
 * @param {{isMain?: boolean}} [options]
 */
export function forInstalledApp({ isMain } = {}) {
  const link = location.href;
  return section(
    '',
    h('p', {}, t(isMain ? 'import.carry' : 'import.forApp')),
    button(t('copy'), () => copyAcross(link), { class: isMain && 'primary' }),
  );
}
