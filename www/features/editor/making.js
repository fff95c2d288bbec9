// The editor's page.

import { Solver } from '#wasm';
import { t } from '../../platform/language.js';
import { storeEvents } from '../../storage/store.js';
import { alertOf, button, fill, h, row, setText } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/navigation.js';
import { emblem, section, showPage } from '../../ui/page.js';
import { piecePicture } from '../puzzle/piece-picture.js';
import { linkBox, sendButtons } from '../share/link-section.js';
import {
  AIMS,
  askGame,
  BLANK,
  flawOf,
  isCounted,
  isFull,
  isSameDraft,
  KINDS,
  loadDraft,
  MOST_COUNT,
  MOST_PIECES,
  MOST_ROWS,
  saveDraft,
} from './draft.js';
import { makeEasel } from './easel.js';
import { makeFumenBox } from './fumen-box.js';
import { messageOf } from './sending.js';

/** @typedef {import('./draft.js').Draft} Draft */

const MOST_UNDOS = 200;

/** It outlasts the page, so that a try does not cost it. @type {Draft[]} */
const earlier = [];

/** @param {Draft} draft */
function sending(draft) {
  const message = messageOf(draft);
  const { label, box } = linkBox(message.link);
  return [sendButtons(() => message), label, box];
}

/**
 * The solver's verdict, worked out between frames. Nothing once it is no longer wanted.
 * @param {Draft} draft
 * @param {() => boolean} isWanted
 * @returns {Promise<'solvable' | 'otherTurn' | 'unsolvable' | 'unknown' | undefined>}
 */
async function solve(draft, isWanted, bothWays = false) {
  const solver = askGame(draft, (game) => new Solver(game, bothWays));
  /** @type {import('#wasm').Answer} */
  let verdict = 'thinking';
  while (verdict === 'thinking' && isWanted()) {
    verdict = solver.step();
    await new Promise((resolve) => setTimeout(resolve));
  }
  solver.free();
  if (verdict === 'thinking' || !isWanted()) return undefined;
  if (verdict === 'unsolvable' && !bothWays) return solve(draft, isWanted, true);
  return verdict === 'solvable' && bothWays ? 'otherTurn' : verdict;
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showEditor({ returning, signal }) {
  let draft = loadDraft();
  /** The one that the solver is working on. @type {Draft | undefined} */
  let checked;

  const easel = makeEasel((board, goesOn) => edit({ board }, goesOn));
  const undo = button([icon('undo'), t('action.undo')], () => adopt({ ...(earlier.pop() ?? draft), isProven: false }));
  const queue = h('div', { class: 'pieces queue' });
  const adders = [...KINDS].map((kind) =>
    button(piecePicture(kind, 4), () => edit({ queue: draft.queue + kind }), {
      'aria-label': t('editor.add', { kind }),
    }),
  );
  const aim = h(
    'select',
    { id: 'aim', onchange: () => edit({ aim: AIMS[aim.selectedIndex] }) },
    AIMS.map((value) => h('option', { value }, t(`choice.${value}`))),
  );
  const count = h(
    'select',
    { 'aria-label': t('editor.count'), onchange: () => edit({ count: Number(count.value) }) },
    Array.from({ length: MOST_COUNT }, (_, index) => h('option', {}, String(index + 1))),
  );
  const tryIt = button([icon('play'), t('editor.try')], () => isPlayable() && go('puzzle&try', {}));
  const check = button(t('editor.check'), checkDraft);
  const status = h('p', { role: 'status' });
  const outcome = h('div', { class: 'stack' });
  const fullRows = h('small', {}, t('editor.full'));
  const fumenBox = makeFumenBox(({ board, queue = draft.queue }) => {
    // Typing after a fumen loads it again, which must not bury the draft before it under undos.
    if (board.join() !== draft.board.join() || queue !== draft.queue) edit({ board, queue });
  });

  /**
   * @param {Partial<Draft>} changes
   * @param {boolean} [joinsLast] One undo takes back both.
   */
  function edit(changes, joinsLast) {
    if (!joinsLast) remember();
    adopt({ ...draft, ...changes, isProven: false });
  }

  function remember() {
    if (earlier.push(draft) > MOST_UNDOS) earlier.shift();
  }

  /** @param {Draft} next */
  function adopt(next) {
    draft = next;
    saveDraft(draft);
    render();
  }

  /** @type {(kind: string, index: number) => HTMLElement} */
  function queuedPiece(kind, index) {
    const remove = () => {
      edit({ queue: draft.queue.slice(0, index) + draft.queue.slice(index + 1) });
      const left = queue.querySelectorAll('button');
      (left[index] ?? left[index - 1] ?? adders[0]).focus();
    };
    return button(piecePicture(kind, 4), remove, { 'aria-label': t('editor.remove', { kind }) });
  }

  function render() {
    const hasGoal = draft.aim !== 'none';
    easel.show(draft.board);
    undo.disabled = !earlier.length;
    for (const adder of adders) adder.disabled = draft.queue.length >= MOST_PIECES;
    fill(queue, draft.queue ? [...draft.queue].map(queuedPiece) : h('small', {}, t('editor.order')));
    aim.value = draft.aim;
    count.value = String(draft.count);
    count.hidden = !isCounted(draft);
    check.hidden = !hasGoal || draft.isProven;
    tryIt.className = draft.isProven ? '' : 'primary';
    setText(status, t(draft.isProven ? 'check.solvable' : hasGoal ? 'check.untried' : 'check.aimless'));
    fill(outcome, draft.isProven && sending(draft));
    fullRows.hidden = !draft.board.some(isFull);
    fumenBox.show(draft);
  }

  function isPlayable() {
    const flaw = flawOf(draft);
    if (flaw) fill(outcome, alertOf(t(`flaw.${flaw}`, { rows: MOST_ROWS })));
    if (flaw) outcome.scrollIntoView({ block: 'nearest' });
    return !flaw;
  }

  async function checkDraft() {
    if (checked === draft || !isPlayable()) return;
    const asked = draft;
    checked = asked;
    setText(status, t('import.checking'));
    const verdict = await solve(asked, () => draft === asked && !signal.aborted);
    if (!verdict) return;
    setText(status, t(`check.${verdict}`));
    status.scrollIntoView({ block: 'nearest' });
    if (verdict !== 'solvable') return;
    adopt({ ...draft, isProven: true });
    offerLink();
  }

  function offerLink() {
    outcome.querySelector('button')?.focus({ preventScroll: true });
    outcome.scrollIntoView({ block: 'nearest' });
  }

  /** Undo brings back what another tab has replaced. */
  function followStore() {
    const stored = loadDraft();
    if (isSameDraft(stored, draft)) return;
    remember();
    draft = stored;
    render();
  }

  storeEvents.addEventListener('change', followStore, { signal });
  render();
  const clear = button(t('editor.clear'), () => edit(BLANK));
  const painting = h('div', { class: 'stack' }, easel.parts, row(undo, clear), fullRows);
  const choosing = h(
    'div',
    { class: 'stack' },
    section([emblem('games', 'T'), t('editor.pieces')], h('div', { class: 'pieces' }, adders), queue),
    section(
      '',
      h('div', { class: 'setting' }, h('label', { for: aim.id }, t('editor.goal')), row(aim, count)),
      row(tryIt, check),
      status,
      outcome,
    ),
    fumenBox.element,
  );
  showPage(t('editor.title'), h('p', {}, t('editor.paint')), h('div', { class: 'workbench' }, painting, choosing));
  // After Back has restored the scroll.
  if (returning && draft.isProven) requestAnimationFrame(offerLink);
}
