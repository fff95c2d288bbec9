//! The guide that is drawn on the field: the coach's, or the way to a puzzle's solution.

use crate::blocks::{Blocks, Piece, Spin};
use crate::coach::Guide;
use crate::sim::Action;

/// When the coach advises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hints {
    #[default]
    Never,
    ForThisPiece,
    Always,
}

/// Where the solver would put this piece, and the turns that it allowed itself.
#[derive(Clone, Copy)]
pub struct Solution {
    pub target: (Piece, Spin),
    pub turns: [Action; 2],
}

impl Solution {
    /// By the turns of the player's taps, wherever those will do.
    pub fn guide(self, blocks: &Blocks, taps: &[Action]) -> Option<Guide> {
        Guide::toward(blocks, taps, self.target).or_else(|| Guide::toward(blocks, &self.turns, self.target))
    }
}

#[derive(Default)]
pub struct Advisor {
    hints: Hints,
    solution: Option<Solution>,
    guide: Option<Guide>,
}

impl Advisor {
    /// Asking for one hint does not end those that are always on.
    pub fn ask_for(&mut self, hints: Hints) {
        if self.hints != Hints::Always || hints == Hints::Never {
            self.hints = hints;
        }
    }

    /// True if it is the first for this piece.
    pub fn show(&mut self, solution: Solution) -> bool {
        self.solution.replace(solution).is_none()
    }

    /// As of the last refresh.
    pub fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref()
    }

    /// The coach keeps its target for as long as it is the same piece. True if the guide has changed.
    pub fn refresh(&mut self, blocks: &Blocks, taps: &[Action], is_same_piece: bool) -> bool {
        let earlier = self.guide.take();
        if let Some(solution) = self.solution {
            self.guide = solution.guide(blocks, taps);
        } else if self.hints != Hints::Never {
            self.guide = Guide::new(blocks, taps, earlier.as_ref().filter(|_| is_same_piece));
        }
        self.guide != earlier
    }

    pub fn piece_locked(&mut self) {
        self.solution = None;
        if self.hints == Hints::ForThisPiece {
            self.hints = Hints::Never;
        }
    }

    /// The guide goes at the next refresh.
    pub fn dismiss(&mut self) {
        (self.hints, self.solution) = (Hints::Never, None);
    }
}
