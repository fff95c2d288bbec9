// The first page of Settings, and the way to the others.

import { me } from '../../family/players.js';
import { changeSettings, DEFAULTS, settings } from '../../family/settings.js';
import { readLayout } from '../../game/key-names.js';
import { hasKeyboard } from '../../game/keys.js';
import { t } from '../../platform/language.js';
import { applyUpdate, hasUpdate, isReadyOffline, updateEvents } from '../../platform/updates.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { reopen } from '../../ui/navigation.js';
import { columns, showPage } from '../../ui/page.js';
import { nameOf } from '../../ui/wording.js';
import { backupSection } from '../share/backing-up.js';
import { choice, REMEMBERED } from './controls.js';
import { musicSwitch } from './music-controls.js';
import { PAGES } from './pages.js';
import { openTrialField } from './trial-field.js';

/** Each in its own words, so that it can be found from any other. */
const LANGUAGES = {
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  pl: 'Polski',
  pt: 'Português',
  ru: 'Русский',
  ja: '日本語',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};

/** @param {AbortSignal} signal */
function about(signal) {
  const state = h('div', { class: 'stack', role: 'status' });
  const refresh = async () => {
    const ready = await isReadyOffline();
    fill(
      state,
      h('p', {}, t(ready ? 'offline.ready' : 'offline.notReady')),
      hasUpdate() && [h('p', {}, t('update.ready')), button(t('update.apply'), applyUpdate, { class: 'primary' })],
    );
  };
  updateEvents.addEventListener('change', refresh, { signal });
  refresh();
  return h('div', { class: 'colophon' }, state, h('p', {}, t('settings.version', { version: BUILD_VERSION })));
}

function reset() {
  const kept = Object.fromEntries(REMEMBERED.map((name) => [name, settings()[name]]));
  changeSettings({ ...DEFAULTS, ...kept, language: settings().language });
  reopen();
}

/** @param {AbortSignal} signal */
function pageMenu(signal) {
  const links = Object.entries(PAGES).map(([name, { title, picture }]) => {
    const link = h('a', { href: `#settings=${name}` }, icon(picture), t(title));
    if (name !== 'keys') return link;
    link.hidden = !hasKeyboard();
    addEventListener('keyup', () => link.toggleAttribute('hidden', !hasKeyboard()), { signal });
    return link;
  });
  return h('div', { class: 'card menu' }, h('a', { href: '#looks' }, icon('looks'), t('title.looks')), links);
}

/** A change of language rebuilds the screen, and the focus must come back to where it was. */
let changingLanguage = false;

/** @param {AbortSignal} signal */
function showFirstPage(signal) {
  const language = choice('language', { system: t('theme.system'), ...LANGUAGES });
  language.addEventListener('change', () => {
    changingLanguage = true;
  });
  const music = musicSwitch();
  // The globe finds the language for someone who cannot read the one in use.
  language.prepend(icon('globe'));
  music.prepend(icon('music'));
  const askToReset = () => confirmThen(t('settings.reset'), t('settings.resetDetail'), t('settings.resetYes'), reset);
  showPage(
    t('title.settings'),
    h(
      'div',
      { class: 'settings', 'data-page': '' },
      me().name && h('small', {}, t('settings.whose', { name: nameOf(me()) })),
      columns(
        [h('div', { class: 'card menu' }, language, music), pageMenu(signal)],
        [backupSection(), button(t('settings.reset'), askToReset, { class: 'quiet' }), about(signal)],
      ),
    ),
  );
  if (changingLanguage) language.querySelector('select')?.focus();
  changingLanguage = false;
}

/** @type {import('../../ui/navigation.js').Screen} */
export async function showSettings({ value, signal }) {
  // The trial has an address of its own, so that Back closes it and nothing more.
  const name = value === 'try' ? 'touch' : value;
  if (!Object.hasOwn(PAGES, name)) return showFirstPage(signal);
  const page = PAGES[name];
  if (name === 'keys') await readLayout();
  if (signal.aborted) return;
  showPage(t(page.title), h('div', { class: 'settings', 'data-page': name }, page.cards(signal)));
  if (value === 'try') openTrialField(signal);
}
