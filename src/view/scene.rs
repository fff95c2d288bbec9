use super::{Painter, Picture, Style};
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
    /// In winter, snow lies on the top settled cell of each column.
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
        swollen: bool,
    },
    Head {
        joined: u8,
        facing: Heading,
    },
    Apple,
}

/// What moves between one cell and the next. The default is a still picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    /// Rows fall rather than jump, and the page draws the snake's head.
    pub glides: bool,
    /// See [`super::Settling::lift`].
    pub lift: Option<i32>,
}

/// How much of the ink a grid line lets through, as the top byte of a colour.
const GRID_TRANSPARENCY: u32 = 0xec00_0000;

/// What each cell of a field shows, and how a hint marks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    size: [i8; 2],
    look: Look,
    cells: Vec<(Tile, u8)>,
    /// Tiles between rows: a column, and a height in hundredths of a cell.
    airborne: Vec<(Tile, [i32; 2])>,
}

/// The colour in which a piece falls, and is previewed.
pub fn falling_colour(look: Look, colour: u8) -> u8 {
    if look == Look::TwoTone { Kind::J as u8 } else { colour }
}

fn sides_where(holds: impl Fn(Heading) -> bool) -> u8 {
    SIDES.iter().enumerate().fold(0, |mask, (bit, &side)| mask | u8::from(holds(side)) << bit)
}

/// Leaves only the grid in an area, which is given in cells of this size.
fn wipe(painter: &mut dyn Painter, area: [i32; 4], size: i32, style: &Style) {
    let [left, top, width, height] = area.map(|cells| cells * size);
    painter.clear([left, top, width, height]);
    if !style.grid {
        return;
    }
    let (line, colour) = ((size / 40).max(1), style.ink | GRID_TRANSPARENCY);
    for column in i32::from(left == 0)..area[2] {
        painter.fill([left + column * size, top, line, height], 0, colour);
    }
    for row in i32::from(top == 0)..area[3] {
        painter.fill([left, top + row * size, width, line], 0, colour);
    }
}

impl Scene {
    pub fn of(engine: &Engine, ghost: bool, guide: Option<&Guide>, motion: Motion) -> Self {
        let mut scene = Self::empty(engine.mode.size(), engine.mode.look);
        match &engine.world {
            World::Blocks(blocks) => scene.add_blocks(blocks, ghost, motion),
            World::Snake(snake) => scene.add_snake(snake, motion.glides),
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
        scene.add_board(board, 0, 0, true);
        scene.add_piece(piece, Tile::Block { colour: piece.kind as u8, snow: false });
        scene.outline(piece);
        scene
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).map(|index| self.cells[index].0)
    }

    /// Paints what differs from `shown`, or everything without it. `cell` is in device pixels.
    pub fn paint(&self, shown: Option<&Self>, painter: &mut dyn Painter, cell: u32, style: &Style) {
        let ([width, height], size) = (self.size.map(i32::from), cell as i32);
        let shown = shown.filter(|shown| shown.airborne.is_empty() && self.airborne.is_empty());
        let stamp = |painter: &mut dyn Painter, (tile, hint), [x, y]: [i32; 2]| {
            let origin = [x * size, (height - 1) * size - y * size / 100];
            painter.stamp(Picture { tile, hint, look: self.look, size: cell }, origin, style);
        };
        if shown.is_none() {
            wipe(painter, [0, 0, width, height], size, style);
        }
        for &(tile, place) in &self.airborne {
            stamp(painter, (tile, 0), place);
        }
        for (index, &now) in self.cells.iter().enumerate() {
            let (x, y) = (index as i32 % width, index as i32 / width);
            match shown.map(|shown| shown.cells.get(index) == Some(&now)) {
                Some(true) => continue,
                Some(false) => wipe(painter, [x, height - 1 - y, 1, 1], size, style),
                None => {}
            }
            if now != (Tile::Empty, 0) {
                stamp(painter, now, [x, 100 * y]);
            }
        }
    }

    fn empty(size: [i8; 2], look: Look) -> Self {
        Self { size, look, cells: vec![(Tile::Empty, 0); size[0] as usize * size[1] as usize], airborne: Vec::new() }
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
            self.mark(cell, sides_where(|[dx, dy]| !cells.contains(&[cell[0] + dx, cell[1] + dy])));
        }
    }

    fn mark(&mut self, cell: Cell, marks: u8) {
        if let Some(index) = self.index(cell) {
            self.cells[index].1 |= marks;
        }
    }

    /// Each row in the mask `gaps` holds the stack above it up by `lift` hundredths of a cell.
    fn add_board(&mut self, board: &Board, gaps: u32, lift: i32, greyed: bool) {
        let mut gaps_below = 0;
        for y in 0..board.grid.stack_height() {
            while gaps.checked_shr(y as u32 + gaps_below).is_some_and(|above| above & 1 == 1) {
                gaps_below += 1;
            }
            let height = 100 * y as i32 + lift * gaps_below as i32;
            let covered = board.grid.rows[y + 1..].iter().fold(0, |covered, row| covered | row);
            for x in 0..board.grid.width {
                let Some(colour) = board.colour([x, y as i8]) else { continue };
                let tile =
                    Tile::Block { colour: if greyed { Board::NEUTRAL } else { colour }, snow: covered >> x & 1 == 0 };
                if height % 100 == 0 {
                    self.set([x, (height / 100) as i8], tile);
                } else {
                    self.airborne.push((tile, [x.into(), height]));
                }
            }
        }
    }

    fn add_blocks(&mut self, blocks: &Blocks, ghost: bool, motion: Motion) {
        // In a still picture the rows hang for as long as the rules pause.
        let lift = motion.lift.unwrap_or(if blocks.is_clearing() && !motion.glides { 100 } else { 0 });
        let gaps = blocks.last.map_or(0, |lock| lock.cleared_rows);
        self.add_board(&blocks.board, gaps, lift, self.look == Look::TwoTone);
        if let Some((piece, colour)) = blocks.piece() {
            let colour = falling_colour(self.look, colour);
            if ghost {
                self.add_piece(blocks.board.grid.landing(piece), Tile::Ghost { colour });
            }
            self.add_piece(piece, Tile::Block { colour, snow: false });
        }
    }

    fn add_snake(&mut self, snake: &Snake, glides: bool) {
        for &[x, y] in &snake.walls {
            self.set([x, y], Tile::Block { colour: Board::NEUTRAL, snow: !snake.walls.contains(&[x, y + 1]) });
        }
        if let Some(apple) = snake.apple {
            self.set(apple, Tile::Apple);
        }
        for (index, &cell) in snake.body.iter().enumerate() {
            let neighbours = &snake.body[index.saturating_sub(1)..(index + 2).min(snake.body.len())];
            let joined = sides_where(|side| neighbours.contains(&snake.rules.beside(cell, side)));
            let swollen = snake.swallowed.contains(&cell);
            let tile = match (index, glides) {
                (0, false) => Tile::Head { joined, facing: snake.facing() },
                // The head is still on its way here, and closes over the apple.
                (0, true) if swollen => Tile::Apple,
                (0, true) => Tile::Empty,
                _ => Tile::Body { joined, swollen },
            };
            self.set(cell, tile);
        }
    }
}
