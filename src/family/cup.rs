//! The weekly cup, and when its winner is final. docs/family.md states the rules.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use super::holding::{Activity, Holding, Source};
use super::points::{Forms, points_of};
use super::{Day, Ledger, Now, Person, Week};
use crate::ordered::{Set, Sort};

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
    /// Monday first.
    pub days: Vec<Option<CupDay>>,
}

/// A person's best Daily of one day.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CupDay {
    pub score: u64,
    pub mark: u32,
    /// Without one, its mark is only a stand-in.
    pub has_par: bool,
    /// What it earned, whether or not it counts.
    pub points: u32,
    pub is_counted: bool,
    pub has_crown: bool,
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

/// Someone who is known to play Dailies.
struct Entrant<'a> {
    person: &'a Person,
    sources: Vec<Source>,
}

impl Ledger {
    /// Every week in which anyone has played a Daily, the latest first.
    pub fn cups(&self, now: Now) -> Vec<Cup> {
        self.cups_of(Week(0)..=Week(u32::MAX), now)
    }

    pub fn cups_of(&self, wanted: RangeInclusive<Week>, now: Now) -> Vec<Cup> {
        let latest = now.latest_day();
        let players: Vec<&Person> =
            self.listed().filter(|person| person.dailies.range(..=latest).next().is_some()).collect();
        let days: Set<Day> =
            players.iter().flat_map(|person| person.dailies.range(..=latest)).map(|(&day, _)| day).collect();
        let weeks: Set<Week> = days.iter().map(|&day| Week::of(day)).collect();
        let records = self.records(now);
        let heard = self.facts.records.iter().map(|record| record.heard_on);
        let activity = Activity { played: &days, last_heard_on: heard.filter(|&day| day <= latest).max() };
        let entrant = |person| Entrant { person, sources: self.sources_of(person, &records, &activity, now) };
        let entrants: Vec<Entrant> = players.into_iter().map(entrant).collect();
        weeks
            .into_iter()
            .rev()
            .filter(|week| wanted.contains(week))
            .map(|week| cup_of(week, &entrants, self, now))
            .collect()
    }
}

fn cup_of(week: Week, entrants: &[Entrant], ledger: &Ledger, now: Now) -> Cup {
    let table = table_of(week, entrants, ledger, now);
    let mut awaited = Vec::new();
    let mut silent = Vec::new();
    let mut has_a_whole_row = false;
    for Entrant { person, sources } in entrants {
        let holding = Holding::of(week, sources);
        match holding {
            Holding::Whole => {}
            Holding::Nearly | Holding::Silent => silent.push(person.id),
            Holding::Awaited => awaited.push(person.id),
        }
        has_a_whole_row =
            has_a_whole_row || (holding <= Holding::Nearly && table.iter().any(|row| row.person == person.id));
    }
    let (state, missing) = if week >= Week::of(now.today()) {
        (CupState::Open, Vec::new())
    } else if !awaited.is_empty() {
        (CupState::Waiting, awaited)
    } else if has_a_whole_row {
        (CupState::Final, silent)
    } else {
        (CupState::Scraps, silent)
    };
    Cup { monday: week.monday(), state, table, missing }
}

fn table_of(week: Week, entrants: &[Entrant], ledger: &Ledger, now: Now) -> Vec<CupRow> {
    let (days, latest) = (week.days(), now.latest_day());
    let forms_of = |person: &Person| -> Forms {
        days.map(|day| ledger.form_of(person.dailies.get(&day).filter(|_| day <= latest)?))
    };
    let (people, forms): (Vec<&Person>, Vec<Forms>) = entrants
        .iter()
        .map(|entrant| (entrant.person, forms_of(entrant.person)))
        .filter(|(_, forms)| forms.iter().any(Option::is_some))
        .unzip();
    let mut rows: Vec<_> =
        people.into_iter().zip(&forms).map(|(person, own)| (person, own, points_of(own, &forms))).collect();
    rows.order_by_key(|(person, _, points)| (Reverse(points.total), person.profiles[0]));
    let mut table = Vec::new();
    for (person, own, points) in &rows {
        let day = |day: usize| {
            let (mark, best) = (own[day]?.mark, &person.dailies[&days[day]]);
            let has_crown = ledger.has_crown(best);
            Some(CupDay {
                score: best.score,
                mark,
                has_par: ledger.with_owners_par(*best).par > Some(0),
                points: points.days[day],
                is_counted: points.counted[day],
                has_crown,
            })
        };
        let place = 1 + rows.partition_point(|(_, _, other)| other.total > points.total);
        table.push(CupRow { person: person.id, place, points: points.total.points, days: (0..7).map(day).collect() });
    }
    table
}
