//! Puzzles: whether one can be won and how, and the one for each day. docs/puzzles.md explains both.

mod bound;
mod cover;
mod daily;
#[cfg(not(target_arch = "wasm32"))]
mod grading;
mod position;
mod reach;
mod search;

pub use daily::daily_puzzle;
#[cfg(not(target_arch = "wasm32"))]
pub use grading::{count_solutions, fewest_pieces, random_win_chance, solution};
pub use search::{Answer, BOTH_TURNS, CLOCKWISE, Solver, hint};
