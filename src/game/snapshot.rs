use serde::Serialize;

use super::{Engine, World};
use crate::blocks::{Blocks, Grid};
use crate::sim::{Cell, Outcome};

/// A game's state as plain data. docs/interface.md describes each field.
#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub mode: &'static str,
    pub seed: u32,
    pub practice: bool,
    pub ticks: u32,
    /// A float only because that is what JavaScript has; it is exact.
    pub score: f64,
    pub level: u32,
    pub width: i8,
    pub height: i8,
    pub state: &'static str,
    pub won: bool,
    pub stars: Option<u8>,
    pub sent: Option<u32>,
    pub incoming: Option<u32>,
    /// Filled in by the duel, which knows the other side.
    pub opponent: Option<OpponentSnapshot>,
    pub lines: u32,
    pub lines_by_fours: u32,
    pub pieces: u32,
    pub board: Vec<String>,
    pub piece: Option<PieceSnapshot>,
    pub next: String,
    pub hold: Option<String>,
    pub last: Option<LockSnapshot>,
    pub snake: Option<Vec<Cell>>,
    pub apple: Option<Cell>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct OpponentSnapshot {
    pub board: Vec<String>,
    pub pieces: u32,
    pub sent: u32,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct PieceSnapshot {
    pub kind: String,
    pub cells: Vec<Cell>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LockSnapshot {
    pub cells: Vec<Cell>,
    pub lines: u32,
    pub spin: &'static str,
    pub rows: Vec<u32>,
    pub dropped: u8,
    pub combo: u32,
    pub back_to_back: bool,
}

impl LockSnapshot {
    /// The latest lock.
    pub fn of(blocks: &Blocks) -> Option<Self> {
        blocks.last.map(|lock| Self {
            cells: lock.piece.cells(),
            lines: lock.cleared_rows.count_ones(),
            spin: lock.spin.name(),
            rows: (0..32).filter(|y| lock.cleared_rows >> y & 1 == 1).collect(),
            dropped: lock.dropped,
            combo: blocks.chain.clears.saturating_sub(1),
            back_to_back: blocks.chain.back_to_back,
        })
    }
}

impl Engine {
    pub fn snapshot(&self, paused: bool) -> Snapshot {
        let [width, height] = self.mode.size();
        let mut snapshot = Snapshot {
            mode: self.mode.id,
            seed: self.seed,
            practice: self.practice,
            ticks: self.ticks,
            width,
            height,
            state: match (self.is_over(), paused) {
                (true, _) => "over",
                (false, true) => "paused",
                (false, false) => "playing",
            },
            won: self.outcome() == Outcome::Won,
            stars: self.stars(),
            ..Snapshot::default()
        };
        match &self.world {
            World::Blocks(blocks) => describe_blocks(blocks, &mut snapshot),
            World::Snake(snake) => {
                snapshot.score = snake.score as f64;
                snapshot.level = snake.level();
                snapshot.snake = Some(snake.body.clone());
                snapshot.apple = snake.apple;
            }
        }
        snapshot
    }
}

/// Text of ASCII letters, without the general character encoder that `collect` brings into the wasm.
pub(super) fn text(letters: &mut dyn Iterator<Item = char>) -> String {
    let mut text = String::new();
    letters.for_each(|letter| text.push(char::from(letter as u8 & 127)));
    text
}

fn row_text(grid: &Grid, y: usize) -> String {
    text(&mut (0..grid.width).map(|x| if grid.is_filled([x, y as i8]) { 'X' } else { '.' }))
}

fn describe_blocks(blocks: &Blocks, snapshot: &mut Snapshot) {
    let grid = &blocks.board.grid;
    snapshot.score = blocks.score as f64;
    snapshot.level = blocks.level;
    snapshot.lines = blocks.lines;
    snapshot.lines_by_fours = blocks.lines_by_fours;
    snapshot.pieces = blocks.pieces;
    for y in (0..grid.stack_height()).rev() {
        snapshot.board.push(row_text(grid, y));
    }
    snapshot.piece =
        blocks.piece().map(|(piece, _)| PieceSnapshot { kind: piece.kind.letter().into(), cells: piece.cells() });
    snapshot.next = text(&mut blocks.previews().iter().map(|deal| deal.kind.letter()));
    snapshot.hold = blocks.held.map(|kind| kind.letter().into());
    snapshot.sent = blocks.rules.duel.then_some(blocks.snow.sent);
    snapshot.incoming = blocks.rules.duel.then(|| blocks.snow.incoming()[0]);
    snapshot.last = LockSnapshot::of(blocks);
}
