// Finds an activity its game, saved or new, and runs it.

import { hasProgress, savedGames } from '../family/games.js';
import { unlessSlow } from '../storage/database.js';
import { isJournalMerged, whenJournalMerged } from '../storage/store.js';
import { reopen } from '../ui/navigation.js';
import { restore } from './keeper.js';
import { Run } from './run.js';

/** @typedef {import('./activity.js').Play} Play */

/** A slow journal may hold a saved game. It is waited for until this long after the page was opened. */
const JOURNAL_DEADLINE_MS = 2400;

export const whenSavesAreKnown = () => unlessSlow(whenJournalMerged(), JOURNAL_DEADLINE_MS - performance.now());

/**
 * A new game gives way to a saved one that the journal brings late, unless it has been begun. Then both are kept.
 * @param {Run<any>} run
 * @param {string} slot
 */
async function yieldToLateSave(run, slot) {
  await whenJournalMerged();
  if (run.signal.aborted || hasProgress(run.play.games)) return;
  if (!savedGames(slot).some((save) => save.is_begun && save.game.id !== run.play.ticket?.game.id)) return;
  run.giveUp();
  reopen();
}

/**
 * Leaving the screen pauses the game and saves it, and Back never starts one.
 * @template {Play} P
 * @param {import('./activity.js').Activity<P>} activity
 * @param {{signal: AbortSignal, returning?: boolean}} visit
 */
export async function runActivity(activity, { signal, returning }) {
  const { saving } = activity;
  if (saving) await whenSavesAreKnown();
  const restored = saving && !signal.aborted ? await restore(saving, signal) : undefined;
  if (signal.aborted) return;
  if (returning && !restored && activity.nothingToReturnTo) return activity.nothingToReturnTo();
  const play = restored ?? (await activity.deal?.());
  if (!play || signal.aborted) return;

  const run = new Run(activity, play, signal);
  if (saving && !restored && !isJournalMerged()) yieldToLateSave(run, saving.slot);
  if (returning) run.begin('returning');
  else run.begin(restored ? 'restored' : 'new');
}
