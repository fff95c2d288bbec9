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
 * @param {import('./run.js').Run<any>} run
 * @returns {(event: KeyboardEvent, isRestart: boolean) => void} Takes each key that goes down, repeats or comes up.
 */
export function guardRestart(run) {
  const { signal } = run;
  const restart = () => run.restart();
  const cue = h('p', { class: 'notice toast cue', role: 'alert' }, t('play.restart'));
  let askedAt = 0;
  let timer = 0;
  let holding = 0;
  const letGo = () => clearTimeout(holding);
  function withdraw() {
    letGo();
    cue.remove();
  }
  signal.addEventListener('abort', withdraw);
  // A key that is let go elsewhere is never heard of.
  addEventListener('blur', letGo, { signal });

  return ({ type, repeat, timeStamp }, isRestart) => {
    if (repeat) return;
    if (type === 'keyup') {
      if (isRestart) letGo();
    } else if (!isRestart) {
      // Playing on is an answer too.
      withdraw();
    } else if (cue.isConnected && timeStamp - askedAt > CHATTER_MS) {
      restart();
    } else {
      const { pieces, lines, score } = run.game.snapshot();
      const isWorthKeeping = run.mode.steered ? score : lines || pieces > FEW_PIECES;
      if (run.phase === 'over' || !isWorthKeeping) return restart();
      askedAt = timeStamp;
      byId('play').append(cue);
      letGo();
      clearTimeout(timer);
      holding = setTimeout(restart, HOLD_MS);
      timer = setTimeout(withdraw, ASK_MS);
    }
  };
}
