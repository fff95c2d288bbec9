//! Who has won a game, and how a match then stands. Pairs are the first (near) side, then the second.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The wins that take a best of three.
const WINS_NEEDED: u32 = 2;

/// How a duel ended for the first side. The order is part of a meeting's messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Won,
    Lost,
    Draw,
}

impl Verdict {
    /// As the other side sees it.
    pub fn reversed(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Lost => Self::Won,
            Self::Draw => Self::Draw,
        }
    }
}

/// One game or a best of three, with the games that each side has won so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Match {
    pub is_of_three: bool,
    pub wins: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MatchProgress {
    /// With the game that has just ended.
    pub wins: [u32; 2],
    pub goes_on: bool,
    /// The match to which the next game belongs: this one if it goes on, or else a new one.
    pub next: Match,
}

impl Match {
    /// A draw counts for neither side.
    pub fn after_game(self, verdict: Verdict) -> MatchProgress {
        let [first, second] = self.wins;
        let wins = match verdict {
            Verdict::Won => [first + 1, second],
            Verdict::Lost => [first, second + 1],
            Verdict::Draw => [first, second],
        };
        let goes_on = self.is_of_three && wins.iter().all(|&count| count < WINS_NEEDED);
        let next = Self { wins: if goes_on { wins } else { [0, 0] }, ..self };
        MatchProgress { wins, goes_on, next }
    }
}
