//! For which weeks a phone holds all of somebody's Dailies.
//!
//! A device knows every game that was played on it, so it can vouch for its own players' past weeks. That word travels with
//! the Dailies that it is about. Whoever sends a record for a week sends [`Ledger::dailies_to_vouch_for`] with it.

use serde::{Deserialize, Serialize};

use super::{
    Day, Device, Facts, GameId, GameResult, Latest, Ledger, Now, Player, ProfileId, Row, SavedGame, Table, Week,
};
use crate::game::ModeId;
use crate::ordered::{Map, Sort};
use crate::replay::Playback;
use crate::sim::calendar::{add_days, day_at};

/// Nobody is waited for longer than this, and no unfinished Daily holds its week open for longer.
pub(super) const PATIENCE_DAYS: i32 = 28;
/// Time zones and a clock that is a little out explain less than this.
pub(super) const DAYS_THAT_SHOW_A_WRONG_CLOCK: i32 = 7;
/// Stands for the device that wrote a backup of version 1, which had no id.
const UNNAMED_DEVICE: u32 = 0;
/// Stands for the device on which a guest of some phone has played too, until a second real one is known.
const IMPLIED_DEVICE: u32 = u32::MAX;

/// A set of weeks, as sorted stretches that neither touch nor overlap. Each includes its start, and not its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<[Week; 2]>")]
pub struct Weeks(Vec<[Week; 2]>);

impl From<Vec<[Week; 2]>> for Weeks {
    fn from(mut stretches: Vec<[Week; 2]>) -> Self {
        stretches.retain(|[start, end]| start < end);
        stretches.order_by(Ord::cmp);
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
    /// How often this phone has found its row to be false, so that no other tab or store brings that back. It never travels.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub retractions: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Record {
    pub fn new(profile: ProfileId, device: u32, heard_on: Day, whole: Weeks) -> Self {
        Self { profile, device, heard_on, whole, retractions: 0 }
    }

    /// One from a clock that is ahead vouches for weeks that have not happened.
    pub fn is_believable(&self, now: Now) -> bool {
        self.heard_on <= now.latest_day()
    }
}

impl Table<Record> {
    pub fn of_profile(&self, profile: ProfileId) -> impl Iterator<Item = &Record> {
        self.range((profile, 0)..=(profile, u32::MAX))
    }
}

impl Row for Record {
    type Key = (ProfileId, u32);

    fn key(&self) -> Self::Key {
        (self.profile, self.device)
    }

    fn merged(&self, other: &Self) -> Self {
        if self.retractions != other.retractions {
            return std::cmp::max_by_key(self, other, |record| record.retractions).clone();
        }
        Self { heard_on: self.heard_on.max(other.heard_on), whole: self.whole.union(&other.whole), ..*self }
    }
}

pub(super) fn day_of_daily(saved: &SavedGame) -> Option<Day> {
    let replay = saved.replays.first().filter(|_| saved.slot == ModeId::Daily.name())?;
    let (_, game) = Playback::open(replay).ok()?;
    Some(game.engine().seed)
}

impl Facts {
    /// A backup of version 1 has no records, but has every game that its own players had played there.
    /// Without this, the phone that restores it would vouch for the weeks since, as if they had played nowhere else.
    pub(super) fn vouch_for_unrecorded_players(&mut self, now: Now) {
        for &Player { profile, .. } in self.players.iter() {
            // A game that was not proven there came from another device, whose weeks the backup cannot vouch for.
            let has_played_elsewhere = self.results.of_profile(profile).any(|result| !result.is_proven);
            if has_played_elsewhere || self.records.of_profile(profile).next().is_some() {
                continue;
            }
            let starts = self.results.of_profile(profile).map(|result| result.game.started_at());
            if let Some(minute) = starts.filter(|&minute| minute <= now.minute()).max() {
                let heard_on = day_at(minute);
                let whole = Weeks::between(Week(0), Week::of(heard_on));
                self.records.add(Record::new(profile, UNNAMED_DEVICE, heard_on, whole));
            }
        }
    }
}

impl Ledger {
    pub fn device_id(&self) -> u32 {
        self.device().id.map_or(self.fresh_device, |id| id.value)
    }

    /// Call it before this phone's records leave it.
    pub fn keep_device_id(&mut self, now: Now) {
        self.end_untouched_dailies(now);
        self.store_device_id(now);
    }

    pub(super) fn store_device_id(&mut self, now: Now) {
        if self.device().id.is_none() && !self.facts.players.is_empty() {
            self.add(Device { id: Some(Latest { stamp: now.millis, value: self.fresh_device }), ..Device::default() });
        }
    }

    /// Those of other devices, and this one's own as of now. Its own are never stored, so a wrong clock leaves no trace.
    pub fn records(&self, now: Now) -> Table<Record> {
        let device = self.device_id();
        let stored = self.facts.records.iter().filter(|record| record.device != device);
        let mut records: Table<Record> = stored.map(|record| Record { retractions: 0, ..record.clone() }).collect();
        let taken_over = self.device().taken_over.map(|browser| browser.value);
        for &Player { profile, .. } in self.facts.players.iter() {
            let past = Weeks::between(Week(0), Week::of(now.today()));
            let whole = self.open_dailies(profile, now).fold(past, |weeks, day| weeks.without(Week::of(day)));
            if let Some(browser) = taken_over.filter(|&browser| records.contains(&(profile, browser))) {
                records.add(Record::new(profile, browser, now.today(), whole.clone()));
            }
            records.add(Record::new(profile, device, now.today(), whole));
            if let Some(day) = self.last_game_elsewhere(profile, now) {
                records.add(Record::new(profile, IMPLIED_DEVICE, day, Weeks::default()));
            }
        }
        let real_devices = |profile| records.of_profile(profile).filter(|other| other.device != IMPLIED_DEVICE).count();
        records.filtered(|record| record.device != IMPLIED_DEVICE || real_devices(record.profile) < 2)
    }

