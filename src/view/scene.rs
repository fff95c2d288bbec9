use super::tiles::paint_tile;
use super::{Painter, Style};
use crate::blocks::{Blocks, Board, Kind, Piece};
use crate::coach::Guide;
use crate::game::{Engine, Look, World};
use crate::sim::Cell;
use crate::snake::{Heading, Snake};

/// Right, left, up, down: the order of the bits in a mask of sides.
pub const SIDES: [Heading; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];
/// The bit after the sides: a dot, where a hint's piece must stop on its way.
pub const DOT: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Empty,
    /// Snow lies on the top settled cell of each column.
    Block {
        colour: u8,
        snow: bool,
    },
    Ghost {
        colour: u8,
    },
    /// Joined to its neighbours on a mask of sides.
    Body {
        joined: u8,
    },
    Head {
        joined: u8,
        facing: Heading,
    },
    Apple,
}

/// What each cell of a field shows, and how a hint marks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    size: [i8; 2],
    look: Look,
    cells: Vec<(Tile, u8)>,
}

/// The colour in which a piece falls, and is previewed.
pub fn falling_colour(look: Look, colour: u8) -> u8 {
    if look == Look::TwoTone { Kind::J as u8 } else { colour }
}

/// The sides of `cell` on which one of `others` lies.
fn sides_toward([x, y]: Cell, others: &[Cell]) -> u8 {
    SIDES.iter().enumerate().fold(0, |mask, (bit, [dx, dy])| mask | u8::from(others.contains(&[x + dx, y + dy])) << bit)
}

impl Scene {
    pub fn of(engine: &Engine, ghost: bool, guide: Option<&Guide>) -> Self {
        let mut scene = Self::empty(engine.mode.size(), engine.mode.look);
        match &engine.world {
            World::Blocks(blocks) => scene.add_blocks(blocks, ghost),
            World::Snake(snake) => scene.add_snake(snake),
        }
        if let Some(guide) = guide {
            scene.outline(guide.hint.placement.piece);
            for cell in guide.waypoint.map(Piece::cells).unwrap_or_default() {
                scene.mark(cell, DOT);
            }
        }
        scene
    }

    /// A board with one placement picked out.
    pub fn of_placement(size: [i8; 2], board: &Board, piece: Piece) -> Self {
        let mut scene = Self::empty(size, Look::Squares);
        scene.add_board(board, 0, true);
        scene.add_piece(piece, Tile::Block { colour: piece.kind as u8, snow: false });
        scene.outline(piece);
        scene
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).map(|index| self.cells[index].0)
    }

    /// Paints what differs from `shown`, or everything without it. `cell` is in device pixels.
    pub fn paint(&self, shown: Option<&Self>, painter: &mut dyn Painter, cell: u32, style: &Style) {
        let [width, height] = self.size.map(|side| side as u32);
        for (index, &now) in self.cells.iter().enumerate() {
            if shown.and_then(|shown| shown.cells.get(index)) != Some(&now) {
                let (x, y) = (index as u32 % width, height - 1 - index as u32 / width);
                paint_tile(painter, [x * cell, y * cell], cell, now, self.look, style);
            }
        }
    }

    fn empty(size: [i8; 2], look: Look) -> Self {
        Self { size, look, cells: vec![(Tile::Empty, 0); size[0] as usize * size[1] as usize] }
    }

    fn index(&self, [x, y]: Cell) -> Option<usize> {
        let [width, height] = self.size;
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| y as usize * width as usize + x as usize)
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = self.index(cell) {
            self.cells[index].0 = tile;
        }
    }

    fn add_piece(&mut self, piece: Piece, tile: Tile) {
        for cell in piece.cells() {
            self.set(cell, tile);
        }
    }

    fn outline(&mut self, piece: Piece) {
        let cells = piece.cells();
        for &cell in &cells {
            self.mark(cell, 15 & !sides_toward(cell, &cells));
        }
    }

    fn mark(&mut self, cell: Cell, marks: u8) {
        if let Some(index) = self.index(cell) {
            self.cells[index].1 |= marks;
        }
    }

    /// Rows in the mask `gaps` are left empty, with the stack above still hanging over them.
    fn add_board(&mut self, board: &Board, gaps: u32, greyed: bool) {
        let mut shown_row = 0;
        for y in 0..board.grid.stack_height() {
            while shown_row < 32 && gaps >> shown_row & 1 == 1 {
                shown_row += 1;
            }
            let covered = board.grid.rows[y + 1..].iter().fold(0, |covered, row| covered | row);
            for x in 0..board.grid.width {
                if let Some(colour) = board.colour([x, y as i8]) {
                    let colour = if greyed { Board::NEUTRAL } else { colour };
                    self.set([x, shown_row], Tile::Block { colour, snow: covered >> x & 1 == 0 });
                }
            }
            shown_row += 1;
        }
    }

    fn add_blocks(&mut self, blocks: &Blocks, ghost: bool) {
        let gaps = blocks.last.filter(|_| blocks.is_clearing()).map_or(0, |lock| lock.cleared_rows);
        self.add_board(&blocks.board, gaps, self.look == Look::TwoTone);
        if let Some((piece, colour)) = blocks.piece() {
            let colour = falling_colour(self.look, colour);
            if ghost {
                self.add_piece(blocks.board.grid.landing(piece), Tile::Ghost { colour });
            }
            self.add_piece(piece, Tile::Block { colour, snow: false });
        }
    }

    fn add_snake(&mut self, snake: &Snake) {
        if let Some(apple) = snake.apple {
            self.set(apple, Tile::Apple);
        }
        for (index, &cell) in snake.body.iter().enumerate() {
            let joined = sides_toward(cell, &snake.body[index.saturating_sub(1)..(index + 2).min(snake.body.len())]);
            self.set(
                cell,
                if index == 0 { Tile::Head { joined, facing: snake.facing() } } else { Tile::Body { joined } },
            );
        }
    }
}
