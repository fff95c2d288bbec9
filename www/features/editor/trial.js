// The maker plays their draft. It is never saved as a game.

import { showCoaching } from '../../game/coaching.js';
import { foreground } from '../../game/foreground.js';
import { PlayScreen } from '../../game/play-screen.js';
import { guardSheet, showSheet } from '../../game/sheet.js';
import { t } from '../../platform/language.js';
import { button } from '../../ui/dom.js';
import { back, replace } from '../../ui/navigation.js';
import { showChallenge } from '../puzzle/challenge.js';
import { flawOf, gameOf, loadDraft, saveDraft, startOf } from './draft.js';

/**
 * @param {import('#wasm').Game} game
 * @param {AbortSignal} signal
 */
function showInCalm(game, signal) {
  const again = () => replace('puzzle&try', {});
  const choices = () => [button(t('review.again'), again), button(t('editor.back'), back)];
  const changed = showCoaching((command, time) => screen.command(command, true, time));
  const paused = () => screen.showPause(choices());
  function ended() {
    showSheet(t('mode.calm'), choices());
    guardSheet();
  }
  /** @type {PlayScreen} */
  const screen = new PlayScreen(game, { changed, paused, ended, again, restart: again }, signal);
  screen.start();
}

/** @type {import('../../ui/navigation.js').Screen} */
export async function showTrial(visit) {
  const draft = loadDraft();
  if (flawOf(draft)) return replace('puzzle');
  if (draft.aim === 'none') return showInCalm(gameOf(draft), visit.signal);
  const start = startOf(draft);
  function onWin() {
    // Another tab may have changed the draft meanwhile.
    if (JSON.stringify(loadDraft()) === JSON.stringify(draft)) saveDraft({ ...draft, isProven: true });
  }
  const leave = { label: t('editor.back'), go: back };
  const next = { label: t('share.send'), go: back };
  await showChallenge({ start, title: t('mode.puzzle'), onWin, next, leave }, visit);
  // Its maker needs no introduction.
  if (!visit.signal.aborted) foreground()?.screen?.resume();
}
