// Picking a face and its colour.

import { t } from '../../platform/language.js';
import { avatar, COLOURS, FIGURE_NAMES } from '../../ui/avatars.js';
import { openDialog } from '../../ui/dialog.js';
import { button, fill, h, row, svg } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';

/** @typedef {import('#wasm').Face} Face */

const COLOUR_NAMES = /** @type {(keyof typeof COLOURS)[]} */ (Object.keys(COLOURS));

/** @param {string} colour */
const swatch = (colour) =>
  svg('svg', { viewBox: '0 0 2 2', 'aria-hidden': 'true' }, svg('circle', { cx: 1, cy: 1, r: 1, fill: colour }));

/**
 * @param {Face} start
 * @param {(face: Face) => void} onPick
 */
function openPicker(start, onPick) {
  const face = { ...start };
  const preview = h('div', { class: 'face-preview' });
  const figures = FIGURE_NAMES.map(() => h('span'));
  function draw() {
    fill(preview, avatar({ face }));
    for (const [figure, holder] of figures.entries()) fill(holder, avatar({ face: { ...face, figure } }));
  }
  /**
   * @param {keyof Face} part
   * @param {string[]} names
   * @param {Element[]} pictures
   */
  function choices(part, names, pictures) {
    const options = names.map((name, index) => {
      const onchange = () => {
        face[part] = index;
        draw();
      };
      const radio = h('input', {
        type: 'radio',
        name: part,
        checked: face[part] === index,
        'aria-label': name,
        onchange,
      });
      return h('label', {}, radio, pictures[index]);
    });
    return h('div', { class: `face-choices ${part}`, role: 'radiogroup', 'aria-label': t(`face.${part}`) }, options);
  }
  function keep() {
    dialog.close();
    onPick(face);
  }
  draw();
  const dialog = openDialog(
    t('face.pick'),
    preview,
    choices(
      'figure',
      FIGURE_NAMES.map((name) => t(`figure.${name}`)),
      figures,
    ),
    choices(
      'colour',
      COLOUR_NAMES.map((name) => t(`colour.${name}`)),
      Object.values(COLOURS).map(swatch),
    ),
    // Neither button saves a name that is half typed beneath the dialog.
    row(
      button(t('cancel'), () => dialog.close(), { 'data-cancels': true }),
      button(t('face.keep'), keep, { class: 'primary', 'data-cancels': true }),
    ),
  );
}

/**
 * A face that is pressed to change it.
 * @param {Face | undefined} face Someone who is not yet a player has none.
 * @param {(face: Face) => void} onPick
 */
export function faceButton(face, onPick) {
  let shown = face;
  const draw = () => fill(control, shown ? avatar({ face: shown }) : icon('person'), icon('pencil'));
  /** @param {Face} picked */
  function take(picked) {
    shown = picked;
    draw();
    onPick(picked);
  }
  const open = () => openPicker(shown ?? { figure: 0, colour: COLOUR_NAMES.indexOf('sky') }, take);
  const control = button('', open, { class: 'face-button', 'aria-label': t('face.pick') });
  draw();
  return control;
}
