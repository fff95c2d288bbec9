// The tab Today: one game to play, the day's two, and how the family stands. It has at most twelve controls.

import { savedGames } from '../../family/games.js';
import { namesakes } from '../../family/people.js';
import { me } from '../../family/players.js';
import { settings } from '../../family/settings.js';
import { isInstalled } from '../../platform/device.js';
import { installEvents } from '../../platform/install.js';
import { t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { updateEvents } from '../../platform/updates.js';
import { storeEvents } from '../../storage/store.js';
import { avatar } from '../../ui/avatars.js';
import { betweenTaps } from '../../ui/between-taps.js';
import { button, byId, fill, h, isOnControl, isShortcut, setText } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { showPart } from '../../ui/page.js';
import { markPlace } from '../../ui/place.js';
import { showTabs } from '../../ui/tabs.js';
import { labelOf, modeNameOf } from '../../ui/wording.js';
import { podiumOfVisit } from '../cup/podium.js';
import { choosePlayer } from '../players/switcher.js';
import { dayCards } from './day-cards.js';
import { topStory } from './news.js';
import { awaitsPaste, casualOffer, paste, urgentOffer } from './offers.js';
import { standingsCard } from './standings.js';
import { decorate } from './tree.js';

const play = () => go(`play=${settings().lastMode}`, { resume: true });

/** @param {() => void} onSwitch */
function topButtons(onSwitch) {
  const player = button([avatar(me()), h('bdi', { class: 'unseen' }, labelOf(me()))], () => choosePlayer(onSwitch), {
    class: 'round',
  });
  return [
    h('div', { id: 'who' }, player),
    // Links never open in an installed iOS app.
    isInstalled() && !awaitsPaste() && button(icon('paste'), paste, { class: 'round', 'aria-label': t('paste') }),
    h('a', { href: '#settings', class: 'round', 'aria-label': t('title.settings') }, icon('settings')),
  ];
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showHome({ signal }) {
  /** One card at a time asks for the player's attention. */
  function showNotice() {
    fill(byId('offers'), urgentOffer(render) ?? topStory(render) ?? casualOffer(render));
  }

  function render() {
    const restorePlace = markPlace();
    const { lastMode } = settings();
    const podium = podiumOfVisit(signal);
    setText(byId('start'), t(savedGames(lastMode).length ? 'home.continue' : 'home.play'));
    setText(byId('start-mode'), modeNameOf({ mode: lastMode }));
    fill(byId('top-buttons'), topButtons(showNewPlayer));
    fill(byId('today'), dayCards());
    if (!podium?.isConnected) fill(byId('standings'), podium ?? standingsCard());
    showNotice();
    showTabs('today', { familyAsks: namesakes().length > 0 });
    restorePlace();
    decorate();
  }

  function showNewPlayer() {
    render();
    byId('who').querySelector('button')?.focus();
  }

  showPart('home');
  render();
  byId('title').focus({ preventScroll: true });
  const start = /** @type {HTMLButtonElement} */ (byId('start'));
  start.disabled = false;
  start.addEventListener('click', play, { signal });
  /** @param {KeyboardEvent} event */
  const playOnEnter = (event) => {
    if (event.key === 'Enter' && !isOnControl(event) && !isShortcut(event)) play();
  };
  addEventListener('keydown', playOnEnter, { signal });
  const refresh = betweenTaps(render, signal);
  for (const events of [installEvents, updateEvents, storeEvents])
    events.addEventListener('change', refresh, { signal });
  watchDate(refresh, signal);
}
