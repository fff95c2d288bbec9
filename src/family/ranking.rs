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

    pub fn best_this_month(&self, mode: ModeId, now: Now) -> Option<GameResult> {
        let day_of = |result: &GameResult| if result.is_daily() { result.day } else { now.day_begun(result.game) };
        let results =
            self.results.iter().filter(|result| result.mode == mode && day_of(result) / 100 == now.today() / 100);
        Contest { mode, day: None }.best_among(results, now)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing<'a> {
    pub person: &'a Person,
    pub best: GameResult,
    /// Equal results share one.
    pub place: usize,
}

impl Ledger {
    /// Each person's best, by score or time.
    pub fn standings(&self, contest: Contest, now: Now) -> Vec<Standing<'_>> {
        self.ranked(&|person| person.best(contest, now), false)
    }

    /// The same, but a day's Dailies are ranked by their marks, as in the cup.
    pub fn table_by_form(&self, contest: Contest, now: Now) -> Vec<Standing<'_>> {
        self.ranked(&|person| person.best(contest, now), contest.day.is_some())
    }

    /// Each person's best of the games that began in this month, by score or time.
    pub fn standings_this_month(&self, mode: ModeId, now: Now) -> Vec<Standing<'_>> {
        self.ranked(&|person| person.best_this_month(mode, now), false)
    }

    fn ranked(&self, best_of: &dyn Fn(&Person) -> Option<GameResult>, is_by_mark: bool) -> Vec<Standing<'_>> {
        let level = |best: &GameResult| (self.form_of(best).filter(|_| is_by_mark), best.merit());
        let mut bests: Vec<_> = self.listed().filter_map(|person| Some((person, best_of(person)?))).collect();
        bests.order_by(|(_, a), (_, b)| level(b).cmp(&level(a)).then(GameResult::by_merit(a, b)));
        let place = |best: &GameResult| 1 + bests.partition_point(|(_, other)| level(other) > level(best));
        bests.iter().map(|&(person, best)| Standing { person, best, place: place(&best) }).collect()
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
