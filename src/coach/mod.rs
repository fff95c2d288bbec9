//! The coach: what can be reached, how good it is, and what a game's worst placements were.
//! It sees the board, the piece, the hold and the previews, and nothing else.

mod evaluation;
mod reach;
mod reason;
mod review;
mod search;

pub use reach::{Placement, placements};
pub use reason::Reason;
pub use review::{Moment, Review};
pub use search::{Hint, hint, knows};
