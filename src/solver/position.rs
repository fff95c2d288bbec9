//! A puzzle between two pieces, cut down to what decides it.

use super::reach::Reach;
use crate::blocks::{Blocks, Grid, Kind, PUZZLE, Piece, Spin, spin_after_turn};
use crate::game::Engine;
use crate::sim::{Action, Aim};

/// What stays the same throughout a search.
pub struct Puzzle {
    pub aim: Aim,
    pub needed: u32,
    /// The pieces that followed the one in play when the search began.
    pub queue: Vec<Kind>,
    pub turns: [Action; 2],
    /// How many more pieces may lock.
    pub pieces: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub grid: Grid,
    /// Bit y is set if the goal names row y: it holds a present, or is snow.
    pub marked: u32,
    /// What a counted goal still asks for.
    pub wanted: u32,
    pub current: Kind,
    pub held: Option<Kind>,
    /// How much of the puzzle's queue has been dealt.
    pub dealt: usize,
}

pub enum After {
    Won,
    Playing(Position),
}

impl Puzzle {
    /// Nothing for a game that is not a puzzle, or for a score, which depends on how far each piece is dropped.
    pub fn of(engine: &Engine, turns: [Action; 2]) -> Option<Self> {
        let (blocks, challenge) = (engine.blocks()?, engine.challenge?);
        let (aim, needed) = (challenge.goal.aim, blocks.progress?.needed);
        let pieces = blocks.pieces_left()?.min(challenge.most_pieces.wrapping_sub(1).saturating_add(1) - blocks.pieces);
        (engine.mode.is_puzzle() && aim != Aim::Score).then(|| Self {
            aim,
            needed,
            queue: blocks.queued().to_vec(),
            turns,
            pieces,
        })
    }

    /// `blocks` has just dealt a piece, or is over.
    pub fn position(&self, blocks: &Blocks) -> Option<Position> {
        let wanted = self.needed.saturating_sub(blocks.progress?.done);
        let mut marked = 0;
        for y in 0..32 {
            let has_present = self.aim == Aim::Presents && blocks.board.presents(y) != 0;
            marked |= u32::from(has_present || (self.aim == Aim::Snow && y < wanted as usize)) << y;
        }
        let (grid, dealt) = (blocks.board.grid, self.queue.len() - blocks.queued().len());
        Some(Position { grid, marked, wanted, current: blocks.piece()?.0.kind, held: blocks.held, dealt })
    }

    /// The position after a hold, unless that is refused or changes nothing.
    pub fn after_hold(&self, from: &Position) -> Option<Position> {
        let mut to = Position { held: Some(from.current), ..*from };
        to.current = match from.held {
            Some(held) if held == from.current => return None,
            Some(held) => held,
            None => {
                to.dealt += 1;
                *self.queue.get(from.dealt)?
            }
        };
        Some(to)
    }

    /// Nothing if the piece cannot get there, or if the game is then lost. Asks `is_worthwhile` first, since most
    /// placements are not, and finding the way under an overhang is slow.
    pub fn after_lock(
        &self,
        from: &Position,
        piece: Piece,
        reach: &mut Reach,
        is_worthwhile: impl FnOnce(&Position) -> bool,
    ) -> Option<After> {
        let mut to = *from;
        let mut cleared = to.grid.lock(piece);
        if PUZZLE.locks_out(piece, cleared) {
            return None;
        }
        let lines = cleared.count_ones();
        while cleared != 0 {
            let y = cleared.ilog2();
            let below = (1 << y) - 1;
            to.marked = to.marked & below | to.marked >> 1 & !below;
            cleared &= below;
        }
        let gained = match self.aim {
            Aim::Lines => lines,
            Aim::Fours => lines / 4,
            _ if lines == 0 => 0,
            Aim::Empty => (to.grid.stack_height() == 0).into(),
            Aim::Spins => (spin_after_turn(&from.grid, piece, 0) != Spin::None && reach.turns_into(piece)).into(),
            Aim::Combo => 1,
            _ if to.marked == 0 => to.wanted,
            _ => 0,
        };
        if gained >= to.wanted {
            return reach.gets_to(piece).then_some(After::Won);
        }
        to.wanted = if self.aim == Aim::Combo && lines == 0 { self.needed } else { to.wanted - gained };
        to.current = match self.queue.get(to.dealt) {
            Some(&kind) => {
                to.dealt += 1;
                kind
            }
            None => to.held.take()?,
        };
        (is_worthwhile(&to) && PUZZLE.spawn(&to.grid, to.current, 0, None).is_some() && reach.gets_to(piece))
            .then_some(After::Playing(to))
    }

    /// How many of each kind the next `pieces` locks can choose from. Hold lets them skip one.
    pub fn pool(&self, position: &Position, pieces: u32) -> [u8; 8] {
        let mut pool = [0; 8];
        pool[position.current as usize] = 1;
        let mut end = position.dealt + pieces as usize;
        if let Some(held) = position.held {
            pool[held as usize] += 1;
            end -= 1;
        }
        for index in position.dealt..end.min(self.queue.len()) {
            pool[self.queue[index] as usize] += 1;
        }
        pool
    }
}
