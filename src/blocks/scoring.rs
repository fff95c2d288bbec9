use super::{Scoring, Spin};

/// What earlier locks leave to the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    /// Consecutive clearing locks up to now.
    pub clears: u32,
    /// The latest clear was four lines or a spin.
    pub hard_clear: bool,
    /// The latest lock was paid as back-to-back.
    pub back_to_back: bool,
}

impl Scoring {
    pub fn pays_for_drops(self) -> bool {
        self == Self::Modern
    }

    /// The points for a lock at `level`. Only a practice board with rows already full can
    /// clear more lines than the tables list; that pays as their last entry.
    pub fn points(self, chain: &mut Chain, level: u32, lines: u32, spin: Spin, emptied: bool) -> u64 {
        let level = u64::from(level);
        match self {
            Self::Classic => level * by_lines(&[0, 40, 100, 300, 1_200, 3_000], lines),
            Self::PerPiece => 10 + 50 * level * u64::from(lines),
            Self::Modern | Self::ModernWithoutDrops => level * modern(chain, lines, spin, emptied),
        }
    }
}

fn by_lines(table: &[u16], lines: u32) -> u64 {
    u64::from(table[(lines as usize).min(table.len() - 1)])
}

fn modern(chain: &mut Chain, lines: u32, spin: Spin, emptied: bool) -> u64 {
    let table: &[u16] = match spin {
        Spin::None => &[0, 100, 300, 500, 800],
        Spin::Mini => &[100, 200, 400],
        Spin::Full => &[400, 800, 1_200, 1_600],
    };
    let base = by_lines(table, lines);
    if lines == 0 {
        *chain = Chain { hard_clear: chain.hard_clear, ..Chain::default() };
        return base;
    }
    let hard_clear = lines >= 4 || spin != Spin::None;
    let back_to_back = hard_clear && chain.hard_clear;
    let combo = 50 * u64::from(chain.clears);
    *chain = Chain { clears: chain.clears + 1, hard_clear, back_to_back };
    let bonus = match emptied {
        false => 0,
        true if back_to_back && lines >= 4 => 3_200,
        true => by_lines(&[0, 800, 1_200, 1_800, 2_000], lines),
    };
    base * if back_to_back { 3 } else { 2 } / 2 + combo + bonus
}
