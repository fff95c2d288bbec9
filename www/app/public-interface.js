// `window.snowstack`, as docs/interface.md describes it.

import { Game } from '#wasm';
import { cups } from '../family/cup.js';
import { ledger } from '../family/ledger.js';
import { allResultsOf } from '../family/results.js';
import { foreground } from '../game/foreground.js';
import { nameOf } from '../ui/wording.js';

function scores() {
  return ledger.listed().flatMap((person) =>
    allResultsOf(person).map(({ mode, score, lines, ticks, proven, par }) => ({
      player: nameOf(person),
      mode,
      score,
      lines,
      ticks,
      proven,
      ...(par === undefined ? {} : { par }),
    })),
  );
}

function publicCups() {
  return cups().map(({ monday, state, table }) => ({
    monday,
    final: state === 'final',
    table: table.map(({ person, points }) => ({ player: nameOf(ledger.person(person)), points })),
  }));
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
  cups: publicCups,
  get current() {
    catchUpOnce();
    return foreground()?.view.game ?? null;
  },
};
