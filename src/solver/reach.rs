//! Where a new piece can lock. The coach's search also finds the way there, one position at a time; this one
//! slides and lowers a whole row of positions at once, and tries turns only when it must.

use crate::blocks::{Grid, Kind, PUZZLE, Piece, ROWS, turn};
use crate::sim::Action;

/// Under a stack no higher than this, a new piece is free to take any turn and column.
const OPEN_SKY: usize = 14;

/// For each turn and lowest row of a piece, a mask of leftmost columns.
type Places = [[u16; ROWS]; 4];

pub struct Reach<'a> {
    grid: &'a Grid,
    kind: Kind,
    turns: [Action; 2],
    /// The rows from here up are left out.
    pub top: usize,
    fitting: Places,
    reached: Places,
    turned_into: Places,
    has_tried_turns: bool,
}

/// How many of a kind's turns differ in shape.
pub fn shapes_of(kind: Kind) -> u8 {
    [2, 1, 4, 4, 4, 2, 2, 2][kind as usize]
}

#[inline(always)]
fn has(places: &Places, turns: u8, piece: Piece) -> bool {
    places[usize::from(turns & 3)][piece.bottom() as usize % ROWS] >> piece.left() & 1 == 1
}

#[inline(always)]
fn add(places: &mut Places, piece: Piece) {
    places[usize::from(piece.turns & 3)][piece.bottom() as usize % ROWS] |= 1 << piece.left();
}

impl<'a> Reach<'a> {
    pub fn new(grid: &'a Grid, kind: Kind, turns: [Action; 2]) -> Self {
        let (height, none) = (grid.stack_height(), [[0; ROWS]; 4]);
        let top = if height <= OPEN_SKY { height + 3 } else { ROWS };
        let mut reach =
            Self { grid, kind, turns, top, fitting: none, reached: none, turned_into: none, has_tried_turns: false };
        for turns in 0..4 {
            let shape = Piece::at(kind, turns as u8, 0, 0);
            let mut bottom = 0;
            while bottom < top && bottom + shape.height() as usize <= ROWS {
                let (mut blocked, mut row) = (0, 0);
                while row < shape.height() && bottom + (row as usize) < height {
                    let mut cells = shape.row_mask(row);
                    while cells != 0 {
                        blocked |= grid.rows[bottom + row as usize] >> cells.trailing_zeros();
                        cells &= cells - 1;
                    }
                    row += 1;
                }
                reach.fitting[turns][bottom] = !blocked & grid.full_row() >> (shape.width() - 1);
                bottom += 1;
            }
            if height <= OPEN_SKY {
                reach.reached[turns][top - 1] = 1;
            }
        }
        if height > OPEN_SKY
            && let Some(piece) = PUZZLE.spawn(grid, kind, 0, None)
        {
            add(&mut reach.reached, piece);
        }
        reach.slide_and_lower();
        reach
    }

    /// The leftmost columns in which the piece would rest, whether or not it can get there.
    #[inline(always)]
    pub fn resting(&self, turns: u8, bottom: usize) -> u16 {
        let fitting = &self.fitting[usize::from(turns & 3)];
        fitting[bottom] & !if bottom == 0 { 0 } else { fitting[bottom - 1] }
    }

    pub fn gets_to(&mut self, piece: Piece) -> bool {
        if !has(&self.reached, piece.turns, piece) {
            self.try_turns();
        }
        has(&self.reached, piece.turns, piece) || has(&self.reached, piece.turns + shapes_of(self.kind), piece)
    }

    /// True if a turn can be the last move on the way there.
    pub fn turns_into(&mut self, piece: Piece) -> bool {
        self.try_turns();
        has(&self.turned_into, piece.turns, piece)
    }

    fn slide_and_lower(&mut self) {
        for turns in 0..4 {
            let (mut columns, mut bottom) = (0, self.top);
            while bottom > 0 {
                bottom -= 1;
                let fitting = self.fitting[turns][bottom];
                columns = (columns | self.reached[turns][bottom]) & fitting;
                let mut before = 0;
                while columns != before {
                    before = columns;
                    columns = (columns | columns << 1 | columns >> 1) & fitting;
                }
                self.reached[turns][bottom] = columns;
            }
        }
    }

    /// Turns from every place reached, and slides and lowers from there, until that finds no new place.
    fn try_turns(&mut self) {
        if self.has_tried_turns {
            return;
        }
        self.has_tried_turns = true;
        let mut tried = [[0; ROWS]; 4];
        while self.turn_from_untried(&mut tried) {
            self.slide_and_lower();
        }
    }

    /// True if it reached a new place.
    fn turn_from_untried(&mut self, tried: &mut Places) -> bool {
        let mut found_new = false;
        for bottom in 0..self.top {
            for (turns, tried) in tried.iter_mut().enumerate() {
                let mut columns = self.reached[turns][bottom] & !tried[bottom];
                tried[bottom] |= columns;
                let leftmost = Piece::at(self.kind, turns as u8, 0, bottom as i8);
                while columns != 0 {
                    let piece = leftmost.moved(columns.trailing_zeros() as i8, 0);
                    columns &= columns - 1;
                    found_new |= self.try_turn(piece, self.turns[0]);
                    if self.turns[1] != self.turns[0] {
                        found_new |= self.try_turn(piece, self.turns[1]);
                    }
                }
            }
        }
        found_new
    }

    /// True if it reached a new place.
    fn try_turn(&mut self, piece: Piece, action: Action) -> bool {
        let Some((turned, _)) = turn(self.grid, piece, action == Action::RotateCw, PUZZLE.kicks) else { return false };
        if turned.bottom() as usize >= self.top {
            return false;
        }
        let is_new = !has(&self.reached, turned.turns, turned);
        add(&mut self.reached, turned);
        add(&mut self.turned_into, turned);
        is_new
    }
}
