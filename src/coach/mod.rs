//! The coach: what can be reached, what it is worth, and what a game's worst placements were.
//! It sees the board, the piece, the hold and the previews, and nothing else.

mod reach;
mod reason;
mod review;
mod search;
mod worth;

pub use reach::{Placement, placements};
pub use reason::Reason;
pub use review::{Moment, Review};
pub use search::{Hint, hint};
