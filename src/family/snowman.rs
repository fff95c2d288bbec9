//! The goal that a family meets together each week, by clearing rows.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::table::greater_stands;
use super::{GameId, GameResult, Ledger, Now, Person, ProfileId, Week};
use crate::ordered::Map;
use crate::sim::calendar::day_at;

/// About what the slowest player clears in a week of Dailies and a few games of Calm.
const ROWS_EACH: u32 = 100;
/// Someone who has cleared no row for this many weeks does not add to the goal.
pub const WEEKS_COUNTED_ON: u32 = 4;

/// Rows that one profile has cleared on one device. Results alone would leave out Calm, duels and the journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cleared {
    pub profile: ProfileId,
    pub week: Week,
    pub device: u32,
    pub rows: u32,
}
greater_stands!(Cleared, (ProfileId, Week, u32), |cleared| (cleared.profile, cleared.week, cleared.device));

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Snowman {
    pub rows: u32,
    pub goal: u32,
    /// One of each helper's profiles, with their rows. In the order of the profiles, since it is no contest.
    pub helpers: Vec<(u32, u32)>,
}

/// A count goes by the player's own date, and only a Daily says what that was.
fn possible_weeks(result: &GameResult) -> [Week; 2] {
    let day_in = |zone_hours: i32| day_at(result.game.started_at() + zone_hours * 60);
    let days = if result.is_daily() { [result.day; 2] } else { [day_in(-12), day_in(14)] };
    days.map(Week::of)
}

impl Ledger {
    pub(super) fn count_rows(&mut self, game: GameId, rows: u32, now: Now) {
        if rows == 0 {
            return;
        }
        self.store_device_id(now);
        let (profile, week, device) = (game.profile, Week::of(now.today()), self.device_id());
        let earlier = self.facts.cleared.get(&(profile, week, device)).map_or(0, |cleared| cleared.rows);
        self.add(Cleared { profile, week, device, rows: earlier.saturating_add(rows) });
    }

    /// From the start of one week to the end of another.
    pub(super) fn rows_of(&self, person: &Person, weeks: [Week; 2]) -> u32 {
        person.profiles.iter().flat_map(|&profile| self.rows_by_week(profile, weeks)).fold(0, u32::saturating_add)
    }

    /// Results show at least some of what no count has come for.
    fn rows_by_week(&self, profile: ProfileId, [first, last]: [Week; 2]) -> impl Iterator<Item = u32> {
        let mut weeks: Map<Week, [u32; 2]> = Map::new();
        let mut add = |week: Week, source: usize, rows: u32| {
            if (first..=last).contains(&week) {
                let sum = &mut weeks.get_or_default(week)[source];
                *sum = sum.saturating_add(rows);
            }
        };
        let mut counting_since = None;
        for cleared in self.facts.cleared.range((profile, Week(0), 0)..=(profile, Week(u32::MAX), u32::MAX)) {
            counting_since.get_or_insert(cleared.week);
            add(cleared.week, 0, cleared.rows);
        }
        for result in self.facts.results.of_profile(profile) {
            let [earliest, latest] = possible_weeks(result);
            // It may be in the other week's count.
            if earliest == latest || counting_since.is_none_or(|since| latest < since) {
                add(earliest, 1, result.lines);
            }
        }
        weeks.into_values().map(|[counted, shown]| counted.max(shown))
    }

    /// The weeks before set the goal, so that once there are any, nobody who joins in takes a finished snowman down.
    pub fn snowman(&self, week: Week) -> Snowman {
        let earlier = [WEEKS_COUNTED_ON, 1].map(|count| Week(week.0.saturating_sub(count)));
        let regulars = self.listed().filter(|person| self.rows_of(person, earlier) > 0).count();
        let size = if regulars > 0 { regulars } else { self.listed().count().max(1) };
        let shares = self.listed().map(|person| (person.id, self.rows_of(person, [week, week])));
        let helpers: Vec<(u32, u32)> = shares.filter(|&(_, rows)| rows > 0).collect();
        let rows = helpers.iter().map(|&(_, rows)| rows).fold(0, u32::saturating_add);
        Snowman { rows, goal: ROWS_EACH * size as u32, helpers }
    }
}
