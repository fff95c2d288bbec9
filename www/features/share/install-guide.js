// From Safari to the installed app, a picture at a time.

import { t } from '../../platform/language.js';
import { alertOf, button, fill, h, row } from '../../ui/dom.js';
import { section } from '../../ui/page.js';
import { copyAcross } from './carrying.js';
import { addPicture, copyPicture, pastePicture } from './install-pictures.js';

/** @type {[words: Key, picture: () => Element][]} */
const STEPS = [
  ['carry.copy', copyPicture],
  ['carry.install', addPicture],
  ['carry.paste', pastePicture],
];

/**
 * @param {() => string} getText All that the installed app should start with.
 * @param {() => void} onLeave The player will stay in Safari for now.
 */
export function installGuide(getText, onLeave) {
  const [picture, actions] = [h('div'), h('div', { class: 'stack' })];
  const words = h('p', { class: 'boast', tabindex: -1 });
  const dots = STEPS.map(() => h('i'));

  /** @param {number} step */
  function show(step) {
    const [key, draw] = STEPS[step];
    fill(picture, draw());
    fill(words, t(key));
    for (const [index, dot] of dots.entries()) dot.classList.toggle('reached', index <= step);
    fill(
      actions,
      step === 0 && button(t('copy'), copy, { class: 'primary' }),
      step === 1 && button(t('carry.next'), () => turnTo(2), { class: 'primary' }),
      row(
        step > 0 && button(t('carry.previous'), () => turnTo(step - 1), { class: 'quiet' }),
        button(t('notNow'), onLeave, { class: 'quiet' }),
      ),
    );
  }
  /** @param {number} step */
  function turnTo(step) {
    show(step);
    words.focus();
  }
  async function copy() {
    const text = getText();
    if (await copyAcross(text)) return turnTo(1);
    // Where the browser refuses, the text can still be copied by hand.
    const box = h(
      'textarea',
      { readonly: true, rows: 3, 'aria-label': t('share.link'), onfocus: () => box.select() },
      text,
    );
    fill(
      actions,
      alertOf(t('sent.failed')),
      box,
      button(t('carry.next'), () => turnTo(1)),
    );
  }

  show(0);
  const progress = h('div', { class: 'guide-dots', 'aria-hidden': 'true' }, dots);
  return section(t('gift.install'), h('div', { class: 'guide' }, picture, progress, words), actions);
}
