//! What a puzzle or a level asks of its player.

use serde::Serialize;
use tsify::Tsify;

use super::name_of;

/// The order is part of the replay format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Aim {
    /// A clear that leaves the board empty.
    Empty,
    Lines,
    /// T-spins, full or mini, that clear rows.
    Spins,
    /// Every present that the board began with.
    Presents,
    /// Every row that the board began with.
    Snow,
    /// Clears of four rows.
    Fours,
    /// Clearing locks in a row.
    Combo,
    Score,
    Apples,
}

impl Aim {
    pub const ALL: [Self; 9] = {
        use Aim::*;
        [Empty, Lines, Spins, Presents, Snow, Fours, Combo, Score, Apples]
    };

    pub fn name(self) -> &'static str {
        name_of(self)
    }

    /// False where the starting board decides how much is needed.
    pub fn is_counted(self) -> bool {
        !matches!(self, Self::Empty | Self::Presents | Self::Snow)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub aim: Aim,
    /// 1 for an aim that is not counted.
    pub count: u32,
}

/// What stars are given for using little of. The order is part of the replay format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    Pieces,
    Ticks,
    Hints,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Pieces, Self::Ticks, Self::Hints];
}

/// A win earns one star, or more for using at most this much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StarRule {
    pub measure: Measure,
    pub two: u32,
    pub three: u32,
}

impl StarRule {
    pub fn stars_for(self, used: u32) -> u8 {
        1 + u8::from(used <= self.two) + u8::from(used <= self.three)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub goal: Goal,
    /// Lost when this many have locked without meeting the goal. 0 is no limit, here and below.
    pub most_pieces: u32,
    pub most_ticks: u32,
    /// Only a level of the journey has one.
    pub stars: Option<StarRule>,
}

impl Challenge {
    pub fn of(goal: Goal) -> Self {
        Self { goal, most_pieces: 0, most_ticks: 0, stars: None }
    }
}
