// Something from a newer version: the app fetches its update, restarts, and opens the same thing again.

import { paragraph, t } from '../../platform/language.js';
import { applyUpdate, fetchUpdate, hasUpdate, updateEvents } from '../../platform/updates.js';
import { isAllStored } from '../../storage/store.js';
import { alertOf, button, fill, h } from '../../ui/dom.js';

/** In sessionStorage, which lasts through a reload and is this tab's alone. The next version reads it. */
const KEY = 'snowstack-reopen';

/**
 * @typedef {object} Carried
 * @property {string} text What to open again. Empty if it is in the address.
 * @property {boolean} [wasPasted] The player pasted it, as opposed to picking, scanning or being sent it.
 */

/**
 * What the last version left for this screen. It is handed out once.
 * @returns {Carried | undefined} Nothing unless the app has just restarted to open it.
 */
export function takeCarried() {
  try {
    const carried = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
    sessionStorage.removeItem(KEY);
    return carried.hash === location.hash ? carried : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Carried} carried
 * @param {AbortSignal} signal
 * @returns False if it is too large, or storage is blocked.
 */
function carry(carried, signal) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ hash: location.hash, ...carried }));
    signal.addEventListener('abort', takeCarried);
    return true;
  } catch {
    return false;
  }
}

/**
 * The app restarts by itself only once for the same thing, whatever the host serves: not if it `wasCarried` already.
 * @param {Carried & {wasCarried: boolean, signal: AbortSignal}} refused The signal aborts when the player has gone on.
 */
export function newerNotice({ wasCarried, signal, ...carried }) {
  const element = h('div', { class: 'stack' });
  let isBusy = false;

  /**
   * @param {Key} key
   * @param {HTMLElement} next
   */
  const say = (key, next) => fill(element, alertOf(paragraph(t('update.newer'), t(key))), next);

  function updateByHand() {
    carry(carried, signal);
    applyUpdate();
  }

  async function update() {
    const isStored = await isAllStored();
    if (signal.aborted) return;
    if (isStored && !wasCarried && carry(carried, signal)) return applyUpdate();
    say(isStored ? 'update.byHand' : 'update.unsaved', button(t('update.apply'), updateByHand));
  }

  async function look() {
    isBusy = true;
    say('update.looking', h('progress', { 'aria-label': t('update.looking') }));
    const found = await fetchUpdate();
    if (found === 'ready') return update();
    isBusy = false;
    say(`update.${found}`, button(t('review.again'), look));
  }

  // The app goes on trying by itself, as when the signal comes back.
  const followUpdates = () => {
    if (!isBusy && hasUpdate()) look();
  };
  updateEvents.addEventListener('change', followUpdates, { signal });
  look();
  return element;
}
