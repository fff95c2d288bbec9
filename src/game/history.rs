//! What undo goes back through. Whole positions are kept only for recent pieces and at checkpoints;
//! the rest are rebuilt from their locks, so a long game costs some 30 bytes a piece.

use crate::blocks::{Blocks, Step};

const CHECKPOINT_EVERY: usize = 64;

/// Position n is the start of the piece that followed n locks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Entry n leads from position n to the next.
    steps: Vec<Step>,
    /// The positions before `recent`, one in every `CHECKPOINT_EVERY`.
    checkpoints: Vec<Blocks>,
    recent: Vec<Blocks>,
}

impl History {
    fn first_recent(&self) -> usize {
        self.checkpoints.len() * CHECKPOINT_EVERY
    }

    /// Keeps the position if it is the start of a new piece.
    pub fn note(&mut self, blocks: &Blocks) {
        if blocks.piece().is_none() || blocks.pieces as usize != self.first_recent() + self.recent.len() {
            return;
        }
        if let Some(step) = blocks.step() {
            self.steps.push(step);
        }
        self.recent.push(blocks.clone());
        // Keeping two stretches means that going to and fro over a checkpoint rebuilds nothing.
        if self.recent.len() > 2 * CHECKPOINT_EVERY {
            self.checkpoints.push(self.recent[0].clone());
            self.recent.drain(..CHECKPOINT_EVERY);
        }
    }

    /// The start of the latest piece.
    pub fn latest(&self) -> Option<&Blocks> {
        self.recent.last()
    }

    /// Returns an earlier position, and forgets all after it.
    pub fn rewind(&mut self, position: usize) -> Option<Blocks> {
        if position < self.first_recent() {
            let mut blocks = self.checkpoints.pop()?;
            self.recent.clear();
            for step in &self.steps[self.first_recent()..position] {
                self.recent.push(blocks.clone());
                blocks.redo(step);
            }
            self.recent.push(blocks);
        }
        self.steps.truncate(position);
        self.recent.truncate(position + 1 - self.first_recent());
        self.recent.last().cloned()
    }
}
