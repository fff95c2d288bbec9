//! How good a board and a clear are. The weights were chosen by judgement and checked on seeds below 1,000;
//! the benchmark uses others.

use crate::blocks::{Grid, Spin};

const STEP: i32 = -22;
const STEP_SQUARED: i32 = -7;
const HEIGHT: i32 = -8;
const DANGER_SQUARED: i32 = -28;
pub const TOPPED_OUT: i32 = -100_000;

/// What a player cares for, and how far it looks. Most fields are narrow because the duel keeps a table of these.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub pieces_ahead: u8,
    pub safe_height: i8,
    pub hole: i16,
    /// For each cell that must go before a hole is open again, up to four a hole.
    pub cover: i16,
    /// For each row, up to four, that lacks only the well's cell.
    pub ready_row: i16,
    pub well_at_wall: i16,
    /// For each filled cell in the two rows of a slot that a T could be turned into.
    pub slot_cell: i16,
    /// For each row that the piece in play clears, rather than a later one.
    pub haste: i16,
    /// By rows cleared.
    pub clears: [i32; 5],
    pub spin_clears: [i32; 4],
}

impl Style {
    pub const COACH: Self = Self {
        pieces_ahead: 3,
        safe_height: 9,
        hole: -420,
        cover: -35,
        ready_row: 45,
        well_at_wall: 90,
        slot_cell: 0,
        haste: 0,
        // Small clears spend rows that a four could have used.
        clears: [0, -190, -220, -200, 520],
        spin_clears: [0, 60, 420, 620],
    };

    pub(super) fn clear_reward(&self, lines: u32, spin: Spin) -> i32 {
        let lines = lines as usize;
        if spin == Spin::Full { self.spin_clears[lines.min(3)] } else { self.clears[lines.min(4)] }
    }
}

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

impl Evaluation {
    pub fn of(grid: &Grid) -> Self {
        Self::in_style(grid, &Style::COACH)
    }

    // Plain loops: the wasm is optimised for size, which leaves iterator calls in this hot path.
    pub fn in_style(grid: &Grid, style: &Style) -> Self {
        let heights = column_heights(grid);
        let width = grid.width as usize;
        let mut evaluation = Self::default();

        let top = grid.stack_height();
        let (mut above, mut y, mut slot_cells) = (0, top, 0);
        while y > 0 {
            y -= 1;
            let row = grid.rows[y];
            let mut holes = above & !row;
            if holes != 0 && y > 0 {
                // A slot is three cells over a notch, with a roof on one side only.
                let below = grid.rows[y - 1];
                let notches = !below & below << 1 & below >> 1;
                if notches & !(above | row | row << 1 | row >> 1) & (above << 1 ^ above >> 1) != 0 {
                    slot_cells = row.count_ones() + below.count_ones();
                }
            }
            while holes != 0 {
                let cover = i32::from(heights[holes.trailing_zeros() as usize & 15]) - y as i32 - 1;
                evaluation.hole_count += 1;
                evaluation.holes += i32::from(style.hole) + i32::from(style.cover) * cover.min(4);
                holes &= holes - 1;
            }
            above |= row;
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
        evaluation.well = i32::from(style.ready_row) * evaluation.ready_rows
            + i32::from(style.slot_cell) * slot_cells as i32
            + if well == 0 || well == width - 1 { i32::from(style.well_at_wall) } else { 0 };

        let (mut previous, mut x) = (heights[usize::from(well == 0)], 0);
        while x < width {
            if x != well {
                let step = i32::from(heights[x] - previous).abs();
                evaluation.flatness += STEP * step + STEP_SQUARED * step * step;
                previous = heights[x];
            }
            x += 1;
        }

        let danger = (top as i32 - i32::from(style.safe_height)).max(0);
        evaluation.lowness = HEIGHT * top as i32 + DANGER_SQUARED * danger * danger;
        evaluation
    }

    pub fn total(&self) -> i32 {
        self.holes + self.flatness + self.well + self.lowness
    }
}
