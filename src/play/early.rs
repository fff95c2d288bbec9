//! Input that comes before there is anything to act on: in a countdown, or between two pieces.

use crate::sim::Action;

/// More than any piece can use.
const MOST_KEPT: usize = 64;

#[derive(Default)]
pub struct EarlyInput(Vec<Action>);

impl EarlyInput {
    /// Nothing follows a hard drop, since it would fall to the piece after.
    pub fn keep(&mut self, action: Action) {
        if self.0.len() < MOST_KEPT && self.0.last() != Some(&Action::HardDrop) {
            self.0.push(action);
        }
    }

    /// The snake takes two turns at most. A turn along the same axis as the last is a change of mind.
    pub fn keep_turn(&mut self, turn: Action) {
        let is_sideways = |action| matches!(action, Action::Left | Action::Right);
        if self.0.last().is_some_and(|&last| is_sideways(last) == is_sideways(turn)) {
            self.0.pop();
        } else if self.0.len() == 2 {
            self.0.clear();
        }
        self.0.push(turn);
    }

    pub fn take(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.0)
    }
}
