//! The daily puzzle. Frozen: every phone and every release must make the same one from a date.
//! It is built backwards, by lifting pieces out of a finished stack, so it owes nothing to the solver.

use crate::blocks::{Board, Grid, Kind, Piece};
use crate::game::{Mode, Options};
use crate::sim::calendar::{add_days, monday_of};
use crate::sim::{Aim, Challenge, Goal, Rng};

const WIDTH: usize = 10;
const SUNDAY: usize = 6;
/// From Monday: the pieces, the rows to fill, and the pairs of pieces that are dealt the wrong way round.
const WEEK: [[usize; 3]; 7] = [[3, 2, 0], [4, 2, 0], [4, 5, 1], [5, 4, 1], [6, 4, 2], [7, 5, 2], [4, 2, 0]];
const TRIES_A_STACK: u32 = 400;

/// `day` is YYYYMMDD, and becomes the game's seed.
pub fn daily_puzzle(day: u32) -> Options {
    // A number that is no date is in no week, and counts as a Sunday.
    let weekday = (0..SUNDAY).find(|&weekday| add_days(monday_of(day), weekday as i32) == day).unwrap_or(SUNDAY);
    let [pieces, rows, swaps] = WEEK[weekday];
    // The Daily's pieces come from the date itself.
    let mut rng = Rng::new(!day);
    let aim = if weekday == SUNDAY { Aim::Spins } else { [Aim::Empty, Aim::Lines, Aim::Presents][rng.below(3)] };
    let mut options = Options::new(Mode::from_id("puzzle").expect("this mode exists"), day);
    let grid = loop {
        let mut grid = finished_stack(&mut rng, aim, rows);
        options.queue.clear();
        if aim == Aim::Spins {
            options.queue.push(Kind::T);
        }
        for _ in 0..TRIES_A_STACK {
            let kind = Kind::ALL[rng.below(7)];
            let piece = Piece::at(kind, rng.below(4) as u8, rng.below(WIDTH) as i8, rng.below(rows) as i8);
            if options.queue.len() < pieces && !options.queue.contains(&kind) && lift(&mut grid, piece) {
                options.queue.insert(0, kind);
            }
        }
        if options.queue.len() == pieces && is_accepted(&grid, aim, rows, pieces) {
            break grid;
        }
    };
    for pair in 0..swaps {
        let first = 3 * pair + rng.below(2);
        options.queue.swap(first, first + 1);
    }
    for y in 0..grid.stack_height() {
        let mut until_present = rng.below(grid.rows[y].count_ones() as usize) + 1;
        for x in 0..WIDTH as i8 {
            if grid.is_filled([x, y as i8]) {
                until_present = until_present.wrapping_sub(1);
                let is_present = aim == Aim::Presents && y < rows && until_present == 0;
                options.board.fill([x, y as i8], if is_present { Board::PRESENT } else { Board::NEUTRAL });
            }
        }
    }
    options.challenge = Some(Challenge::of(Goal { aim, count: if aim == Aim::Lines { rows as u32 } else { 1 } }));
    options.practice = true;
    options
}

/// Full rows, under a drift at each wall unless the board is to be emptied. For a spin, with a roofed slot for the T.
fn finished_stack(rng: &mut Rng, aim: Aim, rows: usize) -> Grid {
    let mut grid = Board::empty(WIDTH as i8).grid;
    let full = grid.full_row();
    grid.rows[..rows].fill(full);
    if aim == Aim::Spins {
        let left = 1 + rng.below(6);
        grid.rows[0] ^= 0b010 << left;
        grid.rows[1] ^= 0b111 << left;
        grid.rows[2] = (2 << left) - 1;
    } else if aim != Aim::Empty {
        let (left, right) = (rng.below(5), rng.below(5));
        grid.rows[rows] = full ^ (full >> right & full << left);
        grid.rows[rows + 1] = full ^ (full >> (right / 2) & full << (left / 2));
    }
    grid
}

/// Takes a piece's cells out of the stack, if they are all there and a plain drop would put them back.
fn lift(grid: &mut Grid, piece: Piece) -> bool {
    let mut without = *grid;
    for row in 0..piece.height() {
        let (cells, y) = (piece.row_mask(row) << piece.left(), (piece.bottom() + row) as usize);
        if without.rows[y] & cells != cells {
            return false;
        }
        without.rows[y] ^= cells;
    }
    let drops_back = without.landing(piece.moved(0, 8)) == piece;
    if drops_back {
        *grid = without;
    }
    drops_back
}

/// Each row to fill has snow and gaps, and together they have too many gaps for one piece fewer.
/// A slot has lost its roof, and part of its floor.
fn is_accepted(grid: &Grid, aim: Aim, rows: usize, pieces: usize) -> bool {
    let gaps = |y: usize| WIDTH - grid.rows[y].count_ones() as usize;
    let total: usize = (0..rows).map(gaps).sum();
    if aim == Aim::Spins {
        return gaps(0) > 2 && grid.rows[2] & !grid.rows[1] == 0;
    }
    gaps(0) > 0 && gaps(rows - 1) < WIDTH && total > 4 * (pieces - 1)
}
