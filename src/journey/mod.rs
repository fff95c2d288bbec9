//! The journey's levels, and the tools that prove and grade them. None of it is in the wasm: the build hands the
//! page each level as its starting replay. docs/puzzles.md explains the files and the method.

mod grade;
mod level;
mod player;
mod search;
mod steering;

pub use grade::{Grade, TRIES, Tally, check_pace, proof};
pub use level::{CHAPTERS, Level, LevelKind, TIPS, levels, parse_chapter};
pub use player::{GOOD, ORDINARY, Player, WEAK};
pub use search::{Moves, find_win};
