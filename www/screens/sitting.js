// A game from the moment it is on screen: saving it, pausing it and finishing it.

import { concede, finishGame, hasScored, savedGame, saveGame, shelveGame } from '../family/games.js';
import { modeOf } from '../family/modes.js';
import { askToKeepStorage } from '../platform/device.js';
import { t } from '../platform/language.js';
import { coaching } from '../play/coaching.js';
import { APPLE, LOCK, UNDO } from '../play/events.js';
import { Match } from '../play/match.js';
import { storeEvents } from '../storage/store.js';
import { confirmThen } from '../ui/dialog.js';
import { button, h, row } from '../ui/dom.js';
import { go, relabel, reopen } from '../ui/navigation.js';
import { guardGame, hasCrashed } from './crash.js';
import { showResult } from './result.js';

/**
 * @typedef {object} Sitting
 * @property {import('#wasm').Game} game
 * @property {import('../family/games.js').Ticket} ticket
 * @property {string} [saved] The replay that this tab last stored or loaded.
 * @property {import('../play/table.js').Stat} [rival]
 * @property {string} [remark] For the pause sheet, when this is not the game that was asked for.
 * @property {import('../family/schemas.js').Result} [result]
 */

/** A saved game is set aside at its second crash: the first may have had another cause. */
const CRASHES_ALLOWED = 1;

/** Games that are in no store, by route, so that Back can return to them. @type {{result?: Sitting, practice?: Sitting}} */
export const parked = {};

/** @param {Sitting} sitting @param {() => void} startAnother @param {AbortSignal} signal */
export function sitDown(sitting, startAnother, signal) {
  const { game, ticket } = sitting;
  const opening = game.replay();
  const { mode, practice } = game.snapshot();
  const { coached } = modeOf({ mode });
  let abandoned = false;

  function save() {
    if (hasCrashed() || abandoned || game.snapshot().state === 'over') return;
    const replay = game.replay();
    // A tab in which nothing was played must not overwrite another's progress.
    if (replay !== sitting.saved && !practice) saveGame(ticket, mode, replay);
    sitting.saved = replay;
  }
  function followOtherTab() {
    const stored = savedGame(mode);
    if (match.phase === 'paused' && stored?.id === ticket.id && stored.replay !== sitting.saved) reopen();
  }
  function startOver() {
    abandoned = true;
    if (!practice) concede(ticket, game.replay());
    startAnother();
  }
  function askToStartOver() {
    if (practice || !hasScored(game.snapshot())) return startOver();
    confirmThen(t('pause.newGame'), t(coached ? 'pause.discard' : 'pause.concede'), t('pause.newGame'), startOver);
  }
  signal.addEventListener('abort', () => hasCrashed() || game.replay() === opening || save());
  storeEvents.addEventListener('change', followOtherTab, { signal });
  guardGame(() => {
    const [replay, crashes] = [sitting.saved ?? opening, (ticket.crashes ?? 0) + 1];
    if (crashes > CRASHES_ALLOWED) shelveGame(ticket, mode, replay);
    else if (!practice) saveGame({ ...ticket, crashes }, mode, replay);
    return replay;
  }, signal);

  const coach = coached ? coaching(() => match) : undefined;
  /** @type {Match} */
  const match = new Match(
    game,
    {
      extra: sitting.rival,
      hint: coach?.hint,
      again: startAnother,
      changed(events) {
        coach?.changed(events);
        if (events & (LOCK | APPLE | UNDO)) save();
        if (events & UNDO && location.hash === '#result') relabel(`play=${mode}`);
      },
      paused() {
        save();
        match.showPause(
          sitting.remark && h('p', {}, t(sitting.remark)),
          row(
            button(t('pause.newGame'), askToStartOver),
            button(t('title.home'), () => go('')),
          ),
          row(
            button(t('title.settings'), () => go('settings')),
            button(t('title.help'), () => go('help')),
          ),
        );
      },
      ended(end) {
        sitting.result = finishGame(ticket, end, game.replay());
        sitting.saved = undefined;
        if (!practice) {
          parked.result = sitting;
          relabel('result');
        }
        showResult(match, sitting.result, true);
        if (sitting.result) askToKeepStorage();
      },
    },
    signal,
  );
  coach?.refresh();
  return match;
}
