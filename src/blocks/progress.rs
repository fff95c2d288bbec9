use super::{Blocks, Board, Lock, Spin};
use crate::sim::{Aim, Goal};

/// How far a game has come toward its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub aim: Aim,
    pub done: u32,
    pub needed: u32,
}

impl Progress {
    pub fn start(Goal { aim, count }: Goal, board: &Board) -> Self {
        let needed = match aim {
            Aim::Presents => board.count_presents(),
            Aim::Snow => board.grid.stack_height() as u32,
            _ => count,
        };
        Self { aim, done: 0, needed }
    }

    /// `blocks` has already counted the lock.
    pub fn after(self, lock: Lock, blocks: &Blocks) -> Self {
        let done = match self.aim {
            Aim::Empty => lock.emptied.into(),
            Aim::Lines => blocks.lines,
            Aim::Spins => self.done + u32::from(lock.spin != Spin::None && lock.cleared_rows != 0),
            Aim::Presents => self.needed - blocks.board.count_presents(),
            // What is left of the starting rows is always at the bottom.
            Aim::Snow => {
                self.done + (lock.cleared_rows & !u32::MAX.unbounded_shl(self.needed - self.done)).count_ones()
            }
            Aim::Fours => blocks.lines_by_fours / 4,
            Aim::Combo => blocks.chain.clears,
            Aim::Score => blocks.score.min(u32::MAX.into()) as u32,
            Aim::Apples => 0,
        };
        Self { done, ..self }
    }

    pub fn is_met(self) -> bool {
        self.done >= self.needed
    }
}
