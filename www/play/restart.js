// The restart key, guarded so that one brush of it never ends a game that is worth keeping.

import { t } from '../platform/language.js';
import { byId, h } from '../ui/dom.js';

/** So few pieces are quickly placed again. */
const FEW_PIECES = 3;
const HOLD_MS = 500;
/** A second press sooner than this is a worn switch. */
const CHATTER_MS = 60;
const ASK_MS = 1500;

/**
 * @param {import('./play-screen.js').PlayScreen} screen
 * @param {(() => void) | undefined} restart
 * @param {AbortSignal} signal
 * @returns {(event: KeyboardEvent, isRestart: boolean) => void} Takes each key that goes down or repeats.
 */
export function guardRestart(screen, restart, signal) {
  const cue = h('p', { class: 'notice toast cue', role: 'alert' }, t('play.restart'));
  const withdraw = () => cue.remove();
  let askedAt = 0;
  let timer = 0;
  signal.addEventListener('abort', withdraw);

  return ({ repeat, timeStamp }, isRestart) => {
    if (!restart || !isRestart) {
      // Playing on is an answer too.
      if (!repeat) withdraw();
    } else if (cue.isConnected) {
      if (timeStamp - askedAt > (repeat ? HOLD_MS : CHATTER_MS)) restart();
    } else if (!repeat) {
      const { pieces, lines, score } = screen.game.snapshot();
      const isWorthKeeping = screen.mode.steered ? score : lines || pieces > FEW_PIECES;
      if (screen.phase === 'over' || !isWorthKeeping) return restart();
      askedAt = timeStamp;
      byId('play').append(cue);
      clearTimeout(timer);
      timer = setTimeout(withdraw, ASK_MS);
    }
  };
}
