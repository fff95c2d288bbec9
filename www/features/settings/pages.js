// The pages behind the first of Settings.

import { playSound } from '../../audio/speaker.js';
import { canVibrate, isIos } from '../../platform/device.js';
import { number, t } from '../../platform/language.js';
import { button, h } from '../../ui/dom.js';
import { go } from '../../ui/navigation.js';
import { section } from '../../ui/page.js';
import { choice, slider, toggle } from './controls.js';
import { keySettings } from './key-settings.js';
import { sampleMusic } from './music-controls.js';
import { padPreview } from './pad-preview.js';

/** @typedef {import('./controls.js').Name} Name */
/** @typedef {{title: Key, picture: string, cards: (signal: AbortSignal) => HTMLElement[]}} Page */

const percent = (/** @type {number} */ value) => number(value / 100, { style: 'percent' });
const milliseconds = (/** @type {number} */ ticks) =>
  ticks ? number(Math.round((ticks * 1000) / 60), { style: 'unit', unit: 'millisecond' }) : t('settings.instant');

/** @param {Name[]} names */
const toggles = (...names) => names.map(toggle);

/** These time whatever is held down: a key, a button on the screen, or one on a gamepad. */
const repeats = () =>
  section(
    '',
    slider('repeatDelay', milliseconds),
    slider('repeatEvery', milliseconds),
    slider('softDropEvery', milliseconds),
  );

const display = () => [
  section(
    '',
    choice('theme', { system: t('theme.system'), dark: t('theme.dark'), light: t('theme.light') }),
    toggles('large', 'colourBlind', 'still'),
  ),
  section('', toggles('ghost', 'grid', 'hints', 'livePace')),
];

const sound = () => [
  section(
    '',
    isIos && h('small', {}, t('settings.silent')),
    slider('volume', percent, () => playSound('clear2')),
    slider('musicVolume', percent, () => sampleMusic(true)),
    toggle('mute'),
    canVibrate() && toggle('vibration'),
  ),
];

const touch = () => [
  section(
    '',
    choice('tap', { cw: t('tap.cw'), halves: t('tap.halves'), ccw: t('tap.ccw') }),
    choice('swipeUp', { hold: t('swipeUp.hold'), hard_drop: t('swipeUp.hard_drop'), none: t('swipeUp.none') }),
    slider('drag', percent),
    slider('flick', percent),
  ),
  button(t('settings.try'), () => go('settings=try'), { class: 'primary' }),
];

/** @param {AbortSignal} signal */
const buttons = (signal) => [
  section(
    '',
    toggle('pad'),
    choice('hand', { right: t('hand.right'), left: t('hand.left') }),
    slider('padSize', (size) => percent(size / 0.6)),
    slider('padOpacity', percent),
    padPreview(signal),
  ),
  repeats(),
];

const keys = () => [section('', keySettings()), repeats()];

/** By what follows `#settings=`. @type {Record<string, Page>} */
export const PAGES = {
  display: { title: 'settings.display', picture: 'display', cards: display },
  sound: { title: 'settings.sound', picture: 'sound', cards: sound },
  touch: { title: 'help.touch', picture: 'touch', cards: touch },
  buttons: { title: 'settings.pad', picture: 'buttons', cards: buttons },
  keys: { title: 'settings.keys', picture: 'keys', cards: keys },
};
