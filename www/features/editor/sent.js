// A puzzle that came as a link.

import { MAX_PUZZLE, readPuzzle } from '../../exchange/puzzle-link.js';
import { findPuzzle } from '../../exchange/reading.js';
import { causeOf } from '../../exchange/refusal.js';
import { isInstalled, isIos } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { sendMessage } from '../../platform/sharing.js';
import { alertOf, button, fill, h } from '../../ui/dom.js';
import { goHome, replace } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { newerNotice, takeCarried } from '../import/newer.js';
import { showChallenge } from '../puzzle/challenge.js';
import { sentSlot } from '../puzzle/sent-slot.js';
import { reportSent } from '../share/backing-up.js';
import { forInstalledApp } from '../share/carrying.js';
import { linkBox } from '../share/link-section.js';
import { puzzleLink } from './sending.js';

const makeOwn = () => replace('puzzle');

/** @param {import('../../exchange/refusal.js').Cause} cause */
function explain(cause) {
  if (cause === 'large') return alertOf(t('flaw.long', { n: MAX_PUZZLE }));
  return alertOf(t(cause === 'nothing' ? 'editor.other' : `refusal.${cause}`));
}

/** @param {HTMLElement} reason */
function refuse(reason) {
  showPage(
    t('editor.sent'),
    section(
      '',
      reason,
      button(t('import.other'), () => replace('import')),
      button(t('editor.title'), makeOwn),
    ),
  );
}

/** @param {string} start */
function replyButton(start) {
  const link = puzzleLink(start);
  const byHand = h('div', { class: 'stack' });
  async function reply() {
    const outcome = await sendMessage({ sentence: t('editor.reply'), link });
    reportSent(outcome);
    if (outcome !== 'failed') return;
    const { label, box } = linkBox(link);
    fill(byHand, label, box);
  }
  return [button(t('race.reply'), reply), byHand];
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showSent(visit) {
  const wasCarried = takeCarried() !== undefined;
  let start;
  try {
    start = readPuzzle(findPuzzle(location.hash) ?? visit.value);
  } catch (error) {
    const cause = causeOf(error);
    return refuse(cause === 'newer' ? newerNotice({ text: '', wasCarried, signal: visit.signal }) : explain(cause));
  }
  const title = t('editor.sent');
  if (isIos && !isInstalled() && !visit.intent && !visit.returning) {
    const open = () => replace(location.hash.slice(1), {});
    return showPage(title, button(t('editor.open'), open, { class: 'primary' }), forInstalledApp());
  }
  const slot = sentSlot(start);
  const next = { label: t('editor.title'), go: makeOwn };
  const leave = { label: t('title.home'), go: goHome };
  return showChallenge({ start, slot, title, next, leave, winContent: () => replyButton(start) }, visit);
}
