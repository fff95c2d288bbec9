// `window.snowstack`, as docs/interface.md describes it.

import { Game } from '#wasm';
import { ledger } from '../family/ledger.js';
import { foreground } from '../game/foreground.js';
import { nameOf } from '../ui/wording.js';

function scores() {
  return ledger.people().flatMap((person) =>
    person.results.map(({ mode, score, lines, ticks, proven }) => ({
      player: nameOf(person),
      mode,
      score,
      lines,
      ticks,
      proven,
    })),
  );
}

let caughtUp = false;

/** A sleeping game's clock lags. A script sees it up to date, and then still for the rest of its run. */
function catchUpOnce() {
  if (caughtUp) return;
  caughtUp = true;
  queueMicrotask(() => {
    caughtUp = false;
  });
  foreground()?.run?.change((session, now) => session.advance(now));
}

export const publicInterface = {
  Game,
  scores,
  get current() {
    catchUpOnce();
    return foreground()?.view.game ?? null;
  },
};
