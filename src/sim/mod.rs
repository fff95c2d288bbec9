//! What every game shares: ticks, actions, events, goals and the random generator.

mod action;
mod challenge;
mod events;
mod rng;

pub use action::Action;
pub use challenge::{Aim, Challenge, Goal, Measure, StarRule};
pub use events::Events;
pub use rng::Rng;

pub const TICKS_PER_SECOND: u32 = 60;
/// A game ends by itself after 24 hours of play.
pub const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;

/// A position on a field: x from the left, y from the floor.
pub type Cell = [i8; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    /// Topped out, or crashed.
    Lost,
    /// Reached its limit of ticks or of actions.
    OutOfTime,
    Won,
}
