use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{name_of, named};

/// One thing a player does, taking no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    RotateCw,
    RotateCcw,
    SoftDrop,
    SonicDrop,
    HardDrop,
    Hold,
    Up,
    Down,
    Undo,
}

impl Action {
    pub const ALL: [Action; 11] = [
        Self::Left,
        Self::Right,
        Self::RotateCw,
        Self::RotateCcw,
        Self::SoftDrop,
        Self::SonicDrop,
        Self::HardDrop,
        Self::Hold,
        Self::Up,
        Self::Down,
        Self::Undo,
    ];

    pub fn name(self) -> &'static str {
        name_of(self)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        named(name)
    }
}
