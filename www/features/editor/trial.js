// The maker plays their draft. It is never saved as a game.

import { showCoaching } from '../../game/coaching.js';
import { pauseSheet } from '../../game/run.js';
import { runActivity } from '../../game/runner.js';
import { t } from '../../platform/language.js';
import { sendMessage } from '../../platform/sharing.js';
import { button } from '../../ui/dom.js';
import { back, replace } from '../../ui/navigation.js';
import { showChallenge } from '../puzzle/challenge.js';
import { reportSent } from '../share/backing-up.js';
import { flawOf, gameOf, isSameDraft, loadDraft, saveDraft, startOf } from './draft.js';
import { messageOf } from './sending.js';

/** @param {import('../../game/run.js').Run} run */
const choices = (run) => [button(t('review.again'), () => run.restart()), button(t('editor.back'), back)];

/**
 * A draft with no goal is played in Calm.
 * @param {import('./draft.js').Draft} draft
 * @returns {import('../../game/activity.js').Activity}
 */
const inCalm = (draft) => ({
  deal: () => ({ games: [gameOf(draft)] }),
  title: t('editor.try'),
  hud: () => ({ name: t('editor.try') }),
  furnish: (run) => [showCoaching(run)],
  pauseSheet: (run) => pauseSheet(run, choices(run)),
  endSheet: (run) => ({ title: t('result.over'), content: choices(run) }),
  restart: (run) => run.redeal(),
});

/** @type {import('../../ui/navigation.js').Screen} */
export function showTrial(visit) {
  const draft = loadDraft();
  if (flawOf(draft)) return replace('puzzle');
  if (draft.aim === 'none') return runActivity(inCalm(draft), visit);
  function onWin() {
    // Another tab may have changed the draft meanwhile.
    if (isSameDraft(loadDraft(), draft)) saveDraft({ ...draft, isProven: true });
  }
  const leave = { label: t('editor.back'), go: back };
  let isSending = false;
  /** Then the editor shows the link, to send again or to copy by hand. */
  async function send() {
    if (isSending) return;
    isSending = true;
    const outcome = await sendMessage(messageOf(draft));
    reportSent(outcome);
    if (outcome === 'cancelled') isSending = false;
    else if (!visit.signal.aborted) back();
  }
  const next = { label: t('share.send'), go: send };
  return showChallenge(
    { start: startOf(draft), title: t('mode.puzzle'), skipsIntroduction: true, onWin, next, leave },
    visit,
  );
}
