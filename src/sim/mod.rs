//! What every game shares: ticks, actions, events, goals, dates and the random generator.

mod action;
pub mod calendar;
mod challenge;
mod events;
mod names;
mod rng;

pub use action::Action;
pub use challenge::{Aim, Challenge, Goal, Measure, StarRule};
pub use events::{Events, GameEvent};
pub use names::{name_of, named};
pub use rng::Rng;

pub const TICKS_PER_SECOND: u32 = 60;
/// A game ends by itself after 24 hours of play.
pub const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;

/// A position on a field: x from the left, y from the floor.
#[tsify::declare]
pub type Cell = [i8; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    /// Topped out, or crashed.
    Lost,
    /// Reached its mode's limit of pieces, or a limit of ticks or of actions.
    OutOfTime,
    Won,
}

/// Serialises a score as JavaScript's nearest number. Plain serde would fail on one past 2^53.
pub fn as_number<S: serde::Serializer>(&score: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(score as f64)
}
