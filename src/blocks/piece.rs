use crate::sim::Cell;

/// The order is part of the replay format, and picks each kind's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    I,
    O,
    T,
    J,
    L,
    S,
    Z,
    /// Five in a row.
    F,
}

impl Kind {
    pub const ALL: [Kind; 8] = [Self::I, Self::O, Self::T, Self::J, Self::L, Self::S, Self::Z, Self::F];

    pub fn letter(self) -> char {
        char::from(b"IOTJLSZF"[self as usize])
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }
}

const SPAWN_STATES: [&[&str]; 8] = [
    &["....", "XXXX", "....", "...."],
    &["XX", "XX"],
    &[".X.", "XXX", "..."],
    &["X..", "XXX", "..."],
    &["..X", "XXX", "..."],
    &[".XX", "XX.", "..."],
    &["XX.", ".XX", "..."],
    &[".....", ".....", "XXXXX", ".....", "....."],
];

/// A kind in one of its four turns: its bounds within the box, and a mask per row, lowest first.
#[derive(Clone, Copy)]
struct Shape {
    left: i8,
    bottom: i8,
    width: i8,
    height: i8,
    rows: [u8; 5],
}

const fn shape(picture: &[&str], turns: usize) -> Shape {
    let size = picture.len();
    let mut in_box = [0u8; 5];
    let mut index = 0;
    while index < size * size {
        let (mut x, mut y) = (index % size, index / size);
        if picture[size - 1 - y].as_bytes()[x] == b'X' {
            let mut turned = 0;
            while turned < turns {
                (x, y) = (y, size - 1 - x);
                turned += 1;
            }
            in_box[y] |= 1 << x;
        }
        index += 1;
    }
    let columns = in_box[0] | in_box[1] | in_box[2] | in_box[3] | in_box[4];
    let left = columns.trailing_zeros() as i8;
    let mut shape = Shape { left, bottom: 0, width: columns.count_ones() as i8, height: 0, rows: [0; 5] };
    let mut y = 0;
    while y < size {
        if in_box[y] != 0 {
            shape.rows[shape.height as usize] = in_box[y] >> left;
            shape.height += 1;
        } else if shape.height == 0 {
            shape.bottom += 1;
        }
        y += 1;
    }
    shape
}

static SHAPES: [Shape; 32] = {
    let mut shapes = [shape(SPAWN_STATES[0], 0); 32];
    let mut index = 0;
    while index < 32 {
        shapes[index] = shape(SPAWN_STATES[index / 4], index % 4);
        index += 1;
    }
    shapes
};

/// A piece on a field. `x` and `y` are the lower left corner of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    /// Clockwise quarter turns from the spawn state, 0 to 3.
    pub turns: u8,
    pub x: i8,
    pub y: i8,
}

impl Piece {
    /// The piece with its leftmost cells in column `left` and its lowest in row `bottom`.
    pub fn at(kind: Kind, turns: u8, left: i8, bottom: i8) -> Self {
        let piece = Self { kind, turns, x: 0, y: 0 };
        piece.moved(left - piece.left(), bottom - piece.bottom())
    }

    #[inline(always)]
    fn shape(self) -> &'static Shape {
        &SHAPES[self.kind as usize * 4 + usize::from(self.turns & 3)]
    }

    #[inline(always)]
    pub fn moved(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    #[inline(always)]
    pub fn left(self) -> i8 {
        self.x + self.shape().left
    }

    #[inline(always)]
    pub fn bottom(self) -> i8 {
        self.y + self.shape().bottom
    }

    #[inline(always)]
    pub fn width(self) -> i8 {
        self.shape().width
    }

    #[inline(always)]
    pub fn height(self) -> i8 {
        self.shape().height
    }

    /// The cells of the piece's `row`th row from its bottom, as a mask from its left.
    #[inline(always)]
    pub fn row_mask(self, row: i8) -> u16 {
        u16::from(self.shape().rows[row as usize])
    }

    /// Sorted by x, then y.
    pub fn cells(self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for column in 0..self.width() {
            for row in 0..self.height() {
                if self.row_mask(row) >> column & 1 == 1 {
                    cells.push([self.left() + column, self.bottom() + row]);
                }
            }
        }
        cells
    }

    /// S, Z, I and O cover the same cells in more than one turn.
    pub fn covers_same_cells(self, other: Self) -> bool {
        self.left() == other.left() && self.bottom() == other.bottom() && self.shape().rows == other.shape().rows
    }
}
