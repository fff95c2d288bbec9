//! How much of a person's week this phone holds, and whether it still waits for the rest.

use super::records::PATIENCE_DAYS;
use super::{Day, Ledger, Now, Person, ProfileId, Record, Table, Week, Weeks};
use crate::ordered::Set;
use crate::sim::calendar::add_days;

/// A silence longer than this, in which nobody has played or been heard from, is as likely to be a wrong clock.
const LONGEST_BELIEVED_SILENCE_DAYS: i32 = 180;

/// Best first. The worst of a person's devices decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Holding {
    Whole,
    /// Whole but for a device that fell silent before it could tell of the week.
    Nearly,
    Silent,
    Awaited,
}

/// A device on which somebody plays.
pub(super) struct Source {
    whole: Weeks,
    /// The week of its latest news.
    heard_in: Week,
    /// The week in which that news is four weeks old.
    silent_in: Week,
    /// It is waited for only in the weeks before this one.
    awaited_before: Week,
}

/// What shows that time has really passed.
pub(super) struct Activity<'a> {
    /// The days on which anyone has a Daily.
    pub played: &'a Set<Day>,
    /// Of any device but this one.
    pub last_heard_on: Option<Day>,
}

impl Source {
    fn new(heard_on: Day, whole: Weeks, activity: &Activity, now: Now) -> Self {
        let silent_from = add_days(heard_on, PATIENCE_DAYS);
        let doubted_from = add_days(heard_on, LONGEST_BELIEVED_SILENCE_DAYS);
        let is_believed = now.today() <= doubted_from
            || activity.played.range(silent_from..=doubted_from).next().is_some()
            || activity.last_heard_on >= Some(silent_from);
        let awaited_before = if now.today() < silent_from {
            Week(u32::MAX)
        } else if is_believed {
            Week(0)
        } else {
            Week::of(doubted_from)
        };
        // A record from a clock that is ahead vouches for weeks that have not happened.
        let whole = if heard_on > now.latest_day() { Weeks::default() } else { whole };
        Self { whole, heard_in: Week::of(heard_on), silent_in: Week::of(silent_from), awaited_before }
    }

    /// `is_vouched_for` if any of the same person's devices has told of the whole week.
    fn holding(&self, week: Week, is_vouched_for: bool) -> Holding {
        if self.whole.contains(week) {
            Holding::Whole
        } else if week < self.awaited_before {
            Holding::Awaited
        } else if !is_vouched_for || week < self.heard_in {
            Holding::Silent
        } else if week <= self.silent_in {
            Holding::Nearly
        } else {
            // An old phone is not missed for ever by someone who plays on another.
            Holding::Whole
        }
    }
}

impl Holding {
    /// `sources` are one person's.
    pub(super) fn of(week: Week, sources: &[Source]) -> Self {
        let is_vouched_for = sources.iter().any(|source| source.whole.contains(week));
        sources.iter().map(|source| source.holding(week, is_vouched_for)).max().unwrap_or(Self::Silent)
    }
}

impl Ledger {
    pub(super) fn sources_of(
        &self,
        person: &Person,
        records: &Table<Record>,
        activity: &Activity,
        now: Now,
    ) -> Vec<Source> {
        let mut devices: Vec<(Day, Weeks)> =
            person.profiles.iter().flat_map(|&profile| self.devices_of(profile, records, now)).collect();
        if devices.is_empty() {
            // Nothing has come from them, but they were given somebody else's Daily.
            let latest = person.dailies.range(..=now.latest_day()).next_back();
            devices.extend(latest.map(|(&day, _)| (day, Weeks::default())));
        }
        devices.into_iter().map(|(heard_on, whole)| Source::new(heard_on, whole, activity, now)).collect()
    }

    /// For each device on which a profile plays, the day of its latest news and the weeks that it has vouched for.
    fn devices_of(&self, profile: ProfileId, records: &Table<Record>, now: Now) -> Vec<(Day, Weeks)> {
        let (here, elsewhere): (Vec<&Record>, Vec<&Record>) =
            records.of_profile(profile).partition(|record| record.device == self.device_id());
        let told = |record: &Record| (record.heard_on, record.whole.clone());
        let mut devices: Vec<(Day, Weeks)> = elsewhere.into_iter().map(told).collect();
        // A game is news too, whether or not a record came with it.
        if let Some(day) = self.last_game_elsewhere(profile, now) {
            match devices.iter_mut().max_by_key(|(heard_on, _)| *heard_on) {
                Some((heard_on, _)) => *heard_on = day.max(*heard_on),
                None => devices.push((day, Weeks::default())),
            }
        }
        devices.extend(here.into_iter().map(told));
        devices
    }
}
