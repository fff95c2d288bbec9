import { playSound } from '../../audio/speaker.js';
import { me } from '../../family/players.js';
import { changeSettings, DEFAULTS, RANGES, settings } from '../../family/settings.js';
import { readLayout } from '../../game/key-names.js';
import { canVibrate, isIos } from '../../platform/device.js';
import { number, t } from '../../platform/language.js';
import { applyUpdate, hasUpdate, isReadyOffline, updateEvents } from '../../platform/updates.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, fill, h, setText } from '../../ui/dom.js';
import { reopen } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { nameOf } from '../../ui/wording.js';
import { backupSection } from '../share/backing-up.js';
import { keySettings } from './key-settings.js';
import { musicControls } from './music-controls.js';
import { padPreview } from './pad-preview.js';
import { calmSlider } from './slider.js';
import { openTrialField } from './trial-field.js';

/** What the app remembers of a player's doings. These have no control here, and a reset keeps them. */
const REMEMBERED = /** @type {const} */ ([
  'level',
  'lastMode',
  'lessonOffered',
  'installDeclined',
  'taught',
  'taughtSnow',
  'carriedAcross',
]);

/** @typedef {typeof REMEMBERED[number] | 'keyLabels' | `key_${string}`} SetElsewhere */
/** @typedef {Exclude<keyof import('../../family/settings.js').Settings, SetElsewhere>} Name */

/** Each in its own words, so that it can be found from any other. */
const LANGUAGES = { en: 'English', ru: 'Русский', pl: 'Polski', 'zh-Hant': '繁體中文' };

const percent = (/** @type {number} */ value) => number(value / 100, { style: 'percent' });
const milliseconds = (/** @type {number} */ ticks) =>
  ticks ? number(Math.round((ticks * 1000) / 60), { style: 'unit', unit: 'millisecond' }) : t('settings.instant');

/** @param {Name} name */
function toggle(name) {
  const box = h('input', {
    type: 'checkbox',
    checked: settings()[name],
    onchange: () => changeSettings({ [name]: box.checked }),
  });
  return h('label', { class: 'setting' }, t(`setting.${name}`), box);
}

/**
 * @param {Name} name
 * @param {Record<string, string>} labels By value.
 */
function choice(name, labels) {
  const select = h(
    'select',
    { onchange: () => changeSettings({ [name]: select.value }) },
    Object.entries(labels).map(([value, label]) => h('option', { value, selected: value === settings()[name] }, label)),
  );
  return h('label', { class: 'setting' }, t(`setting.${name}`), select);
}

/**
 * @param {Name} name
 * @param {(value: number) => string} format
 * @param {() => void} [demonstrate]
 */
function slider(name, format, demonstrate) {
  const [min, max, step] = RANGES[name];
  const shown = h('span', { 'aria-hidden': 'true' });
  const input = h('input', { type: 'range', min, max, step, value: settings()[name] });
  const show = () => {
    setText(shown, format(Number(input.value)));
    input.setAttribute('aria-valuetext', format(Number(input.value)));
  };
  const save = () => {
    changeSettings({ [name]: Number(input.value) });
    show();
  };
  calmSlider(input, save, demonstrate);
  show();
  return h('label', { class: 'setting' }, t(`setting.${name}`), shown, input);
}

/** @param {AbortSignal} signal */
function about(signal) {
  const state = h('div', { class: 'stack', role: 'status' });
  const refresh = async () => {
    const ready = await isReadyOffline();
    fill(
      state,
      h('p', {}, t(ready ? 'offline.ready' : 'offline.notReady')),
      hasUpdate() && [h('p', {}, t('update.ready')), button(t('update.apply'), applyUpdate)],
    );
  };
  updateEvents.addEventListener('change', refresh, { signal });
  refresh();
  return section('Snowstack', h('p', {}, t('settings.version', { version: BUILD_VERSION })), state);
}

function reset() {
  const kept = Object.fromEntries(REMEMBERED.map((name) => [name, settings()[name]]));
  changeSettings({ ...DEFAULTS, ...kept, language: settings().language });
  reopen();
}

/** A change of language rebuilds the screen, and the focus must come back to where it was. */
let changingLanguage = false;

/** @type {import('../../ui/navigation.js').Screen} */
export async function showSettings({ signal }) {
  await readLayout();
  if (signal.aborted) return;
  const language = choice('language', { system: t('theme.system'), ...LANGUAGES });
  language.addEventListener('change', () => {
    changingLanguage = true;
  });
  showPage(
    t('title.settings'),
    me().name && h('p', {}, t('settings.whose', { name: nameOf(me()) })),
    section(
      t('settings.look'),
      language,
      choice('theme', { system: t('theme.system'), dark: t('theme.dark'), light: t('theme.light') }),
      /** @type {Name[]} */ (['large', 'colourBlind', 'still', 'ghost', 'grid', 'hints']).map(toggle),
    ),
    section(
      t('settings.sound'),
      isIos && h('small', {}, t('settings.silent')),
      slider('volume', percent, () => playSound('clear2')),
      musicControls(toggle('music'), (sample) => slider('musicVolume', percent, sample)),
      toggle('mute'),
      canVibrate() && toggle('vibration'),
    ),
    section(
      t('settings.pad'),
      toggle('pad'),
      choice('hand', { right: t('hand.right'), left: t('hand.left') }),
      slider('padSize', (size) => percent(size / 0.6)),
      slider('padOpacity', percent),
      padPreview(signal),
    ),
    section(
      t('help.touch'),
      choice('tap', { cw: t('tap.cw'), halves: t('tap.halves'), ccw: t('tap.ccw') }),
      choice('swipeUp', { hold: t('swipeUp.hold'), hard_drop: t('swipeUp.hard_drop'), none: t('swipeUp.none') }),
      slider('drag', percent),
      slider('flick', percent),
      button(t('settings.try'), () => openTrialField(signal)),
    ),
    section(
      t('settings.keys'),
      /** @type {Name[]} */ (['repeatDelay', 'repeatEvery', 'softDropEvery']).map((name) => slider(name, milliseconds)),
      keySettings(),
    ),
    button(t('settings.reset'), () =>
      confirmThen(t('settings.reset'), t('settings.resetDetail'), t('settings.resetYes'), reset),
    ),
    backupSection(),
    about(signal),
  );
  if (changingLanguage) language.querySelector('select')?.focus();
  changingLanguage = false;
}
