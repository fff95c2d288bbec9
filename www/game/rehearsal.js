// A browser compiles each function, and prepares each size of a font, when it is first used. That would be most of the
// wait after Play, so an unseen game of one piece uses them while Today is idle. It is silent and stores nothing.

import { Game } from '#wasm';
import { asSaved } from '../family/games.js';
import { Ledger } from '../family/ledger.js';
import { me } from '../family/players.js';
import { earnedBadges } from '../family/ranking.js';
import { totalsOf } from '../family/results.js';
import { t } from '../platform/language.js';
import { byId, h } from '../ui/dom.js';
import { prepareField } from './fitted-renderer.js';
import { GameLoop } from './game-loop.js';
import { GameView } from './game-view.js';
import { showScenery } from './scenery/scenery.js';

/** Before each part, so that a tap never waits for more than one. */
const REST_MS = 100;

/**
 * The save goes to a ledger of its own, which is in no store.
 * @param {Game} game
 */
function rehearseLedger(game) {
  const { core } = new Ledger();
  const save = asSaved({ game: core.newGameId(), crashes: 0 }, game.snapshot().mode, [game]);
  core.saveGame(save);
  for (const key of core.takeUnsaved()) core.writePage(key);
  core.free();
  earnedBadges(me());
  totalsOf(me());
}

/**
 * The play screen is laid out and hidden again within one task, so it is never painted.
 * @param {Game} game
 */
function rehearseShowing(game) {
  const life = new AbortController();
  const [screen, room] = [byId('play'), h('div')];
  screen.hidden = false;
  screen.prepend(room);
  try {
    const view = new GameView(room, game, {}, life.signal);
    const scenery = showScenery(view, life.signal);
    const loop = new GameLoop(game, view.renderer, (report) => scenery(report, [t('feat.four')]), life.signal);
    view.caption.append(h('p', {}, t('lesson.drag')), h('strong', {}, t('lesson.tap')));
    view.refit();
    loop.tune(false);
    loop.run((session, now) => {
      session.start(now, 0);
      for (const action of ['left', 'rotate_cw', 'hard_drop']) session.button(action, true, now);
    });
    // Asking for a size lays out what the drop has added.
    view.well.getBoundingClientRect();
    prepareField(view.board);
  } finally {
    life.abort();
    room.remove();
    screen.hidden = true;
  }
}

/** Gives up as soon as the player has left Today. */
export async function rehearse() {
  await document.fonts.ready;
  for (const part of [rehearseLedger, rehearseShowing]) {
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    if (byId('home').hidden) return;
    part(new Game({ mode: 'marathon', seed: 1 }));
  }
}