    /// The day of a profile's latest game that cannot have been played on this phone.
    pub(super) fn last_game_elsewhere(&self, profile: ProfileId, now: Now) -> Option<Day> {
        let here_after = match self.facts.players.get(&profile) {
            None => i32::MAX,
            Some(player) if player.is_adopted => Now { millis: player.since, ..now }.minute(),
            Some(_) => i32::MIN,
        };
        // Whatever is played here is proven. Only this shows which players of version 1 were guests.
        let results = self.facts.results.of_profile(profile);
        let elsewhere = results.filter(|result| !result.is_proven || result.game.started_at() <= here_after);
        elsewhere.map(|result| result.game.started_at()).filter(|&minute| minute <= now.minute()).max().map(day_at)
    }

    /// The arriving records that can be believed, each made to replace a stored one that it shows to be false.
    pub(super) fn sift_records(&self, arriving: &Table<Record>, now: Now) -> Table<Record> {
        let (latest, device) = (now.latest_day(), self.device_id());
        let believed = arriving.iter().filter(|record| record.is_believable(now) && record.device != device);
        // One gets in while this phone's clock is ahead as well. Merged with the true ones, it would outdate them all.
        let limit = add_days(latest, DAYS_THAT_SHOW_A_WRONG_CLOCK);
        let retractions_after = |stored: &Record| stored.retractions.saturating_add(u32::from(stored.heard_on > limit));
        let counted = |record: &Record| {
            let retractions = self.facts.records.get(&record.key()).map_or(0, retractions_after);
            Record { retractions, ..record.clone() }
        };
        believed.map(counted).collect()
    }

    /// A browser that carries its player into the installed app is left behind, so the app answers for it from then on.
    pub(super) fn take_over_from_browser(&mut self, carrier: ProfileId, arriving: &Table<Record>, now: Now) {
        let devices: Vec<u32> = arriving.of_profile(carrier).map(|record| record.device).collect();
        // Of several, nothing tells which is the browser.
        if let [browser] = devices[..] {
            let stamp = now.stamp_after(self.device().taken_over.map(|earlier| earlier.stamp));
            self.add(Device { taken_over: Some(Latest { stamp, value: browser }), ..Device::default() });
        }
    }

    /// The days of a profile's Dailies that were begun, and may yet be finished.
    fn open_dailies(&self, profile: ProfileId, now: Now) -> impl Iterator<Item = Day> {
        let begun = self.facts.games.range(GameId::all_of(profile)).filter(|saved| saved.is_begun);
        begun.filter_map(day_of_daily).filter(move |&day| day > add_days(now.today(), -PATIENCE_DAYS))
    }

    /// A Daily that was opened and left does not hold its week open, so it must not be played once that is vouched for.
    fn end_untouched_dailies(&mut self, now: Now) {
        let is_of_a_past_week = |day| Week::of(day) < Week::of(now.today());
        let stale =
            self.facts.games.filtered(|saved| !saved.is_begun && day_of_daily(saved).is_some_and(is_of_a_past_week));
        for saved in stale.iter() {
            self.end_game(saved.game, saved.progress);
        }
    }

    /// The Daily that counts in place of one that is corrected: the best other one of its profile and day.
    pub fn daily_behind(&self, corrected: GameId) -> Option<GameResult> {
        let day = self.facts.results.get(&corrected).filter(|result| result.is_daily())?.day;
        // The games of one date begin within 50 hours of each other.
        let span = 50 * 60 * GameId::IDS_A_MINUTE;
        let [first, last] = [corrected.id.saturating_sub(span), corrected.id.saturating_add(span)];
        let near = self.facts.results.range(GameId { id: first, ..corrected }..=GameId { id: last, ..corrected });
        let others = near.filter(|result| result.day == day && !self.is_corrected(result.game) && !result.is_off_day());
        others.copied().min_by(GameResult::by_merit)
    }

    fn is_corrected(&self, game: GameId) -> bool {
        self.facts.moves.contains(&game) || self.facts.strikes.contains(&game)
    }

    /// Of the Dailies played under a profile, all that a cup can need: the best of each day that is still its own, and any that
    /// was corrected. By day.
    pub fn dailies_to_vouch_for(&self, profile: ProfileId) -> Vec<GameResult> {
        let mut bests: Map<(Day, Option<u64>), GameResult> = Map::new();
        for result in self.facts.results.of_profile(profile).filter(|result| result.is_daily() && !result.is_off_day())
        {
            let is_corrected = self.is_corrected(result.game);
            let best = bests.get_or_insert((result.day, is_corrected.then_some(result.game.id)), *result);
            *best = std::cmp::min_by(*best, *result, GameResult::by_merit);
        }
        bests.into_values().collect()
    }
}
