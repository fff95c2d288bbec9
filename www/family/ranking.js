import { modeOf, RANKED_MODES } from './modes.js';
import { merit, ranks, resultKey } from './results.js';

/** @typedef {import('./ledger.js').Person} Person */
/** @typedef {import('./results.js').Result} Result */
/** A mode, or one day of the Daily. @typedef {{mode: string, day?: number}} Contest */
/** @typedef {{person: Person, best: Result, place: number}} Standing */

/**
 * The contest that a result was part of.
 * @param {{mode: string, day: number}} result
 * @returns {Contest}
 */
export const contestOf = (result) => ({ mode: result.mode, day: modeOf(result).daily ? result.day : 0 });

/**
 * Those in which a place can be won on this day.
 * @param {number} day
 */
export const openContests = (day) => RANKED_MODES.map(({ id }) => contestOf({ mode: id, day }));

/**
 * Better first; of equals, the earlier.
 * @param {Result} a
 * @param {Result} b
 */
export const byMerit = (a, b) => merit(b) - merit(a) || a.id - b.id || a.profile - b.profile;

/**
 * @param {Result[]} results
 * @param {Contest} contest
 */
export const entries = (results, { mode, day }) =>
  results.filter((result) => result.mode === mode && (!day || result.day === day) && ranks(result));

/**
 * @param {Result[]} results
 * @param {Contest} contest
 * @returns {Result | undefined}
 */
export function bestOf(results, contest) {
  const [first, ...rest] = entries(results, contest);
  return rest.reduce((best, result) => (byMerit(result, best) < 0 ? result : best), first);
}

/**
 * Each person's best, best first. Equal results share a place.
 * @param {Person[]} people
 * @param {Contest} contest
 * @returns {Standing[]}
 */
export function standings(people, contest) {
  const rows = people.flatMap((person) => {
    const best = bestOf(person.results, contest);
    return best ? [{ person, best }] : [];
  });
  rows.sort((a, b) => byMerit(a.best, b.best));
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex(({ best }) => merit(best) === merit(row.best)) }));
}

/**
 * What a new result changed. Gaps are in points, or in ticks for a race.
 * @param {Person[]} people
 * @param {Person} person
 * @param {Result} result
 */
export function consequences(people, person, result) {
  const contest = contestOf(result);
  const now = merit(result);
  const others = person.results.filter((other) => resultKey(other) !== resultKey(result));
  const earlier = bestOf(others, contest);
  const before = earlier ? merit(earlier) : -Infinity;
  const rivals = standings(
    people.filter((other) => other !== person),
    contest,
  );
  const next = rivals.filter(({ best }) => merit(best) > Math.max(now, before)).at(-1);
  const ever = bestOf(others, { mode: result.mode });
  return {
    /** Among the people who have a result in this contest, by their best. */
    place:
      Math.max(now, before) > -Infinity
        ? 1 + rivals.filter(({ best }) => merit(best) > Math.max(now, before)).length
        : 0,
    of: rivals.length + 1,
    personalBest: now > (ever ? merit(ever) : -Infinity) && now !== 0,
    bestToday: Boolean(contest.day) && now > before && Boolean(earlier),
    shortOfBest: now > -Infinity && before > now ? before - now : 0,
    passed: rivals.filter(({ best }) => before <= merit(best) && merit(best) < now).map((rival) => rival.person),
    next:
      next && Math.max(now, before) > -Infinity
        ? { person: next.person, gap: merit(next.best) - Math.max(now, before) }
        : undefined,
    leads: rivals.length > 0 && merit(rivals[0].best) < Math.max(now, before),
  };
}
