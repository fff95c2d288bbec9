// The pack for making puzzles, and for opening one that was sent.

import { addStyle } from '../../ui/dom.js';
import { showEditor } from './making.js';
import { showSent } from './sent.js';
import { showTrial } from './trial.js';

/** @type {import('../../ui/navigation.js').Screen} */
export function puzzle(visit) {
  if (visit.value || location.hash.endsWith('=')) return showSent(visit);
  return visit.query.has('try') ? showTrial(visit) : showEditor(visit);
}

export const KEYS = BUILD_KEYS.editor;
addStyle(BUILD_STYLES.editor);
