import { savedGames } from '../../family/games.js';
import { me } from '../../family/players.js';
import { settings } from '../../family/settings.js';
import { isInstalled } from '../../platform/device.js';
import { installEvents } from '../../platform/install.js';
import { t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { updateEvents } from '../../platform/updates.js';
import { storeEvents } from '../../storage/store.js';
import { button, byId, fill, h, isOnControl, isShortcut, setText } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { showPart } from '../../ui/page.js';
import { markPlace } from '../../ui/place.js';
import { labelOf, modeNameOf } from '../../ui/wording.js';
import { podiumOfVisit } from '../cup/podium.js';
import { liveLink } from '../live-board/status.js';
import { namesakeCard } from '../players/namesakes.js';
import { choosePlayer } from '../players/switcher.js';
import { modeCards, todayCard, ways } from './mode-cards.js';
import { awaitsPaste, offers, paste } from './offers.js';
import { standingsCard } from './standings.js';
import { decorate } from './tree.js';
import { waysBack } from './ways-back.js';

/** Routes and their icons. */
const LINKS = /** @type {const} */ ([
  ['scores', 'crown'],
  ['share', 'share'],
  ['help', 'help'],
  ['settings', 'settings'],
]);

const play = () => go(`play=${settings().lastMode}`, { resume: true });

/** @type {HTMLElement | undefined} */
let live;

/** @type {AbortSignal} */
let visit;

function render() {
  const restorePlace = markPlace();
  const { lastMode } = settings();
  setText(byId('start'), t(savedGames(lastMode).length ? 'home.continue' : 'home.play'));
  setText(byId('start-mode'), modeNameOf({ mode: lastMode }));
  fill(
    byId('who'),
    button([icon('person'), h('bdi', {}, labelOf(me()))], () => choosePlayer(showNewPlayer)),
    // Links never open in an installed iOS app.
    isInstalled() && !awaitsPaste() && button(t('paste'), paste),
  );
  fill(byId('ways-back'), waysBack());
  const standings = !awaitsPaste() && (podiumOfVisit(visit) ?? standingsCard(render));
  fill(byId('standings'), standings, live, namesakeCard(render));
  fill(byId('ways'), ways());
  fill(byId('offers'), offers(render));
  fill(byId('today'), todayCard());
  fill(
    byId('menu'),
    LINKS.map(([route, name]) => h('a', { href: `#${route}` }, icon(name), t(`title.${route}`))),
  );
  fill(byId('modes'), modeCards(Boolean(byId('modes').querySelector('[open]'))));
  restorePlace();
  decorate();
}

function showNewPlayer() {
  render();
  byId('who').querySelector('button')?.focus();
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showHome({ signal }) {
  visit = signal;
  showPart('home');
  live = liveLink(signal);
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
  for (const events of [installEvents, updateEvents]) {
    events.addEventListener('change', () => fill(byId('offers'), offers(render)), { signal });
  }
  storeEvents.addEventListener('change', render, { signal });
  watchDate(render, signal);
}
