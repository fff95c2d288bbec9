// The weekly cup. src/contest/cup.rs has its rules.

import { addDays, cupStandings, mondayOf, today } from '#wasm';
import { bestsByDay } from './dailies.js';
import { listedPeople } from './players.js';
import { startedAt } from './results.js';

/** @param {number} monday */
export const daysFrom = (monday) => [0, 1, 2, 3, 4, 5, 6].map((count) => addDays(monday, count));

/**
 * The first Monday of which this phone can know the whole week. A board also brings each person's best
 * Daily ever, and a week from before would go to whoever happened to set theirs in it.
 * @param {import('./ledger.js').Ledger} ledger
 */
export function firstWholeWeek(ledger) {
  const played = ledger
    .everyone()
    .flatMap(({ local, results }) => (local ? results.map((result) => startedAt(result).getTime()) : []));
  const met = [...ledger.members.rows.values()].flatMap(({ stamp }) => stamp || []);
  const since = [...played, ...met].reduce((earliest, time) => Math.min(earliest, time), Date.now());
  const midnight = (/** @type {number} */ time) => new Date(time).setHours(0, 0, 0, 0);
  return addDays(mondayOf(addDays(today(), Math.round((midnight(since) - midnight(Date.now())) / 86_400_000))), -7);
}

/**
 * Every week in which anyone has played a Daily, the latest first, each with its table, leader first.
 * @param {import('./ledger.js').Person[]} people
 */
export function cups(people) {
  const players = people.map((person) => ({ person, bests: bestsByDay(person) }));
  const mondays = new Set(players.flatMap(({ bests }) => [...bests.keys()].map(mondayOf)));
  return [...mondays]
    .sort((a, b) => b - a)
    .map((monday) => {
      const days = daysFrom(monday);
      const scores = Float64Array.from(players.flatMap(({ bests }) => days.map((day) => bests.get(day)?.score ?? -1)));
      const rows = cupStandings(scores)
        .map((standing, index) => ({ person: players[index].person, ...standing }))
        .filter(({ points }) => points > 0)
        .sort((a, b) => b.points - a.points || b.scores - a.scores || a.person.group - b.person.group);
      const placeOf = (/** @type {(typeof rows)[0]} */ own) =>
        1 + rows.findIndex(({ points, scores }) => points === own.points && scores === own.scores);
      return { monday, table: rows.map((row) => ({ ...row, place: placeOf(row) })) };
    });
}

/**
 * The weeks that are over, and that this phone knows whole.
 * @param {import('./ledger.js').Ledger} ledger
 */
export function pastCups(ledger) {
  const [since, thisWeek] = [firstWholeWeek(ledger), mondayOf(today())];
  return cups(listedPeople(ledger)).filter(({ monday }) => monday >= since && monday < thisWeek);
}
