// The controls that change one setting each.

import { changeSettings, RANGES, settings } from '../../family/settings.js';
import { t } from '../../platform/language.js';
import { h, setText } from '../../ui/dom.js';
import { calmSlider } from './slider.js';

/** What the app remembers of a player's doings. These have no control here, and a reset keeps them. */
export const REMEMBERED = /** @type {const} */ ([
  'level',
  'lastMode',
  'lessonOffered',
  'installDeclined',
  'taught',
  'taughtSnow',
  'carriedAcross',
]);

/** @typedef {typeof REMEMBERED[number] | 'look' | 'season' | 'keyLabels' | `key_${string}`} SetElsewhere */
/** @typedef {Exclude<keyof import('../../family/settings.js').Settings, SetElsewhere>} Name */

/** @param {Name} name */
export function toggle(name) {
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
export function choice(name, labels) {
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
export function slider(name, format, demonstrate) {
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
