use super::Piece;
use crate::sim::{Cell, Rng};

/// Rows kept, visible or not: more than any piece can reach above the tallest field.
pub const ROWS: usize = 32;

/// Which cells are filled: a bit each, so that the coach can copy it freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: i8,
    /// From the floor up; bit x is column x.
    pub rows: [u16; ROWS],
}

impl Grid {
    #[inline(always)]
    pub fn full_row(&self) -> u16 {
        u16::MAX >> (16 - self.width)
    }

    /// Walls and floor count as filled.
    pub fn is_filled(&self, [x, y]: Cell) -> bool {
        x < 0 || x >= self.width || self.rows.get(y as usize).is_none_or(|row| row >> x & 1 == 1)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        let (left, bottom) = (piece.left(), piece.bottom());
        if left < 0 || left + piece.width() > self.width || bottom < 0 || bottom + piece.height() > ROWS as i8 {
            return false;
        }
        let mut row = 0;
        while row < piece.height() {
            if self.rows[(bottom + row) as usize] & piece.row_mask(row) << left != 0 {
                return false;
            }
            row += 1;
        }
        true
    }

    /// Where the piece comes to rest if it falls straight down.
    pub fn landing(&self, mut piece: Piece) -> Piece {
        while self.fits(piece.moved(0, -1)) {
            piece.y -= 1;
        }
        piece
    }

    /// The number of rows up to the highest filled cell.
    pub fn stack_height(&self) -> usize {
        let mut height = ROWS;
        while height > 0 && self.rows[height - 1] == 0 {
            height -= 1;
        }
        height
    }

    /// Settles the piece and removes full rows, which it returns as a mask of their heights.
    pub fn lock(&mut self, piece: Piece) -> u32 {
        for row in 0..piece.height() {
            self.rows[(piece.bottom() + row) as usize] |= piece.row_mask(row) << piece.left();
        }
        let (mut cleared, mut y) = (0, 0);
        while y < ROWS {
            cleared |= u32::from(self.rows[y] == self.full_row()) << y;
            y += 1;
        }
        if cleared != 0 {
            remove_rows(&mut self.rows, cleared);
        }
        cleared
    }
}

fn remove_rows<Row: Copy + Default>(rows: &mut [Row; ROWS], removed: u32) {
    let mut kept = 0;
    for y in 0..ROWS {
        let row = std::mem::take(&mut rows[y]);
        if removed >> y & 1 == 0 {
            rows[kept] = row;
            kept += 1;
        }
    }
}

/// The settled cells with their colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub grid: Grid,
    /// Four bits a cell.
    colours: [u64; ROWS],
}

impl Board {
    /// The colour of a starting cell that belongs to no kind.
    pub const NEUTRAL: u8 = 8;

    /// The colour of a cell that holds a present.
    pub const PRESENT: u8 = 9;

    /// Rows with one hole each, never above the hole of the row below.
    pub fn of_snow(width: i8, rows: i8, seed: u32) -> Self {
        // The pieces come from the seed itself.
        let (mut board, mut rng) = (Self::empty(width), Rng::new(!seed));
        let mut hole = rng.below(width as usize) as i8;
        for y in 0..rows {
            hole = (hole + 1 + rng.below(width as usize - 1) as i8) % width;
            board.fill_with_snow(y, hole);
        }
        board
    }

    pub fn empty(width: i8) -> Self {
        Self { grid: Grid { width, rows: [0; ROWS] }, colours: [0; ROWS] }
    }

    /// The colour of a cell on the board, if it is filled: a `Kind` as a number, `NEUTRAL` or `PRESENT`.
    pub fn colour(&self, [x, y]: Cell) -> Option<u8> {
        self.grid.is_filled([x, y]).then(|| (self.colours[y as usize] >> (4 * x) & 15) as u8)
    }

    /// The columns of a row that hold presents, as a mask.
    pub fn presents(&self, y: usize) -> u16 {
        (0..self.grid.width).fold(0, |mask, x| mask | u16::from(self.colour([x, y as i8]) == Some(Self::PRESENT)) << x)
    }

    pub fn count_presents(&self) -> u32 {
        (0..self.grid.stack_height()).map(|y| self.presents(y).count_ones()).sum()
    }

    pub fn fill(&mut self, [x, y]: Cell, colour: u8) {
        self.grid.rows[y as usize] |= 1 << x;
        self.colours[y as usize] = self.colours[y as usize] & !(15 << (4 * x)) | u64::from(colour) << (4 * x);
    }

    /// Lifts the stack on to a new row of snow.
    pub fn raise(&mut self, hole: i8) {
        self.grid.rows.copy_within(..ROWS - 1, 1);
        self.colours.copy_within(..ROWS - 1, 1);
        (self.grid.rows[0], self.colours[0]) = (0, 0);
        self.fill_with_snow(0, hole);
    }

    fn fill_with_snow(&mut self, y: i8, hole: i8) {
        for x in 0..self.grid.width {
            if x != hole {
                self.fill([x, y], Self::NEUTRAL);
            }
        }
    }

    /// As [`Grid::lock`].
    pub fn lock(&mut self, piece: Piece, colour: u8) -> u32 {
        for cell in piece.cells() {
            self.fill(cell, colour);
        }
        let cleared = self.grid.lock(piece);
        remove_rows(&mut self.colours, cleared);
        cleared
    }
}
