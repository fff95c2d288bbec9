//! Counting cells. A row keeps its gaps until pieces fill them, whatever is cleared around it, so the gaps of the
//! rows that a goal needs can be set against the four cells that each piece brings.

use super::position::{Position, Puzzle};
use crate::blocks::{Grid, Kind, PUZZLE};
use crate::sim::Aim;

pub const WIDTH: u32 = PUZZLE.width as u32;

/// What a position needs in order to be won.
#[derive(Clone, Copy)]
pub struct Needs {
    /// Rows to clear, of the player's choosing.
    pub rows: u32,
    /// How many cells of the pieces may miss the rows that are cleared.
    pub spare: u32,
    /// Bit y is set if row y could be one of those.
    pub useful: u32,
    /// A guess at how far off the win is. It only orders the search.
    pub distance: u32,
}

impl Needs {
    /// Nothing if `pieces` more locks cannot win. For an empty board, if exactly that many cannot.
    pub fn of(puzzle: &Puzzle, position: &Position, pieces: u32) -> Option<Self> {
        let (grid, wanted) = (&position.grid, position.wanted);
        let height = grid.stack_height();
        let must_spin = puzzle.aim == Aim::Spins && wanted == pieces;
        if pieces == 0 || (wanted > 4 * pieces && position.marked == 0) || (must_spin && !has_slot(grid, height)) {
            return None;
        }
        let (mut rows_by_gaps, mut cells, mut gaps, mut y) = ([0; 17], 0, 0, 0);
        while y < height {
            let filled = grid.rows[y].count_ones();
            rows_by_gaps[(WIDTH - filled) as usize] += 1;
            cells += filled;
            gaps += (position.marked >> y & 1) * (WIDTH - filled);
            y += 1;
        }
        let rows = match puzzle.aim {
            Aim::Empty => {
                let total = cells + 4 * pieces;
                let started = height as u32 - rows_by_gaps[WIDTH as usize];
                (total.is_multiple_of(WIDTH) && started <= total / WIDTH).then_some(total / WIDTH)?
            }
            Aim::Lines => wanted,
            Aim::Presents | Aim::Snow => 0,
            _ if wanted > pieces => return None,
            Aim::Combo => wanted,
            aim => {
                let (kind, rows_each) = if aim == Aim::Spins { (Kind::T, 1) } else { (Kind::I, 4) };
                (u32::from(puzzle.pool(position, pieces)[kind as usize]) >= wanted).then_some(wanted * rows_each)?
            }
        };
        rows_by_gaps[WIDTH as usize] = rows;
        let (mut to_choose, mut widest) = (rows, 0);
        while to_choose > 0 {
            widest += 1;
            let chosen = to_choose.min(rows_by_gaps[widest as usize]);
            gaps += chosen * widest;
            to_choose -= chosen;
        }
        let spare = (4 * pieces).checked_sub(gaps)?;

        let most_gaps = if rows == 0 { 0 } else { widest + spare };
        let mut useful = position.marked | if most_gaps >= WIDTH { u32::MAX << height } else { 0 };
        let (mut distance, mut roof) = (4 * gaps, 0);
        while y > 0 {
            y -= 1;
            let row = grid.rows[y];
            let row_gaps = WIDTH - row.count_ones();
            useful |= u32::from(row_gaps <= most_gaps) << y;
            let is_chosen = position.marked >> y & 1 == 1 || row_gaps <= widest;
            distance += (roof & !row).count_ones() * if is_chosen { 8 } else { 1 };
            distance += ((row ^ row >> 1) & grid.full_row() >> 1).count_ones();
            roof |= row;
        }
        Some(Self { rows, spare, useful, distance })
    }
}

/// False only if no T could spin and clear a row: its centre needs three filled corners and three open sides.
fn has_slot(grid: &Grid, height: usize) -> bool {
    let three_of = |a: u32, b: u32, c: u32, d: u32| a & b & (c | d) | c & d & (a | b);
    // A bit for each gap, moved up by one to leave room for the left wall.
    let gaps = |y: usize| u32::from(grid.rows[y % 32] ^ grid.full_row()) << 1;
    let (mut below, mut level, mut y) = (0u32, gaps(0), 0);
    while y <= height {
        y += 1;
        let above = gaps(y);
        let is_near_a_clear = level.count_ones() <= 3 || below.count_ones() == 1 || above.count_ones() == 1;
        let cornered = three_of(!below << 1, !below >> 1, !above << 1, !above >> 1);
        if is_near_a_clear && level & cornered & three_of(below, above, level << 1, level >> 1) != 0 {
            return true;
        }
        (below, level) = (level, above);
    }
    false
}
