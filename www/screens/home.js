import { today } from '#wasm';
import { savedGames } from '../family/games.js';
import { MODES } from '../family/modes.js';
import { deviceNote, me, noteOnDevice } from '../family/players.js';
import { bestOf } from '../family/ranking.js';
import { changeSettings, RANGES, settings } from '../family/settings.js';
import { applyUpdate, appState, canInstall, hasUpdate, install } from '../platform/app-state.js';
import { installHint, isInstalled, isIos } from '../platform/device.js';
import { number, t } from '../platform/language.js';
import { watchDate } from '../platform/midnight.js';
import { storeEvents } from '../storage/store.js';
import { button, byId, fill, h, isOnControl, isShortcut, row, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { go } from '../ui/navigation.js';
import { showPart } from '../ui/page.js';
import { modePicture } from '../ui/pictures.js';
import { markPlace } from '../ui/place.js';
import { labelOf, modeName, resultText } from '../ui/wording.js';
import { menus } from './packs.js';

/** Safari's limit is seven days without a visit. */
const REMIND_EVERY_MS = 5 * 24 * 60 * 60 * 1000;

function levelPicker() {
  const levels = Array.from({ length: RANGES.level[1] }, (_, index) => index + 1);
  const select = h(
    'select',
    {},
    levels.map((level) => h('option', { value: level, selected: level === settings().level }, number(level))),
  );
  select.addEventListener('change', () => changeSettings({ level: Number(select.value) }));
  return h('label', { class: 'setting' }, t('home.startLevel'), select);
}

/** @param {import('../family/modes.js').Mode} mode */
function modeCard({ id, daily, startLevel }) {
  const best = bestOf(me().results, { mode: id, day: daily ? today() : 0 });
  const facts = [
    best && t(daily ? 'home.bestToday' : 'home.best', { score: resultText(best) }),
    savedGames(id).length > 0 && t('home.unfinished'),
  ];
  const words = h(
    'span',
    {},
    h('strong', {}, modeName(id)),
    h('small', {}, t(`about.${id}`)),
    h('em', {}, facts.filter(Boolean).join(' · ')),
  );
  return h(
    'li',
    { class: 'card' },
    button([modePicture(id), words], () => go(`play=${id}`, { browsing: true })),
    startLevel && levelPicker(),
  );
}

/** @param {string} key @param {(HTMLElement | false)[]} actions */
const offer = (key, ...actions) =>
  h('div', { class: 'card offer' }, h('p', {}, t(key)), actions.length > 0 && row(actions));

/** @param {() => void} render */
function offers(render) {
  const dismiss = (/** @type {() => void} */ remember) =>
    button(t('notNow'), () => {
      remember();
      render();
    });
  const hint = installHint();
  const inSafariTab = isIos && !isInstalled();
  const atRisk =
    inSafariTab && me().results.length > 0 && Date.now() - (deviceNote().remindedAt ?? 0) > REMIND_EVERY_MS;
  return [
    hasUpdate() && offer('update.ready', button(t('update.apply'), applyUpdate)),
    !settings().lessonOffered &&
      offer(
        'home.lesson',
        button(t('lesson.start'), () => go('lesson')),
        dismiss(() => changeSettings({ lessonOffered: true })),
      ),
    atRisk &&
      offer(
        'home.atRisk',
        button(t('backup.save'), async () => (await menus())?.backUp()),
        dismiss(() => noteOnDevice({ remindedAt: Date.now() })),
      ),
    hint && offer(hint),
    canInstall() && offer('install.why', button(t('install.now'), install)),
  ];
}

const play = () => go(`play=${settings().lastMode}`, { resume: true });

function render() {
  const restorePlace = markPlace();
  const { lastMode } = settings();
  setText(byId('start'), t(savedGames(lastMode).length ? 'home.continue' : 'home.play'));
  setText(byId('start-mode'), modeName(lastMode));
  const switcher = button([icon('person'), h('bdi', {}, labelOf(me()))], async () =>
    (await menus())?.choosePlayer(showNewPlayer),
  );
  fill(byId('who'), switcher);
  const links = Object.entries({ scores: 'crown', share: 'share', help: 'help', settings: 'settings' });
  fill(
    byId('menu'),
    links.map(([route, name]) => h('a', { href: `#${route}` }, icon(name), t(`title.${route}`))),
  );
  fill(byId('offers'), offers(render));
  fill(byId('modes'), MODES.map(modeCard));
  restorePlace();
}

function showNewPlayer() {
  render();
  byId('who').querySelector('button')?.focus();
}

/** @type {import('../ui/navigation.js').Screen} */
export function showHome({ signal }) {
  showPart('home');
  render();
  byId('title').focus({ preventScroll: true });
  watchDate(render, signal);
  const start = /** @type {HTMLButtonElement} */ (byId('start'));
  start.disabled = false;
  start.addEventListener('click', play, { signal });
  addEventListener('keydown', (event) => event.key === 'Enter' && !isOnControl(event) && !isShortcut(event) && play(), {
    signal,
  });
  appState.addEventListener('change', () => fill(byId('offers'), offers(render)), { signal });
  storeEvents.addEventListener('change', render, { signal });
}
