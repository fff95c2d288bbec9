//! Rule sets. A shipped set is frozen, because old replays depend on it.

use super::{Grid, Kind, Piece};
use crate::sim::{Aim, Goal, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    /// Shuffled bags holding one of each kind.
    Bag,
    /// Uniform, but a repeat is redrawn once.
    RedrawRepeat,
    Uniform,
    /// Uniform, with a random column, turn and colour as well.
    Scattered,
    /// The queue, then the held piece, and no more.
    Finite,
}

/// Where a new piece appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spawning {
    /// With its lowest cells in the second row from the top, or up to two rows higher if it is
    /// blocked. A piece that locks wholly above the field ends the game.
    Lenient,
    /// Against the top of the field, or not at all.
    Strict,
}

/// What a turn that does not fit may try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kicks {
    Srs,
    OffWalls,
    None,
}

/// Gravity, and with it the way a piece locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// Fractions of a row a tick, with a lock delay.
    Modern,
    /// Ticks a row from a table. The piece locks when it is due to fall and cannot.
    Table,
    /// As `Table`, two ticks quicker each level.
    Linear,
    /// Nothing falls or locks by itself.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Spins, back-to-back, combos, empty boards and drops all pay.
    Modern,
    /// As `Modern`, but drops pay nothing.
    ModernWithoutDrops,
    /// 40, 100, 300, 1,200 and 3,000.
    Classic,
    /// 10 a piece and 50 a row.
    PerPiece,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levelling {
    ByLines,
    ByScore,
    /// One more every [`DUEL_LEVEL_TICKS`].
    ByTime,
    Fixed,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    pub width: i8,
    pub height: i8,
    pub kinds: &'static [Kind],
    pub dealing: Dealing,
    pub previews: usize,
    pub hold: bool,
    pub spawning: Spawning,
    pub kicks: Kicks,
    /// A T turned into a gap counts as a spin.
    pub spins: bool,
    pub gravity: Gravity,
    pub scoring: Scoring,
    pub levelling: Levelling,
    /// Ticks without a piece after a clear.
    pub clear_pause: u32,
    pub goal: Option<Goal>,
    /// Rows of snow that a game starts on, each with one hole.
    pub snow_rows: i8,
    pub time_limit: Option<u32>,
    /// The game ends when this many have locked.
    pub piece_limit: Option<u32>,
    pub undo: bool,
    /// Takes snow from an opponent.
    pub duel: bool,
}

pub const LOCK_DELAY: u32 = 30;
pub const DUEL_LEVEL_TICKS: u32 = 30 * TICKS_PER_SECOND;
pub const LOCK_RESETS: u8 = 15;
/// Modern gravity counts in this fraction of a row.
pub const ROW: u32 = 65_536;

const SEVEN: &[Kind] = &[Kind::I, Kind::O, Kind::T, Kind::J, Kind::L, Kind::S, Kind::Z];

pub const MARATHON: Rules = Rules {
    width: 10,
    height: 20,
    kinds: SEVEN,
    dealing: Dealing::Bag,
    previews: 5,
    hold: true,
    spawning: Spawning::Lenient,
    kicks: Kicks::Srs,
    spins: true,
    gravity: Gravity::Modern,
    scoring: Scoring::Modern,
    levelling: Levelling::ByLines,
    clear_pause: 15,
    goal: None,
    snow_rows: 0,
    time_limit: None,
    piece_limit: None,
    undo: false,
    duel: false,
};
const RACE: Rules = Rules { levelling: Levelling::Fixed, clear_pause: 0, ..MARATHON };
pub const SPRINT: Rules = Rules { goal: Some(Goal { aim: Aim::Lines, count: 40 }), ..RACE };
pub const ULTRA: Rules = Rules { time_limit: Some(120 * TICKS_PER_SECOND), ..RACE };
pub const CALM: Rules = Rules { levelling: Levelling::Fixed, undo: true, ..MARATHON };
pub const PUZZLE: Rules = Rules { dealing: Dealing::Finite, gravity: Gravity::None, undo: true, ..RACE };
pub const PATIENCE: Rules =
    Rules { gravity: Gravity::None, scoring: Scoring::ModernWithoutDrops, piece_limit: Some(60), ..RACE };
pub const DIG: Rules = Rules { goal: Some(Goal { aim: Aim::Snow, count: 1 }), snow_rows: 10, ..RACE };
pub const DUEL: Rules = Rules { levelling: Levelling::ByTime, duel: true, ..MARATHON };
pub const CLASSIC: Rules = Rules {
    dealing: Dealing::RedrawRepeat,
    previews: 1,
    hold: false,
    spawning: Spawning::Strict,
    kicks: Kicks::OffWalls,
    spins: false,
    gravity: Gravity::Table,
    scoring: Scoring::Classic,
    ..MARATHON
};
pub const BUBBLES: Rules = Rules {
    width: 15,
    height: 26,
    dealing: Dealing::Scattered,
    kicks: Kicks::None,
    gravity: Gravity::Linear,
    scoring: Scoring::PerPiece,
    levelling: Levelling::ByScore,
    ..CLASSIC
};
pub const LONGBAR: Rules =
    Rules { width: 16, kinds: &[Kind::O, Kind::S, Kind::L, Kind::F], dealing: Dealing::Uniform, ..CLASSIC };

impl Rules {
    /// Where a piece appears, or nothing if the stack is in the way. `left` is centred if absent.
    pub fn spawn(&self, grid: &Grid, kind: Kind, turns: u8, left: Option<i8>) -> Option<Piece> {
        let size = Piece::at(kind, turns, 0, 0);
        let (depth, spare_rows) = match self.spawning {
            Spawning::Lenient => (2, 2),
            Spawning::Strict => (size.height(), 0),
        };
        let left = left.unwrap_or((self.width - size.width()) / 2);
        (0..=spare_rows).map(|raised| size.moved(left, self.height - depth + raised)).find(|&piece| grid.fits(piece))
    }

    /// True if locking here ends the game.
    pub fn locks_out(&self, piece: Piece, cleared_rows: u32) -> bool {
        self.spawning == Spawning::Lenient && cleared_rows == 0 && piece.bottom() >= self.height
    }
}

impl Gravity {
    /// The progress made in a tick, and the progress that makes a row.
    pub fn rate(self, level: u32) -> (u32, u32) {
        const MODERN: [u32; 18] = [
            1_093, 1_378, 1_769, 2_311, 3_076, 4_169, 5_759, 8_107, 11_635, 17_027, 25_416, 38_709, 60_169, 95_484,
            154_743, 256_187, 433_425, 749_597,
        ];
        match (self, level) {
            (Self::Modern, _) => (MODERN.get(level as usize - 1).copied().unwrap_or(20 * ROW), ROW),
            (Self::Table, ..=9) => (1, 53 - 5 * level),
            (Self::Table, 10) => (1, 6),
            (Self::Table, 11..=19) => (1, 5 - (level - 11) / 3),
            (Self::Table, 20..=29) => (1, 2),
            (Self::Table, _) => (1, 1),
            (Self::Linear, ..=19) => (1, 42 - 2 * level),
            (Self::Linear, _) => (1, 3),
            (Self::None, _) => (0, 1),
        }
    }
}
