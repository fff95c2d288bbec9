//! The weekly cup, and when its winner is final. docs/family.md states the rules.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;
use tsify::Tsify;

use super::points::{Scores, points_of};
use super::records::PATIENCE_DAYS;
use super::{Day, Ledger, Now, Person, Record, Table, Week, Weeks};
use crate::sim::calendar::{add_days, day_at};

/// A silence longer than this, in which nobody at all has played, is as likely to be a wrong clock.
const LONGEST_BELIEVED_SILENCE_DAYS: i32 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CupState {
    /// The week is not over.
    Open,
    /// For the Dailies of those who are `missing`.
    Waiting,
    /// It has a winner. Any who are `missing` have been silent too long to wait for.
    Final,
    /// This phone has nobody's whole week, so it has no winner.
    Scraps,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CupRow {
    /// One of the person's profiles.
    pub person: u32,
    /// Equal totals share one.
    pub place: usize,
    pub points: u32,
    /// The points that each day earned, Monday first, whether or not it counts.
    pub days: [u32; 7],
    pub counted: [bool; 7],
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Cup {
    pub monday: u32,
    pub state: CupState,
    /// Leader first.
    pub table: Vec<CupRow>,
    /// A profile of each person whose week this phone does not hold whole.
    pub missing: Vec<u32>,
}

/// How much of one person's week this phone holds. The worst of their devices decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holding {
    Whole,
    /// Whole but for a device that fell silent before it could tell of the week.
    Nearly,
    Silent,
    Awaited,
}

/// Someone who is known to play Dailies.
struct Entrant<'a> {
    person: &'a Person,
    sources: Vec<Source>,
}

/// A device on which they play.
struct Source {
    heard_on: Day,
    whole: Weeks,
    /// It is waited for only in the weeks that begin before this day.
    awaited_until: Day,
}

impl Entrant<'_> {
    fn holding(&self, week: Week) -> Holding {
        let [monday, .., sunday] = week.days();
        let is_vouched_for = self.sources.iter().any(|source| source.whole.contains(week));
        let holding = |source: &Source| match () {
            _ if source.whole.contains(week) => Holding::Whole,
            _ if monday < source.awaited_until => Holding::Awaited,
            // An old phone is not missed for ever by someone who plays on another.
            _ if is_vouched_for && add_days(source.heard_on, PATIENCE_DAYS) < monday => Holding::Whole,
            _ if is_vouched_for && source.heard_on <= sunday => Holding::Nearly,
            _ => Holding::Silent,
        };
        self.sources.iter().map(holding).max().unwrap_or(Holding::Silent)
    }
}

impl Ledger {
    /// Every week in which anyone has played a Daily, the latest first.
    pub fn cups(&self, now: Now) -> Vec<Cup> {
        let latest = now.latest_day();
        let players: Vec<&Person> =
            self.listed().filter(|person| person.dailies.range(..=latest).next().is_some()).collect();
        let days: BTreeSet<Day> =
            players.iter().flat_map(|person| person.dailies.range(..=latest)).map(|(&day, _)| day).collect();
        let weeks: BTreeSet<Week> = days.iter().map(|&day| Week::of(day)).collect();
        let records = self.records(now);
        let entrant = |person| Entrant { person, sources: self.sources_of(person, &records, &days, now) };
        let entrants: Vec<Entrant> = players.into_iter().map(entrant).collect();
        weeks.into_iter().rev().map(|week| cup_of(week, &entrants, now)).collect()
    }

    /// `played` has the days on which anyone has a Daily.
    fn sources_of(&self, person: &Person, records: &Table<Record>, played: &BTreeSet<Day>, now: Now) -> Vec<Source> {
        let source = |heard_on: Day, whole: Weeks| {
            let (silent_from, doubted_from) =
                (add_days(heard_on, PATIENCE_DAYS), add_days(heard_on, LONGEST_BELIEVED_SILENCE_DAYS));
            let is_clock_believed =
                now.today() <= doubted_from || played.range(silent_from..=doubted_from).next().is_some();
            let awaited_until = match () {
                _ if now.today() < silent_from => Day::MAX,
                _ if is_clock_believed => 0,
                _ => doubted_from,
            };
            // A record from a clock that is ahead vouches for weeks that have not happened.
            let whole = if heard_on > now.latest_day() { Weeks::default() } else { whole };
            Source { heard_on, whole, awaited_until }
        };
        let mut sources = Vec::new();
        for &profile in &person.profiles {
            let own = || records.range((profile, 0)..=(profile, u32::MAX));
            sources.extend(own().map(|record| source(record.heard_on, record.whole.clone())));
            let is_made_here = self.facts.players.get(&profile).is_some_and(|player| !player.is_adopted);
            if !is_made_here && own().all(|record| record.device == self.device_id()) {
                sources.extend(self.last_game_elsewhere(profile, now).map(|day| source(day, Weeks::default())));
            }
        }
        sources
    }

    /// The only news of a phone that has sent no record is the games that have come from it.
    fn last_game_elsewhere(&self, profile: u32, now: Now) -> Option<Day> {
        let adopted_at = self.facts.players.get(&profile).map(|player| Now { millis: player.since, ..now }.minute());
        let starts = self.facts.results.of_profile(profile).map(|result| result.game.started_at());
        starts.filter(|&minute| minute <= adopted_at.unwrap_or(now.minute())).max().map(day_at)
    }
}

fn cup_of(week: Week, entrants: &[Entrant], now: Now) -> Cup {
    let days = week.days();
    let scores_of = |entrant: &Entrant| -> Scores {
        days.map(|day| entrant.person.dailies.get(&day).filter(|_| day <= now.latest_day()).map(|best| best.score))
    };
    let scores: Vec<Scores> = entrants.iter().map(scores_of).collect();
    let mut rows: Vec<_> =
        entrants.iter().zip(&scores).map(|(entrant, own)| (entrant, points_of(own, &scores))).collect();
    rows.retain(|(_, points)| points.total.points > 0);
    rows.sort_by_key(|(entrant, points)| (Reverse(points.total), entrant.person.profiles[0]));
    let table = rows.iter().map(|(entrant, points)| CupRow {
        person: entrant.person.id,
        place: 1 + rows.iter().filter(|(_, other)| other.total > points.total).count(),
        points: points.total.points,
        days: points.days,
        counted: std::array::from_fn(|day| points.counted >> day & 1 == 1),
    });

    let those = |is_wanted: fn(Holding) -> bool| -> Vec<u32> {
        entrants.iter().filter(|entrant| is_wanted(entrant.holding(week))).map(|entrant| entrant.person.id).collect()
    };
    let awaited = those(|holding| holding == Holding::Awaited);
    let (state, missing) = if week >= Week::of(now.today()) {
        (CupState::Open, Vec::new())
    } else if !awaited.is_empty() {
        (CupState::Waiting, awaited)
    } else if rows.iter().any(|(entrant, _)| entrant.holding(week) <= Holding::Nearly) {
        (CupState::Final, those(|holding| holding != Holding::Whole))
    } else {
        (CupState::Scraps, those(|holding| holding != Holding::Whole))
    };
    Cup { monday: days[0], state, table: table.collect(), missing }
}
