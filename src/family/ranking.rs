//! Who is ahead in each mode.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Day, GameResult, Ledger, Now, Person, ProfileId, Tries};
use crate::game::{MODES, Mode, ModeId, Ranking};
use crate::ordered::Sort;

/// A mode over all time, or one day of the Daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Contest {
    pub mode: ModeId,
    #[tsify(optional, type = "number")]
    pub day: Option<Day>,
}

impl Contest {
    /// The one that a result was part of.
    pub fn of(result: &GameResult) -> Self {
        Self { mode: result.mode, day: result.is_daily().then_some(result.day) }
    }

    /// Those in which a place can be won on this day.
    pub fn open_on(day: Day) -> impl Iterator<Item = Self> {
        let ranked = MODES.iter().filter(|mode| mode.ranking != Ranking::Unranked);
        ranked.map(move |mode| Self { mode: mode.id, day: mode.seeded_by_date.then_some(day) })
    }

    /// The day, or else the mode's place among the modes.
    pub fn number(self) -> u32 {
        self.day.unwrap_or_else(|| Mode::of(self.mode).number().into())
    }

    pub fn includes(self, result: &GameResult) -> bool {
        result.mode == self.mode && self.day.is_none_or(|day| result.day == day)
    }

    /// The best of those results that rank in it.
    pub fn best_among<'a>(self, results: impl IntoIterator<Item = &'a GameResult>, now: Now) -> Option<GameResult> {
        let entries = results.into_iter().filter(|result| self.includes(result) && result.ranks(now));
        entries.copied().min_by(GameResult::by_merit)
    }
}

impl Person {
    pub fn best(&self, contest: Contest, now: Now) -> Option<GameResult> {
        match contest.day {
            Some(day) => contest.best_among(self.dailies.get(&day), now),
            None if Mode::of(contest.mode).seeded_by_date => contest.best_among(self.dailies.values(), now),
            None => contest.best_among(&self.results, now),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing<'a> {
    pub person: &'a Person,
    pub best: GameResult,
    /// Equal results share one.
    pub place: usize,
}

/// What a new result changed. Gaps are in points, or in ticks for a race.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Consequences {
    /// Among the people who have a result in this contest, by their best.
    pub place: usize,
    pub of: usize,
    pub is_personal_best: bool,
    pub is_best_today: bool,
    /// 0 unless an earlier result was better.
    pub short_of_best: u64,
    /// A profile of each person whom it overtook.
    pub passed: Vec<u32>,
    /// The same of the nearest person ahead, and how far ahead they are.
    pub next: Option<(u32, u64)>,
    pub leads: bool,
}

impl Ledger {
    /// Each person's best, best first.
    pub fn standings(&self, contest: Contest, now: Now) -> Vec<Standing<'_>> {
        let bests = self.listed().filter_map(|person| Some((person, person.best(contest, now)?)));
        let mut bests: Vec<(&Person, GameResult)> = bests.collect();
        bests.order_by(|(_, a), (_, b)| GameResult::by_merit(a, b));
        let place = |best: &GameResult| 1 + bests.iter().filter(|(_, other)| other.merit() > best.merit()).count();
        bests.iter().map(|&(person, best)| Standing { person, best, place: place(&best) }).collect()
    }

    /// Nothing for a result that does not rank.
    pub fn consequences(&self, result: &GameResult, now: Now) -> Option<Consequences> {
        let person = self.owner_of(result.game)?;
        let merit = result.merit().filter(|_| result.ranks(now))?;
        let contest = Contest::of(result);
        let others = || person.results.iter().filter(|other| other.game != result.game);
        let before = contest.best_among(others(), now).and_then(|best| best.merit());
        let ever = Contest { day: None, ..contest }.best_among(others(), now).and_then(|best| best.merit());
        let own_best = before.map_or(merit, |before| before.max(merit));

        let standings = self.standings(contest, now);
        let rivals = standings.iter().filter(|standing| standing.person.id != person.id);
        let rivals: Vec<(ProfileId, i64)> =
            rivals.filter_map(|rival| Some((rival.person.id, rival.best.merit()?))).collect();
        let ahead = || rivals.iter().filter(|(_, theirs)| *theirs > own_best);
        let passed = rivals.iter().filter(|(_, theirs)| before <= Some(*theirs) && *theirs < merit);
        Some(Consequences {
            place: 1 + ahead().count(),
            of: 1 + rivals.len(),
            is_personal_best: Some(merit) > ever && merit != 0,
            is_best_today: contest.day.is_some() && before.is_some_and(|before| merit > before),
            short_of_best: own_best.abs_diff(merit),
            passed: passed.map(|(profile, _)| *profile).collect(),
            next: ahead().next_back().map(|(profile, theirs)| (*profile, theirs.abs_diff(own_best))),
            leads: rivals.first().is_some_and(|(_, theirs)| *theirs < own_best),
        })
    }

    /// How many games a person has finished in a contest, counting those of which this phone has only been told.
    pub fn tries_of(&self, person: &Person, contest: Contest) -> u32 {
        let known = person.results.iter().filter(|result| contest.includes(result)).count() as u32;
        let unseen = person.profiles.iter().filter_map(|&profile| {
            let told = self.facts.tries.get(&(profile, contest.number()))?;
            Some(told.count.saturating_sub(self.played_by(profile, contest)))
        });
        unseen.fold(known, u32::saturating_add)
    }

    /// The row that tells another phone of a profile's tries.
    pub fn tries_to_tell(&self, profile: ProfileId, contest: Contest) -> Tries {
        let told = self.facts.tries.get(&(profile, contest.number())).map_or(0, |told| told.count);
        Tries { profile, contest: contest.number(), count: told.max(self.played_by(profile, contest)) }
    }

    /// A result that was moved or struck out is still one of those that its profile has told of.
    fn played_by(&self, profile: ProfileId, contest: Contest) -> u32 {
        self.facts.results.of_profile(profile).filter(|result| contest.includes(result)).count() as u32
    }
}
