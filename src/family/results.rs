//! A game's identity, its result, and how good that is.

use std::cmp::{Ordering, Reverse};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Day, Now, Row, Table};
use crate::game::{Engine, Mode, ModeId, Ranking};
use crate::play::Figures;
use crate::sim::Outcome;
use crate::sim::calendar::is_current_somewhere;

/// A player as made on one phone. It is random.
pub type ProfileId = u32;

/// Which game: the profile that played it, and an id that also dates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct GameId {
    #[tsify(type = "number")]
    pub profile: ProfileId,
    /// The minute of its start since 2020 UTC, then 14 bits that rise by random steps.
    pub id: u64,
}

impl GameId {
    pub const IDS: u64 = 1 << 40;
    pub const IDS_A_MINUTE: u64 = 1 << 14;
    /// The start of 2020, in minutes since 1970.
    pub const FIRST_MINUTE: i32 = 26_297_280;
    const LONGEST_STEP: u64 = 2048;

    /// From `PROFILE-ID`.
    pub fn from_key(key: &str) -> Option<Self> {
        let (profile, id) = key.split_once('-')?;
        Some(Self { profile: profile.parse().ok()?, id: id.parse().ok()? })
    }

    /// `previous` is the latest id made for this profile.
    pub fn after(profile: ProfileId, previous: u64, now: Now, random: u32) -> Self {
        let minute = (now.minute() - Self::FIRST_MINUTE).max(0) as u64 * Self::IDS_A_MINUTE;
        // An id far ahead came from a wrong clock, and must not misdate the games after it.
        let follows = (minute..minute + 60 * Self::IDS_A_MINUTE).contains(&previous);
        let step = 1 + u64::from(random) % Self::LONGEST_STEP;
        Self { profile, id: (if follows { previous } else { minute } + step) % Self::IDS }
    }

    pub(super) fn all_of(profile: ProfileId) -> RangeInclusive<Self> {
        Self { profile, id: 0 }..=Self { profile, id: u64::MAX }
    }

    /// In minutes since 1970.
    pub fn started_at(self) -> i32 {
        Self::FIRST_MINUTE + (self.id % Self::IDS / Self::IDS_A_MINUTE) as i32
    }
}

/// How far a game has got, finished or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Reach {
    pub score: u64,
    pub lines: u32,
}

impl Reach {
    pub fn of(engine: &Engine) -> Self {
        let Figures { score, lines, .. } = Figures::of(engine);
        Self { score, lines }
    }
}

/// There are tens of thousands, so each is written as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Columns", into = "Columns")]
pub struct GameResult {
    pub game: GameId,
    pub mode: ModeId,
    pub score: u64,
    pub lines: u32,
    pub ticks: u32,
    /// The seed of a Daily; otherwise 0.
    pub day: Day,
    /// This phone has played or replayed it.
    pub is_proven: bool,
    /// That of a Daily's player when it began. Their first has none, nor has any from before there was par.
    pub par: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Columns(
    ProfileId,
    u64,
    ModeId,
    u64,
    u32,
    u32,
    Day,
    bool,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<u64>,
);

impl From<Columns> for GameResult {
    fn from(Columns(profile, id, mode, score, lines, ticks, day, is_proven, par): Columns) -> Self {
        Self { game: GameId { profile, id }, mode, score, lines, ticks, day, is_proven, par }
    }
}

impl From<GameResult> for Columns {
    fn from(GameResult { game, mode, score, lines, ticks, day, is_proven, par }: GameResult) -> Self {
        Self(game.profile, game.id, mode, score, lines, ticks, day, is_proven, par)
    }
}

impl GameResult {
    /// What a game would leave by ending now. Nothing for practice, or a mode that does not rank.
    pub fn of(game: GameId, engine: &Engine) -> Option<Self> {
        let mode = engine.mode;
        if engine.practice || mode.ranking == Ranking::Unranked {
            return None;
        }
        let Reach { score, mut lines } = Reach::of(engine);
        // A result has no mark for a win, so a race that was lost must show fewer lines than its goal.
        if mode.ranking == Ranking::ByTime && engine.outcome() != Outcome::Won {
            lines = lines.min(mode.goal() - 1);
        }
        let day = if mode.seeded_by_date { engine.seed } else { 0 };
        Some(Self { game, mode: mode.id, score, lines, ticks: engine.ticks, day, is_proven: true, par: None })
    }

    /// As it reaches another phone without its replay.
    pub fn as_claim(&self) -> Self {
        Self { is_proven: false, ..*self }
    }

    pub fn is_daily(&self) -> bool {
        Mode::of(self.mode).seeded_by_date
    }

    /// Higher is better. A race that was not finished has none.
    pub fn merit(&self) -> Option<i64> {
        let mode = Mode::of(self.mode);
        match mode.ranking {
            Ranking::ByScore => Some(self.score.min(i64::MAX as u64) as i64),
            Ranking::ByTime => (self.lines >= mode.goal()).then(|| -i64::from(self.ticks)),
            Ranking::Unranked => None,
        }
    }

    /// True for a Daily whose seed was not the date anywhere on Earth when the game began.
    pub fn is_off_day(&self) -> bool {
        self.is_daily() && !is_current_somewhere(self.day, self.game.started_at())
    }

    /// A Daily from a clock that was ahead has to wait for its day.
    pub fn ranks(&self, now: Now) -> bool {
        self.merit().is_some() && (!self.is_daily() || (!self.is_off_day() && self.day <= now.latest_day()))
    }

    /// Better first; of equals, the earlier.
    pub fn by_merit(a: &Self, b: &Self) -> Ordering {
        let order = |result: &Self| (Reverse(result.merit()), result.game.id, result.game.profile);
        order(a).cmp(&order(b))
    }

    /// True if an unfinished copy of this game has gone further.
    pub fn is_outrun_by(&self, reach: Reach) -> bool {
        match Mode::of(self.mode).ranking {
            Ranking::ByTime => self.merit().is_none() && reach.lines > self.lines,
            _ => reach.score > self.score,
        }
    }
}

impl Row for GameResult {
    type Key = GameId;

    fn key(&self) -> GameId {
        self.game
    }

    /// Of one game that went two ways, the way that went further stands. A proof holds only for the way that it proved.
    fn merged(&self, other: &Self) -> Self {
        let order = |result: &&Self| {
            (result.merit(), result.lines, result.score, result.ticks, result.mode, result.day, result.is_proven)
        };
        // A replay does not hold the par, so a proof must not lose it.
        Self { par: self.par.max(other.par), ..*std::cmp::max_by_key(self, other, order) }
    }
}

impl Table<GameResult> {
    /// Those that were played under a profile, whoever owns them now.
    pub fn of_profile(&self, profile: ProfileId) -> impl Iterator<Item = &GameResult> {
        self.range(GameId::all_of(profile))
    }
}
