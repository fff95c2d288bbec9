import { Game } from '#wasm';
import { savedGamePages } from './pages.js';

/** Positions one drop short of each feat: a game's options, and the moves that lead up to that drop. */
export const FEATS = {
  single: [{ board: ['SS......ZZ', 'JJJ....LLL'], queue: 'I' }, ''],
  four: [
    { board: ['.OO..T....', 'LOO.TTTZ..', 'LSSJJJZZT.', 'LLSSOJZTT.', 'IIIIOOLLT.', 'ZZJJOOSLL.'], queue: 'I' },
    'rotate_cw right right right right',
  ],
  spin: [
    { board: ['OO........', 'OOL....SSZ', 'JL...SSZZI', 'JLL.IIIZOI', 'JJ.TTTOOOI'], queue: 'T' },
    'rotate_cw left rotate_ccw right rotate_cw left sonic_drop rotate_cw',
  ],
  combo: [
    { board: ['ZZ......T.', ...Array(5).fill('JJL....SOO')], queue: 'IIIII' },
    'hard_drop wait hard_drop wait hard_drop wait',
  ],
  empty: [{ board: ['JJJJ..LLLL', 'SSSS..ZZZZ'], queue: 'O' }, ''],
};

/** Of a mode's unfinished games, the one with the most progress is shown. */
let staged = 0;

/** Puts a game on screen, paused, by storing it as an unfinished one. */
export async function stage(app, options, moves = '') {
  const game = new Game({ mode: 'marathon', seed: 1, ...options });
  for (const move of moves.split(' ').filter(Boolean)) {
    if (move === 'wait') game.tick(15);
    else game.act(move);
  }
  const { mode } = game.snapshot();
  await app.startWith(savedGamePages(mode, game.replay(), 1e6 + ++staged));
  await app.open(`play=${mode}`);
  await app.page.locator('.sky').waitFor({ state: 'attached' });
}
