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

    pub fn take(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.0)
    }
}
