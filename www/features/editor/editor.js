// The routes for making a puzzle, trying it, and opening one that was sent.

import { showEditor } from './making.js';
import { showSent } from './sent.js';
import { showTrial } from './trial.js';

/** @type {import('../../ui/navigation.js').Screen} */
export function showPuzzle(visit) {
  if (visit.value || location.hash.endsWith('=')) return showSent(visit);
  return visit.query.has('try') ? showTrial(visit) : showEditor(visit);
}
