//! What a person has won. All of it follows from facts that travel, so nothing is stored but which podiums were shown.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::par::LEVEL_MARK;
use super::table::greater_stands;
use super::{Cup, CupState, Day, Facts, GameResult, Ledger, Now, Person, Week};
use crate::game::{Mode, ModeId, Ranking};
use crate::ordered::{Map, Set};

/// A week is settled within four weeks of its end, unless a phone was shut for longer.
const WEEKS_CELEBRATED: u32 = 6;

/// None of them needs speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Feat {
    FirstDaily,
    OverPar,
    /// Dailies in one week.
    FullWeek,
    /// A Daily's mark.
    Soaring,
    /// Days with a Daily.
    Regular,
    Shovel,
    Plough,
    /// Rows in one game of Patience.
    Patient,
    /// A race, in any time.
    Finisher,
    /// Different modes.
    Explorer,
    /// Stars on the journey.
    Climber,
    /// The computer, beaten.
    Duellist,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Badge {
    pub feat: Feat,
    /// It is earned once this reaches `needed`, and goes no higher.
    pub done: u32,
    pub needed: u32,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Shelf {
    /// The Monday of each final week that they won, the latest first.
    pub cups: Vec<u32>,
    /// Days that are over, on which nobody scored more.
    pub crowns: usize,
    pub badges: Vec<Badge>,
}

/// A week whose podium this phone has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Podium(pub Week);
greater_stands!(Podium, Week, |podium| podium.0);

impl Ledger {
    pub fn shelf_of(&self, person: &Person, now: Now) -> Shelf {
        let is_won = |cup: &Cup| {
            cup.state == CupState::Final && cup.table.iter().any(|row| row.place == 1 && person.has(row.person))
        };
        let past = person.dailies.range(..now.today());
        Shelf {
            cups: self.cups(now).into_iter().filter(is_won).map(|cup| cup.monday).collect(),
            crowns: past.filter(|(_, best)| self.has_crown(best)).count(),
            badges: self.badges_of(person, now),
        }
    }

    /// For somebody's best Daily of a day. Equal scores share it.
    pub fn has_crown(&self, best: &GameResult) -> bool {
        let mut bests = self.listed().filter_map(|person| person.dailies.get(&best.day));
        best.score > 0 && bests.all(|other| other.score <= best.score)
    }

    pub fn badges_of(&self, person: &Person, now: Now) -> Vec<Badge> {
        let dailies: Vec<(&Day, &GameResult)> = person.dailies.range(..=now.latest_day()).collect();
        let best_mark = dailies.iter().filter_map(|(_, best)| self.form_of(best)).map(|form| form.mark).max();
        let mut weeks: Map<Week, u32> = Map::new();
        for (day, _) in &dailies {
            *weeks.get_or_default(Week::of(**day)) += 1;
        }
        let rows = self.rows_of(person, [Week(0), Week(u32::MAX)]);
        let results = || person.results.iter();
        let patience = results().filter(|result| result.mode == ModeId::Patience).map(|result| result.lines);
        let is_race_won = |result: &GameResult| Mode::of(result.mode).ranking == Ranking::ByTime && result.ranks(now);
        let modes: Set<ModeId> = results().map(|result| result.mode).collect();
        let badge = |feat, done: u32, needed| Badge { feat, done: done.min(needed), needed };
        vec![
            badge(Feat::FirstDaily, dailies.len() as u32, 1),
            badge(Feat::OverPar, (best_mark > Some(LEVEL_MARK)).into(), 1),
            badge(Feat::FullWeek, weeks.values().copied().max().unwrap_or(0), 5),
            badge(Feat::Soaring, (best_mark >= Some(150)).into(), 1),
            badge(Feat::Regular, dailies.len() as u32, 30),
            badge(Feat::Shovel, rows, 100),
            badge(Feat::Plough, rows, 1000),
            badge(Feat::Patient, patience.max().unwrap_or(0), 15),
            badge(Feat::Finisher, results().any(is_race_won).into(), 1),
            badge(Feat::Explorer, modes.len() as u32, 5),
            badge(Feat::Climber, self.stars_of(person).into_values().map(u32::from).sum(), 30),
            badge(Feat::Duellist, self.strongest_beaten(person).into(), 1),
        ]
    }

    fn podiums_due(&self, now: Now) -> impl Iterator<Item = Cup> {
        let earliest = Week(Week::of(now.today()).0.saturating_sub(WEEKS_CELEBRATED));
        let is_due = |cup: &Cup| cup.state == CupState::Final && !self.facts.podiums.contains(&Week::of(cup.monday));
        self.cups_of(earliest..=Week(u32::MAX), now).into_iter().filter(is_due)
    }

    /// The latest final week that this phone has not celebrated.
    pub fn podium_due(&self, now: Now) -> Option<Cup> {
        self.podiums_due(now).next()
    }

    /// A phone's first podium stands for all before it, or a newcomer would be shown six.
    pub fn note_podium(&mut self, week: Week, now: Now) {
        let earlier = self.podiums_due(now).filter(|_| self.facts.podiums.is_empty()).map(|cup| Week::of(cup.monday));
        let podiums = earlier.chain([week]).map(Podium).collect();
        self.add(Facts { podiums, ..Facts::default() });
    }
}
