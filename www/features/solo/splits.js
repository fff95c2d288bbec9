// A Sprint's time at every ten lines, against the player's best before it.

import { TICKS_PER_SECOND } from '#facts';
import { figuresOf, Playback } from '#wasm';
import { replayOf } from '../../family/replays.js';
import { resultKey } from '../../family/results.js';
import { duration, number, t } from '../../platform/language.js';
import { inSlices } from '../../platform/slices.js';
import { h, setText } from '../../ui/dom.js';

const LINES_APART = 10;
const LAST_TICK = 2 ** 32 - 1;

/**
 * @param {string | undefined} replay
 * @param {number[]} marks Counts of lines.
 * @param {AbortSignal} signal
 * @returns {Promise<number[]>} The tick at which each mark was reached, as far as the replay tells.
 */
async function splitsOf(replay, marks, signal) {
  /** @type {number[]} */
  const splits = [];
  if (!replay) return splits;
  try {
    const playback = new Playback(replay);
    const game = playback.game();
    const step = () => {
      const hasEnded = playback.advance(LAST_TICK, 1);
      const { lines, ticks } = figuresOf(game);
      if (lines >= marks[splits.length]) splits.push(ticks);
      return Number(hasEnded || splits.length === marks.length);
    };
    await inSlices(step, { signal });
    game.free();
    playback.free();
  } catch (error) {
    // A damaged replay costs only its splits.
    if (error instanceof WebAssembly.RuntimeError) throw error;
  }
  return splits;
}

/** @param {number} ticks */
const signedSeconds = (ticks) =>
  number(ticks / TICKS_PER_SECOND, {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  }).replace('-', '−');

/**
 * It has its full size at once and is filled in after, so that no button moves under a finger.
 * @param {import('#wasm').Game} game
 * @param {import('../../family/results.js').Result | undefined} best
 * @param {AbortSignal} signal
 */
export function splitsTable(game, best, signal) {
  const count = Math.floor(figuresOf(game).lines / LINES_APART);
  if (!count) return undefined;
  const marks = Array.from({ length: count }, (_, index) => (index + 1) * LINES_APART);
  const [times, gaps] = [0, 1].map(() => marks.map(() => h('td', {}, '–')));

  async function fillIn() {
    const own = await splitsOf(game.replay(), marks, signal);
    for (const [index, ticks] of own.entries()) setText(times[index], duration(ticks, true));
    if (!best) return;
    const earlier = await splitsOf(await replayOf(resultKey(best)), marks, signal);
    // A best that came without its replay still has its finish.
    earlier[Math.floor(best.lines / LINES_APART) - 1] ??= best.ticks;
    for (const [index, ticks] of own.entries()) {
      if (earlier[index] === undefined) continue;
      setText(gaps[index], signedSeconds(ticks - earlier[index]));
      gaps[index].classList.toggle('ahead', ticks < earlier[index]);
    }
  }
  fillIn();

  /** @type {(label: string, cells: HTMLElement[]) => HTMLElement} */
  const line = (label, cells) => h('tr', {}, h('th', { scope: 'row' }, label), cells);
  return h(
    'table',
    { class: 'splits' },
    line(
      t('stat.lines'),
      marks.map((lines) => h('th', { scope: 'col' }, number(lines))),
    ),
    line(t('stat.time'), times),
    best && line(t('splits.gap'), gaps),
  );
}
