//! How good a board and a clear are. The weights were chosen by judgement and checked on seeds below 1,000;
//! the benchmark uses others.

use crate::blocks::{Grid, Spin};

const HOLE: i32 = -420;
/// For each cell that must go before a hole is open again, up to four a hole.
const COVER: i32 = -35;
const STEP: i32 = -22;
const STEP_SQUARED: i32 = -7;
/// For each row, up to four, that lacks only the well's cell.
const READY_ROW: i32 = 45;
const WELL_AT_WALL: i32 = 90;
const HEIGHT: i32 = -8;
const SAFE_HEIGHT: i32 = 9;
const DANGER_SQUARED: i32 = -28;
/// Small clears spend rows that a four could have used.
const CLEARS: [i32; 5] = [0, -190, -220, -200, 520];
const SPIN_CLEARS: [i32; 4] = [0, 60, 420, 620];
pub const TOPPED_OUT: i32 = -100_000;

/// A board's evaluation in parts, so that a hint can say which part decided it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evaluation {
    pub hole_count: i32,
    pub holes: i32,
    pub flatness: i32,
    pub ready_rows: i32,
    pub well: i32,
    pub lowness: i32,
}

pub fn column_heights(grid: &Grid) -> [i8; 16] {
    let mut heights = [0; 16];
    let (mut above, mut y) = (0, grid.stack_height());
    while y > 0 {
        let mut tops = grid.rows[y - 1] & !above;
        above |= tops;
        while tops != 0 {
            heights[tops.trailing_zeros() as usize & 15] = y as i8;
            tops &= tops - 1;
        }
        y -= 1;
    }
    heights
}

pub fn clear_reward(lines: u32, spin: Spin) -> i32 {
    if spin == Spin::Full { SPIN_CLEARS[(lines as usize).min(3)] } else { CLEARS[(lines as usize).min(4)] }
}

impl Evaluation {
    // Plain loops: the wasm is optimised for size, which leaves iterator calls in this hot path.
    pub fn of(grid: &Grid) -> Self {
        let heights = column_heights(grid);
        let width = grid.width as usize;
        let mut evaluation = Self::default();

        let top = grid.stack_height();
        let (mut above, mut y) = (0, top);
        while y > 0 {
            y -= 1;
            let mut holes = above & !grid.rows[y];
            while holes != 0 {
                let cover = i32::from(heights[holes.trailing_zeros() as usize & 15]) - y as i32 - 1;
                evaluation.hole_count += 1;
                evaluation.holes += HOLE + COVER * cover.min(4);
                holes &= holes - 1;
            }
            above |= grid.rows[y];
        }

        let (mut well, mut x) = (width - 1, 0);
        while x < width {
            if heights[x] < heights[well] {
                well = x;
            }
            x += 1;
        }
        let floor = heights[well] as usize;
        while evaluation.ready_rows < 4
            && grid.rows.get(floor + evaluation.ready_rows as usize) == Some(&(grid.full_row() ^ 1 << well))
        {
            evaluation.ready_rows += 1;
        }
        evaluation.well =
            READY_ROW * evaluation.ready_rows + if well == 0 || well == width - 1 { WELL_AT_WALL } else { 0 };

        let (mut previous, mut x) = (heights[usize::from(well == 0)], 0);
        while x < width {
            if x != well {
                let step = i32::from(heights[x] - previous).abs();
                evaluation.flatness += STEP * step + STEP_SQUARED * step * step;
                previous = heights[x];
            }
            x += 1;
        }

        let danger = (top as i32 - SAFE_HEIGHT).max(0);
        evaluation.lowness = HEIGHT * top as i32 + DANGER_SQUARED * danger * danger;
        evaluation
    }

    pub fn total(&self) -> i32 {
        self.holes + self.flatness + self.well + self.lowness
    }
}
