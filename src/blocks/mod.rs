//! Falling blocks: one engine, with field size and rule set as data.

mod board;
mod dealer;
mod engine;
mod piece;
mod progress;
mod rules;
mod scoring;
mod snowfall;
mod turning;

pub use board::{Board, Grid, ROWS};
pub use dealer::Deal;
pub use engine::{Blocks, Lock, Step};
pub use piece::{Kind, Piece};
pub use progress::Progress;
pub use rules::*;
pub use scoring::Chain;
pub use snowfall::{MAX_HEAD_START, SNOW_DELAY, Snowfall, attack};
pub use turning::{Spin, spin_after_turn, turn};
