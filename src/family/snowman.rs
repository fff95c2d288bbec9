//! The goal that a family meets together each week, by clearing rows in any game.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::table::greater_stands;
use super::{GameId, Ledger, Now, Person, ProfileId, Week};

/// About what the slowest player clears in a week of Dailies and a few games of Calm.
const ROWS_EACH: u32 = 100;
/// Someone who has cleared no row for this many weeks does not add to the goal.
const WEEKS_COUNTED_ON: u32 = 4;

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

    /// From the start of one week to the end of another. Results show at least some of what no count has come for.
    pub(super) fn rows_of(&self, person: &Person, [first, last]: [Week; 2]) -> u32 {
        let of_profile = |&profile: &ProfileId| {
            let counts = self.facts.cleared.range((profile, first, 0)..=(profile, last, u32::MAX));
            let results =
                self.facts.results.of_profile(profile).filter(|result| (first..=last).contains(&result.week()));
            let counted = counts.map(|cleared| cleared.rows).fold(0, u32::saturating_add);
            counted.max(results.map(|result| result.lines).fold(0, u32::saturating_add))
        };
        person.profiles.iter().map(of_profile).fold(0, u32::saturating_add)
    }

    /// The goal is set by the weeks before, so that nobody who joins in can take a finished snowman down again.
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
