// What Today suggests, one thing at a time.

import { noteReminder, remindedAt } from '../../family/device.js';
import { myGifts } from '../../family/gifts.js';
import { isLiveOn, membership } from '../../family/membership.js';
import { isOnlyTried, listedPeople, me, winningsOf } from '../../family/players.js';
import { changeSettings, settings } from '../../family/settings.js';
import { isBeginner } from '../../game/opening.js';
import { installHint, isInstalled, isIos } from '../../platform/device.js';
import { canInstall, install } from '../../platform/install.js';
import { t } from '../../platform/language.js';
import { applyUpdate, hasUpdate } from '../../platform/updates.js';
import { button, h, row } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { backUp } from '../share/backing-up.js';
import { isInSafari } from '../share/carrying.js';

/** Safari's limit is seven days without a visit. */
const REMIND_EVERY_MS = 5 * 24 * 60 * 60 * 1000;
const GAMES_BEFORE_WARNING = 5;

/** An installed iOS app starts empty, whatever Safari had, and its owner may well try one game before pasting. */
export const awaitsPaste = () => isInstalled() && isOnlyTried() && (isIos ? winningsOf(me()) <= 1 : !me().isInUse);

/** Where the browser will not hand over the clipboard, the import screen has a box to paste into. */
export async function paste() {
  const text = await navigator.clipboard?.readText?.().catch(() => '');
  go('import', { text: text ?? '' });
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
  if (settings().lessonOffered || !isBeginner()) return undefined;
  const start = button(t('lesson.start'), () => go('lesson'));
  const decline = notNow(() => changeSettings({ lessonOffered: true }));
  return offer('home.lesson', start, decline);
}

/** What came by link in Safari has a guide to the installed app. */
const hasGuide = () => isInSafari() && (myGifts().length > 0 || isLiveOn());

/** @param {NotNow} notNow */
function installOffer(notNow) {
  if (settings().installDeclined) return undefined;
  const decline = notNow(() => changeSettings({ installDeclined: true }));
  if (hasGuide()) {
    const showHow = button(t('install.how'), () =>
      go(myGifts().length > 0 ? 'gift' : 'live=welcome', { toInstall: true }),
    );
    return offer('install.why', showHow, decline);
  }
  if (canInstall()) return offer('install.why', button(t('install.now'), install), decline);
  const hint = installHint();
  return hint ? offer(hint, decline) : undefined;
}

/** Whoever has just been given the app is helped to install it before being warned of anything. */
function areScoresAtRisk() {
  const allowed = myGifts().length > 0 ? GAMES_BEFORE_WARNING : 0;
  return isInSafari() && winningsOf(me()) > allowed && Date.now() - remindedAt() > REMIND_EVERY_MS;
}

/**
 * @param {() => void} render
 * @returns {NotNow}
 */
const notNowThen = (render) => (remember) =>
  button(t('notNow'), () => {
    remember();
    render();
  });

/**
 * What comes before the news.
 * @param {() => void} render
 */
export function urgentOffer(render) {
  if (hasUpdate()) return offer('update.ready', button(t('update.apply'), applyUpdate));
  if (awaitsPaste()) return offer('home.paste', button(t('paste'), paste));
  if (areScoresAtRisk())
    return offer('home.atRisk', button(t('backup.save'), backUp), notNowThen(render)(noteReminder));
  if (membership()?.state === 'replaced') return offer('home.replaced', h('a', { href: '#live' }, t('title.live')));
  // A family brings news, which would hide this for as long as Safari keeps it.
  return hasGuide() ? installOffer(notNowThen(render)) : undefined;
}

/**
 * An iPhone is best installed before the first game, since the installed app starts empty.
 * @param {() => void} render
 */
export function casualOffer(render) {
  const notNow = notNowThen(render);
  const inOrder = isInSafari() ? [installOffer, lessonOffer] : [lessonOffer, installOffer];
  return inOrder[0](notNow) ?? inOrder[1](notNow) ?? inviteOffer();
}

function inviteOffer() {
  const isAlone = listedPeople().every((person) => person === me());
  return isAlone && winningsOf(me()) > 0 && h('a', { href: '#give' }, icon('gift'), t('home.invite'));
}
