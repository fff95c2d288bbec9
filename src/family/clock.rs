//! What a phone's clock says, which may be wrong.

use serde::{Deserialize, Serialize};

use super::GameId;
use crate::sim::calendar::{day_at, day_of_number, number_of_day};

/// A date as the number YYYYMMDD.
pub type Day = u32;
/// Orders the versions of a fact: milliseconds since 1970, or more.
pub type Stamp = u64;

/// No clock reaches this, so readers can lower any stamp to it and still leave room above.
pub const MAX_STAMP: Stamp = 1 << 48;
/// The clocks that are furthest ahead of UTC.
const EARLIEST_ZONE_MINUTES: i32 = 14 * 60;
/// 1 January 1970 was a Thursday.
const DAYS_FROM_FIRST_MONDAY: i32 = 3;

/// True for a real date from 2020 to 2999.
pub fn is_date(day: Day) -> bool {
    (20_200_101..=29_991_231).contains(&day) && day_of_number(number_of_day(day)) == day
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Since 1970.
    pub millis: u64,
    /// How far local time is ahead of UTC.
    pub zone_minutes: i32,
}

impl Now {
    pub fn minute(self) -> i32 {
        (self.millis / 60_000).min(i32::MAX as u64) as i32
    }

    pub fn today(self) -> Day {
        day_at(self.minute().saturating_add(self.zone_minutes))
    }

    /// In this phone's time zone.
    pub fn day_begun(self, game: GameId) -> Day {
        day_at(game.started_at().saturating_add(self.zone_minutes))
    }

    /// The last date that has begun anywhere on Earth.
    pub fn latest_day(self) -> Day {
        day_at(self.minute().saturating_add(EARLIEST_ZONE_MINUTES))
    }

    /// A stamp that beats these, even if they came from a clock that is ahead of this one.
    pub fn stamp_after(self, earlier: impl IntoIterator<Item = Stamp>) -> Stamp {
        earlier.into_iter().map(|stamp| stamp.saturating_add(1)).fold(self.millis, Stamp::max)
    }
}

/// Monday to Sunday, counted from the week in which 1970 began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Week(pub u32);

impl Week {
    pub fn of(day: Day) -> Self {
        Self((number_of_day(day) + DAYS_FROM_FIRST_MONDAY).max(0) as u32 / 7)
    }

    /// Monday first.
    pub fn days(self) -> [Day; 7] {
        let monday = (self.0 as i32).saturating_mul(7) - DAYS_FROM_FIRST_MONDAY;
        std::array::from_fn(|weekday| day_of_number(monday.saturating_add(weekday as i32)))
    }

    pub fn monday(self) -> Day {
        self.days()[0]
    }

    pub fn sunday(self) -> Day {
        self.days()[6]
    }
}
