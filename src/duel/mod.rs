//! A duel is two games, and a line between them that carries attacks. The near game cannot tell who is at the far end.

mod characters;
mod computer;
mod opponent;
mod phone;
mod saved;
mod verdict;

pub use computer::{Computer, STRONGEST};
pub use opponent::{Opponent, thrown};
pub use phone::{Deed, Move, Phone};
pub use saved::{open, save};
pub use verdict::{Match, MatchProgress, Verdict};
