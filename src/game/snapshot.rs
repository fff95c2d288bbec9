use serde::Serialize;
use tsify::Tsify;

use super::{Engine, ModeId, World};
use crate::blocks::{Blocks, Grid, Spin};
use crate::sim::{Cell, Outcome, as_number};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum State {
    #[default]
    Playing,
    Paused,
    Over,
}

/// A game's state as plain data. docs/interface.md describes each field.
#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub mode: ModeId,
    pub seed: u32,
    pub practice: bool,
    pub ticks: u32,
    #[serde(serialize_with = "as_number")]
    pub score: u64,
    pub level: u32,
    pub width: i8,
    pub height: i8,
    pub state: State,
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

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct OpponentSnapshot {
    pub board: Vec<String>,
    pub pieces: u32,
    pub sent: u32,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct PieceSnapshot {
    pub kind: String,
    pub cells: Vec<Cell>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LockSnapshot {
    pub cells: Vec<Cell>,
    pub lines: u32,
    pub spin: Spin,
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
            spin: lock.spin,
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
                (true, _) => State::Over,
                (false, true) => State::Paused,
                (false, false) => State::Playing,
            },
            won: self.outcome() == Outcome::Won,
            stars: self.stars(),
            ..Snapshot::default()
        };
        match &self.world {
            World::Blocks(blocks) => describe_blocks(blocks, &mut snapshot),
            World::Snake(snake) => {
                snapshot.score = snake.score;
                snapshot.level = snake.level();
                snapshot.snake = Some(snake.body.clone());
                snapshot.apple = snake.apple;
            }
        }
        snapshot
    }
}

fn row_text(grid: &Grid, y: usize) -> String {
    (0..grid.width).map(|x| if grid.is_filled([x, y as i8]) { 'X' } else { '.' }).collect()
}

fn describe_blocks(blocks: &Blocks, snapshot: &mut Snapshot) {
    let grid = &blocks.board.grid;
    snapshot.score = blocks.score;
    snapshot.level = blocks.level;
    snapshot.lines = blocks.lines;
    snapshot.lines_by_fours = blocks.lines_by_fours;
    snapshot.pieces = blocks.pieces;
    snapshot.board = (0..grid.stack_height()).rev().map(|y| row_text(grid, y)).collect();
    snapshot.piece =
        blocks.piece().map(|(piece, _)| PieceSnapshot { kind: piece.kind.letter().into(), cells: piece.cells() });
    snapshot.next = blocks.previews().iter().map(|deal| deal.kind.letter()).collect();
    snapshot.hold = blocks.held.map(|kind| kind.letter().into());
    snapshot.sent = blocks.rules.duel.then_some(blocks.snow.sent);
    snapshot.incoming = blocks.rules.duel.then(|| blocks.snow.incoming()[0]);
    snapshot.last = LockSnapshot::of(blocks);
}
