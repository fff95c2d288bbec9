// Times `Game.hint()` in the built wasm, on seeded puzzles of every goal. PUZZLES sets how many of each kind.
// It takes CPU time, so other work on the machine matters little.

import { readFileSync } from 'node:fs';
import { addDays, dailyPuzzle, Game, initSync, Solver } from '#wasm';

initSync({ module: readFileSync('target/bindings/snowstack_bg.wasm') });

const PUZZLES = Number(process.env.PUZZLES ?? 200);
const TARGET_MS = { 5: 50, 7: 1000 };

let state = 0;
function below(bound) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * bound);
}

/** Rows, top first, with this many gaps dug from above. One gap in eight is dug sideways, under an overhang. */
function dug(height, gaps) {
  const rows = Array.from({ length: height }, () => Array(10).fill('X'));
  let x = below(10);
  for (let left = gaps; left > 0; ) {
    x = Math.max(0, Math.min(9, x + below(3) - 1));
    const y = below(8) ? rows.findIndex((row) => row[x] === 'X') : below(height);
    if (rows[y]?.[x] !== 'X' || (y > 0 && ![rows[y - 1][x], rows[y][x - 1], rows[y][x + 1]].includes('.'))) continue;
    rows[y][x] = '.';
    left--;
  }
  return rows.filter((row) => row.includes('X') && row.includes('.'));
}

/** Rows with this many gaps anywhere, most of them buried. Few such puzzles can be won. */
function riddled(height, gaps) {
  const rows = Array.from({ length: height }, () => Array(10).fill('X'));
  for (let left = gaps; left > 0; ) {
    const [row, x] = [rows[below(height)], below(10)];
    if (row[x] === 'X') left--;
    row[x] = '.';
  }
  return rows.filter((row) => row.includes('X') && row.includes('.'));
}

/** The goal takes from all of the pieces' cells down to eight fewer, which gives a mix of answers. */
function puzzle(aim, pieces, board) {
  const height = (pieces > 5 ? 4 : 3) + below(2);
  const rows = board(height, 4 * pieces - (aim === 'empty' ? 4 * below(2) : below(9)));
  if (rows.length < height) return puzzle(aim, pieces, board);
  const bag = [...'IOTJLSZ'];
  const queue = Array.from({ length: pieces }, () => bag.splice(below(bag.length), 1)[0]);
  const spins = 1 + below(2);
  if (aim === 'spins') {
    while (queue.filter((kind) => kind === 'T').length < spins) queue[below(pieces)] = 'T';
  }
  if (aim === 'presents') {
    for (const row of rows) if (row === rows.at(-1) || below(4)) row[row.indexOf('X')] = '*';
  }
  const goal = { [aim]: { lines: height, spins }[aim] ?? true };
  return new Game({ mode: 'puzzle', board: rows.map((row) => row.join('')), queue: queue.join(''), goal });
}

function timed(work) {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
}

function spread(runs) {
  const times = runs.map(({ ms }) => Number(ms.toPrecision(3))).sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1];
  return { 'median ms': at(0.5), '99% ms': at(0.99), 'worst ms': at(1) };
}

function hints(aim, pieces) {
  state = Number(process.env.SEED ?? 1) + pieces;
  return Array.from({ length: PUZZLES }, (_, index) => {
    const game = puzzle(aim, pieces, index % 2 ? riddled : dug);
    const run = timed(() => game.hint().length > 0);
    game.free();
    return run;
  });
}

// The first calls also pay for compiling, on other threads.
hints('empty', 5);
for (const [pieces, target] of Object.entries(TARGET_MS)) {
  const row = (runs) => ({
    puzzles: runs.length,
    'with a hint': runs.filter(({ value }) => value).length,
    ...spread(runs),
    [`over ${target} ms`]: runs.filter(({ ms }) => ms > target).length,
  });
  const byAim = ['empty', 'lines', 'spins', 'presents'].map((aim) => [aim, hints(aim, Number(pieces))]);
  byAim.push(['all', byAim.flatMap(([, runs]) => runs)]);
  console.log(`Hints for ${pieces} pieces (target: 99% within ${target} ms)`);
  console.table(Object.fromEntries(byAim.map(([aim, runs]) => [aim, row(runs)])));
}
const solver = new Solver(new Game({ mode: 'puzzle', queue: 'SZSZOSZSZOSZSZO', goal: { lines: 6 } }));
const slices = [];
do slices.push(timed(() => solver.step()));
while (slices.at(-1).value === 'thinking');
const days = Array.from({ length: 1099 }, (_, index) => timed(() => dailyPuzzle(addDays(20261221, index)).free()));
console.table({
  [`${slices.length} steps to "${slices.at(-1).value}"`]: spread(slices),
  'Making a daily puzzle': spread(days),
});
