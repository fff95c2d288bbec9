//! For which weeks a phone holds all of somebody's Dailies.
//!
//! A device knows every game that was played on it, so it can vouch for its own players' past weeks. That word travels with
//! the Dailies that it is about. Whoever sends a record for a week sends [`Ledger::dailies_to_vouch_for`] with it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Day, Device, GameResult, Latest, Ledger, Now, ProfileId, Row, Table, Week};
use crate::replay::Playback;
use crate::sim::calendar::add_days;

/// Nobody is waited for longer than this, and no unfinished Daily holds its week open for longer.
pub(super) const PATIENCE_DAYS: i32 = 28;

/// A set of weeks, as sorted stretches that neither touch nor overlap. Each includes its start, and not its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<[Week; 2]>")]
pub struct Weeks(Vec<[Week; 2]>);

impl From<Vec<[Week; 2]>> for Weeks {
    fn from(mut stretches: Vec<[Week; 2]>) -> Self {
        stretches.retain(|[start, end]| start < end);
        stretches.sort();
        let mut merged: Vec<[Week; 2]> = Vec::new();
        for [start, end] in stretches {
            match merged.last_mut() {
                Some([_, last_end]) if start <= *last_end => *last_end = end.max(*last_end),
                _ => merged.push([start, end]),
            }
        }
        Self(merged)
    }
}

impl Weeks {
    pub fn between(start: Week, end: Week) -> Self {
        vec![[start, end]].into()
    }

    pub fn stretches(&self) -> &[[Week; 2]] {
        &self.0
    }

    pub fn contains(&self, week: Week) -> bool {
        self.0.iter().any(|&[start, end]| (start..end).contains(&week))
    }

    pub fn union(&self, other: &Self) -> Self {
        [&self.0[..], &other.0[..]].concat().into()
    }

    /// Those from `start`, and before `end`.
    pub fn within(&self, start: Week, end: Week) -> Self {
        self.0.iter().map(|&[from, to]| [from.max(start), to.min(end)]).collect::<Vec<_>>().into()
    }

    fn without(&self, week: Week) -> Self {
        self.within(Week(0), week).union(&self.within(Week(week.0 + 1), Week(u32::MAX)))
    }
}

/// What is known of one profile's play on one device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub profile: ProfileId,
    pub device: u32,
    /// The date on that device when it last sent anything that has arrived here.
    pub heard_on: Day,
    /// Those of which the holder of this row has the Dailies.
    pub whole: Weeks,
}

impl Row for Record {
    type Key = (ProfileId, u32);

    fn key(&self) -> Self::Key {
        (self.profile, self.device)
    }

    fn merged(&self, other: &Self) -> Self {
        Self { heard_on: self.heard_on.max(other.heard_on), whole: self.whole.union(&other.whole), ..*self }
    }
}

impl Ledger {
    pub fn device_id(&self) -> u32 {
        self.device().id.map_or(self.fresh_device, |id| id.value)
    }

    /// Call it before this phone's records leave it.
    pub fn keep_device_id(&mut self, now: Now) {
        if self.device().id.is_none() && !self.facts.players.is_empty() {
            self.add(Device { id: Some(Latest { stamp: now.millis, value: self.fresh_device }), ..Device::default() });
        }
    }

    /// Those of other devices, and this one's own as of now. Its own are never stored, so a wrong clock leaves no trace.
    pub fn records(&self, now: Now) -> Table<Record> {
        let device = self.device_id();
        let mut records = self.facts.records.filtered(|record| record.device != device);
        for player in self.facts.players.iter() {
            let past = Weeks::between(Week(0), Week::of(now.today()));
            let whole = self.open_dailies(player.profile, now).fold(past, |weeks, day| weeks.without(Week::of(day)));
            records.add(Record { profile: player.profile, device, heard_on: now.today(), whole });
        }
        records
    }

    /// The days of a profile's Dailies that were begun, and may yet be finished.
    fn open_dailies(&self, profile: ProfileId, now: Now) -> impl Iterator<Item = Day> {
        let saves = self.facts.games.iter().filter(move |saved| saved.game.profile == profile && saved.is_begun);
        let days = saves.filter(|saved| saved.slot == crate::game::ModeId::Daily.name()).filter_map(|saved| {
            let (_, game) = Playback::open(saved.replays.first()?).ok()?;
            Some(game.engine().seed)
        });
        days.filter(move |&day| day > add_days(now.today(), -PATIENCE_DAYS))
    }

    /// Of the Dailies played under a profile, all that a cup can need: the best of each day that is still its own, and any that
    /// was corrected. By day.
    pub fn dailies_to_vouch_for(&self, profile: ProfileId) -> Vec<GameResult> {
        let mut bests: BTreeMap<(Day, Option<u64>), GameResult> = BTreeMap::new();
        for result in self.facts.results.of_profile(profile).filter(|result| result.is_daily() && !result.is_off_day())
        {
            let is_corrected = self.facts.moves.contains(&result.game) || self.facts.strikes.contains(&result.game);
            let best = bests.entry((result.day, is_corrected.then_some(result.game.id))).or_insert(*result);
            *best = std::cmp::min_by(*best, *result, GameResult::by_merit);
        }
        bests.into_values().collect()
    }
}
