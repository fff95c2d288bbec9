// What the home screen suggests: the lesson, and at most one thing about the app itself.

import { noteReminder, remindedAt } from '../../family/device.js';
import { myGifts } from '../../family/gifts.js';
import { listedPeople, me, winningsOf } from '../../family/players.js';
import { changeSettings, settings } from '../../family/settings.js';
import { installHint, isInstalled, isIos } from '../../platform/device.js';
import { canInstall, install } from '../../platform/install.js';
import { t } from '../../platform/language.js';
import { applyUpdate, hasUpdate } from '../../platform/updates.js';
import { button, h, row } from '../../ui/dom.js';
import { go } from '../../ui/navigation.js';
import { backUp } from '../share/backing-up.js';

/** Safari's limit is seven days without a visit. */
const REMIND_EVERY_MS = 5 * 24 * 60 * 60 * 1000;
const GAMES_BEFORE_WARNING = 5;

/** An installed iOS app starts empty, whatever Safari had. */
export const awaitsPaste = () => isInstalled() && !listedPeople().length;

/** Where the browser will not hand over the clipboard, the import screen has a box to paste into. */
export async function paste() {
  const text = await navigator.clipboard?.readText?.().catch(() => '');
  go('import', { text });
}

/**
 * @param {Key} key
 * @param {HTMLElement[]} actions
 */
const offer = (key, ...actions) =>
  h('div', { class: 'card offer' }, h('p', {}, t(key)), actions.length > 0 && row(actions));

/** @typedef {(remember: () => void) => HTMLElement} NotNow */

/** @param {NotNow} notNow */
function lessonOffer(notNow) {
  if (settings().lessonOffered || settings().taught || awaitsPaste()) return undefined;
  const start = button(t('lesson.start'), () => go('lesson'));
  const decline = notNow(() => changeSettings({ lessonOffered: true }));
  return offer('home.lesson', start, decline);
}

/** @param {NotNow} notNow */
function appOffer(notNow) {
  const inSafariTab = isIos && !isInstalled();
  if (hasUpdate()) return offer('update.ready', button(t('update.apply'), applyUpdate));
  if (awaitsPaste()) return offer('home.paste', button(t('paste'), paste));
  const hasGift = myGifts().length > 0;
  // Whoever has just been given the app is helped to install it before being warned of anything.
  if (
    inSafariTab &&
    winningsOf(me()) > (hasGift ? GAMES_BEFORE_WARNING : 0) &&
    Date.now() - remindedAt() > REMIND_EVERY_MS
  ) {
    return offer('home.atRisk', button(t('backup.save'), backUp), notNow(noteReminder));
  }
  if (settings().installDeclined) return undefined;
  const decline = notNow(() => changeSettings({ installDeclined: true }));
  if (inSafariTab && hasGift) {
    const showHow = button(t('install.how'), () => go('gift', { toInstall: true }));
    return offer('install.why', showHow, decline);
  }
  if (canInstall()) return offer('install.why', button(t('install.now'), install), decline);
  const hint = installHint();
  return hint && offer(hint, decline);
}

/**
 * Neither waits for the other: an iPhone is best installed before the first game, since the app starts empty.
 * @param {() => void} render
 */
export function offers(render) {
  /** @type {NotNow} */
  const notNow = (remember) =>
    button(t('notNow'), () => {
      remember();
      render();
    });
  return [lessonOffer(notNow), appOffer(notNow)];
}
