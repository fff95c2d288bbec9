// How often each person has played a contest. Links carry only bests, so they carry these counts too.

import { MODES } from './modes.js';

/** @typedef {import('./ranking.js').Contest} Contest */
/** @typedef {import('./ledger.js').Ledger} Ledger */
/** @typedef {import('./ledger.js').Person} Person */

/** @type {(result: import('./results.js').Result, contest: Contest) => boolean} */
const isIn = ({ mode, day }, contest) => mode === contest.mode && (!contest.day || day === contest.day);

/** @param {Contest} contest */
const numberOf = ({ mode, day }) => day || MODES.findIndex(({ id }) => id === mode);

/**
 * @param {Ledger} ledger
 * @param {Person} person
 * @param {Contest} contest
 */
function count(ledger, person, contest) {
  const known = person.results.filter((result) => isIn(result, contest));
  const played = [...ledger.results.rows.values()].filter((result) => isIn(result, contest));
  const byProfile = person.profiles.map(({ id: profile }) => {
    // A result that was moved or removed is still one of those that the profile has told of.
    const seen = played.filter((result) => result.profile === profile).length;
    const told = ledger.tries.rows.get(`${profile}-${numberOf(contest)}`)?.count ?? 0;
    return { profile, contest: numberOf(contest), count: Math.max(seen, told), unseen: Math.max(0, told - seen) };
  });
  return { known: known.length, byProfile };
}

/** @type {(...whose: Parameters<typeof count>) => number} */
export function triesOf(ledger, person, contest) {
  const { known, byProfile } = count(ledger, person, contest);
  return byProfile.reduce((sum, { unseen }) => sum + unseen, known);
}

/**
 * The rows to send, for the counts that the results in the link do not show by themselves.
 * @param {Ledger} ledger
 * @param {Person} person
 * @param {Contest[]} contests
 * @param {import('./results.js').Result[]} sent
 * @returns {import('./schemas.js').Tries[]}
 */
export function triesToSend(ledger, person, contests, sent) {
  const rows = contests.flatMap((contest) => {
    const shown = sent.filter((result) => isIn(result, contest));
    return count(ledger, person, contest).byProfile.filter(
      (row) => row.count > shown.filter(({ profile }) => profile === row.profile).length,
    );
  });
  return rows.map(({ unseen, ...row }) => row).sort((a, b) => a.profile - b.profile);
}
