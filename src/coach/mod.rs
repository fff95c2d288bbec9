//! The coach: what can be reached, how good it is, and what a game's worst placements were.
//! It sees the board, the piece, the hold and the previews, and nothing else.

mod evaluation;
mod guide;
mod reach;
mod reason;
mod review;
mod search;

pub use evaluation::Style;
pub use guide::Guide;
pub use reach::{Placement, placements, placements_by};
pub use reason::Reason;
pub use review::{Moment, Review, Verdict};
pub use search::{Hint, choose_in_style, hint, knows};
