// A phone that holds the history of twelve people, for the live board's benchmark.

import { readFileSync } from 'node:fs';
import { Game, initSync } from '#wasm';
import { playersPage, resultPages, storedPage } from '../tests/browser/support/pages.js';

initSync({ module: readFileSync('target/bindings/snowstack_bg.wasm') });

const PROFILES = Array.from({ length: 12 }, (_, index) => 4e9 + index);
const MODES_OF_BESTS = ['marathon', 'sprint', 'ultra'];
const DAY_MS = 86_400_000;

const dayOf = (date) => date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();

/** The coach places this many pieces, and then lets the game end. Uneven waits make its replay as long as a person's. */
function playedGame(mode, seed, pieces) {
  const game = new Game({ mode, seed });
  let state = 1;
  for (let placed = 0; game.snapshot().state === 'playing'; placed++) {
    for (const action of placed < pieces ? game.hint() : ['hard_drop']) {
      state = (state * 48_271) % (2 ** 31 - 1);
      game.tick(2 + (state % 12));
      game.act(action);
    }
    game.tick(30);
  }
  return { ...game.snapshot(), replay: game.replay() };
}

/** Everyone has had this many tries at the Daily on each of these days up to today, and has a best in three other modes. */
function historyOf({ days, tries }) {
  const rows = [];
  const replays = [];
  const add = (profile, date, day, { mode, score, lines, ticks, replay }) => {
    const id = Math.floor((date - Date.UTC(2020, 0)) / 60_000) * 2 ** 14 + (rows.length % 2 ** 14);
    rows.push([profile, id, mode, score, lines, ticks, day, true]);
    if (replay) replays.push([`${profile}-${id}`, replay]);
  };
  for (const [person, profile] of PROFILES.entries()) {
    for (let ago = 0; ago < days; ago++) {
      const date = new Date(Date.now() - ago * DAY_MS);
      const day = dayOf(date);
      // The older ones score less, so that each person's best Daily is one with a replay.
      const score = (ago * 7919 + person * 104_729) % 3000;
      const older = { mode: 'daily', score, lines: score % 20, ticks: 7200 };
      add(profile, date, day, ago < 7 ? playedGame('daily', day, 50 + 5 * person) : older);
      for (let more = 1; more < tries; more++) add(profile, date, day, { ...older, score: Math.floor(score / 2) });
    }
    for (const mode of MODES_OF_BESTS) add(profile, Date.now() - 20 * DAY_MS, 0, playedGame(mode, person, 200));
  }
  return { rows, replays };
}

/** In the page. */
async function storeReplays(replays) {
  const done = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve));
  const opening = indexedDB.open('snowstack');
  await done(opening, 'success');
  const transaction = opening.result.transaction('replays', 'readwrite');
  for (const [key, replay] of replays) transaction.objectStore('replays').put(replay, key);
  await done(transaction, 'complete');
  opening.result.close();
}

/** The results whose replays should reach a new phone: each person's bests, and this week's Dailies. */
function travelling(rows) {
  const daysSinceMonday = (new Date().getDay() + 6) % 7;
  const monday = dayOf(new Date(Date.now() - daysSinceMonday * DAY_MS));
  const bests = new Map();
  for (const row of rows) {
    const [profile, , mode, score] = row;
    const contest = `${profile} ${mode}`;
    if (score > (bests.get(contest)?.score ?? -1)) bests.set(contest, { score, row });
  }
  const thisWeek = rows.filter(([, , , , , , day]) => day >= monday);
  return new Set([...thisWeek, ...[...bests.values()].map(({ row }) => row)]);
}

/** The phone is the first person's. Resolves to how many results it has, and how many of them should arrive proven. */
export async function storeFamily(app, history) {
  const { rows, replays } = historyOf(history);
  const names = PROFILES.map((profile, index) => ({ profile, is_own: true, stamp: 1, text: `Cousin ${index + 1}` }));
  await app.startWith({ ...playersPage(PROFILES[0]), ...storedPage('names', names), ...resultPages(rows) });
  await app.journalCaughtUp();
  await app.page.evaluate(storeReplays, replays);
  if ((await app.page.evaluate('snowstack.scores().length')) !== rows.length) throw new Error('results were not read');
  const keys = new Set(replays.map(([key]) => key));
  const hasReplay = ([profile, id]) => keys.has(`${profile}-${id}`);
  return { count: rows.length, proven: travelling(rows.filter(hasReplay)).size };
}
