// The text box that shows the draft as a fumen, and loads one that is put in it.

import { paragraph, t } from '../../platform/language.js';
import { copyText } from '../../platform/sharing.js';
import { alertOf, button, fill, h, row, setText } from '../../ui/dom.js';
import { section } from '../../ui/page.js';
import { reportSent } from '../share/backing-up.js';
import { MOST_PIECES, MOST_ROWS } from './draft.js';
import { MAX_FUMEN, readFumen, writeFumen } from './fumen.js';

/** @param {(position: {board: string[], queue?: string}) => void} load */
export function makeFumenBox(load) {
  const box = h('textarea', { id: 'fumen', rows: 2, autocapitalize: 'off', spellcheck: 'false' });
  const fault = h('div', { class: 'stack' });
  const note = h('small', { 'aria-live': 'polite' });
  /** The draft's fumen. The box may hold something else. */
  let written = '';
  /** What is on its way into the box, if it is to replace all that is there. */
  let replacement = '';

  function clearMessages() {
    fill(fault);
    setText(note, t('editor.fumen'));
  }

  /** @param {import('./draft.js').Draft} draft */
  function show(draft) {
    written = writeFumen(draft);
    box.value = written;
    clearMessages();
  }

  /** @param {import('./fumen.js').Fault | 'tall'} cause */
  function refuse(cause) {
    const why = t(`flaw.${cause}`, { rows: MOST_ROWS, n: MAX_FUMEN });
    fill(fault, alertOf(paragraph(why, t('import.unchanged'))));
  }

  /** @param {string} text */
  function read(text) {
    clearMessages();
    const position = readFumen(text);
    if (typeof position === 'string') return refuse(position);
    const { board, queue } = position;
    if (board.length > MOST_ROWS) return refuse('tall');
    load(queue === undefined ? { board } : { board, queue: queue.slice(0, MOST_PIECES) });
    const isCut = queue !== undefined && queue.length > MOST_PIECES;
    setText(note, isCut ? t('editor.loadedFirst', { pieces: MOST_PIECES }) : t('editor.loaded'));
  }

  box.onfocus = () => box.select();
  // A tap leaves the caret inside the old fumen. A keyboard's own clipboard types its text, and does not paste it.
  box.onbeforeinput = ({ inputType, data }) => {
    const text = data ?? '';
    replacement = inputType === 'insertFromPaste' || /11[05]@/.test(text) ? text : '';
  };
  box.oninput = () => {
    const text = replacement || box.value;
    replacement = '';
    if (text.trim()) read(text);
    else clearMessages();
    // They may still be typing.
    box.value = text;
  };

  async function paste() {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      fill(fault, alertOf(t('editor.notPasted')));
      return box.focus();
    }
    read(text);
  }

  async function copy() {
    const outcome = await copyText(written);
    if (outcome === 'copied') return reportSent(outcome);
    box.value = written;
    box.focus();
    fill(fault, alertOf(t('editor.notCopied')));
  }

  const buttons = row(
    button(t('copy'), copy, { 'aria-describedby': 'fumen-label' }),
    button(t('paste'), paste, { 'aria-describedby': 'fumen-label' }),
  );
  const label = h('label', { id: 'fumen-label', for: box.id }, 'Fumen');
  return { show, element: section('', label, box, fault, note, buttons) };
}
