//! An easier puzzle, which must have a solution if the real one has: cover the gaps of the needed rows with the
//! pieces, in any order, with no gravity and nothing in their way. Rows keep their numbers, so a piece that locks
//! after a clear may lie on both sides of a row, which must then be filled too.

use super::bound::{Needs, WIDTH};
use super::position::{Position, Puzzle};
use super::reach::shapes_of;
use crate::blocks::{Kind, Piece, ROWS};
use crate::sim::Aim;

const FULL: u16 = (1 << WIDTH) - 1;
const TALLEST: usize = 64;

struct Cover {
    rows: [u16; TALLEST],
    /// No piece can reach this row.
    ceiling: usize,
    pool: [u8; 8],
    pieces: u32,
    /// Every row that a piece touches is needed.
    leaves_nothing: bool,
    steps_left: u32,
}

/// False only if the position cannot be won. Adds the steps that it takes to `work`.
pub fn may_be_covered(puzzle: &Puzzle, position: &Position, needs: Needs, pieces: u32, work: &mut u32) -> bool {
    let ceiling = position.grid.stack_height() + 4 * pieces as usize;
    if pieces < 2 || ceiling > TALLEST {
        return true;
    }
    let (pool, leaves_nothing) = (puzzle.pool(position, pieces), puzzle.aim == Aim::Empty);
    let steps = 4 << pieces.min(7);
    let mut cover = Cover { rows: [0; TALLEST], ceiling, pool, pieces, leaves_nothing, steps_left: steps };
    let mut needed = u64::from(position.marked);
    for y in 0..ROWS {
        cover.rows[y] = position.grid.rows[y];
        needed |= u64::from(leaves_nothing && cover.rows[y] != 0) << y;
    }
    let may = cover.choose_rows(needed, if leaves_nothing { 0 } else { needs.rows }, 0);
    *work += steps - cover.steps_left;
    may
}

impl Cover {
    /// Needs `count` more rows, from row `from` up.
    fn choose_rows(&mut self, needed: u64, count: u32, from: usize) -> bool {
        let (mut gaps, mut rest, mut first_gap) = (0, needed, [WIDTH, 0]);
        while rest != 0 {
            let y = rest.trailing_zeros();
            let row = self.rows[y as usize];
            gaps += WIDTH - row.count_ones();
            if row.trailing_ones() < first_gap[0] {
                first_gap = [row.trailing_ones(), y];
            }
            rest &= rest - 1;
        }
        let Some(spare) = (4 * self.pieces).checked_sub(gaps) else { return false };
        if self.steps_left == 0 || gaps + count == 0 {
            return true;
        }
        self.steps_left -= 1;
        if count == 0 {
            return self.fill(needed, first_gap[0] as i8, first_gap[1] as usize);
        }
        for y in from..self.ceiling {
            if WIDTH - self.rows[y].count_ones() <= spare && self.choose_rows(needed | 1 << y, count - 1, y + 1) {
                return true;
            }
        }
        false
    }

    /// Tries each cell of each piece in one gap.
    fn fill(&mut self, needed: u64, x: i8, y: usize) -> bool {
        self.pieces -= 1;
        for index in 0..7 {
            if self.pool[index] == 0 {
                continue;
            }
            self.pool[index] -= 1;
            let kind = Kind::ALL[index];
            for turns in 0..shapes_of(kind) {
                let shape = Piece { kind, turns, x: 0, y: 0 };
                let mut row = 0;
                while row < shape.height() {
                    let mut cells = shape.row_mask(row);
                    while cells != 0 {
                        let left = x - cells.trailing_zeros() as i8;
                        cells &= cells - 1;
                        let laying = Laying { shape, left, anchor_row: row, anchor_y: y };
                        if left >= 0 && left + shape.width() <= WIDTH as i8 && self.lay(&laying, needed, row, y) {
                            return true;
                        }
                    }
                    row += 1;
                }
            }
            self.pool[index] += 1;
        }
        self.pieces += 1;
        false
    }

    /// Puts one of a piece's rows in row `y`, then the others: upward from the anchor, then downward.
    fn lay(&mut self, laying: &Laying, mut needed: u64, row: i8, y: usize) -> bool {
        let cells = laying.shape.row_mask(row) << laying.left;
        if self.rows[y] & cells != 0 {
            return false;
        }
        self.rows[y] |= cells;
        needed |= u64::from(self.leaves_nothing) << y;
        let (next_row, mut next_y, step) = match row {
            _ if row < laying.anchor_row => (row - 1, y, -1),
            _ if row + 1 < laying.shape.height() => (row + 1, y, 1),
            _ => (laying.anchor_row - 1, laying.anchor_y, -1),
        };
        if next_row < 0 && self.choose_rows(needed, 0, 0) {
            return true;
        }
        let mut skipped_gaps = 0;
        while next_row >= 0 && skipped_gaps <= 4 * self.pieces {
            next_y = next_y.wrapping_add_signed(step);
            if next_y >= self.ceiling {
                break;
            }
            if self.lay(laying, needed, next_row, next_y) {
                return true;
            }
            skipped_gaps += (FULL ^ self.rows[next_y]).count_ones();
            needed |= 1 << next_y;
        }
        self.rows[y] ^= cells;
        false
    }
}

/// A piece with its row `anchor_row` in the board's row `anchor_y`.
struct Laying {
    shape: Piece,
    left: i8,
    anchor_row: i8,
    anchor_y: usize,
}
