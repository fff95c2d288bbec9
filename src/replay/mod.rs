//! A game is its options plus its timed actions. That one record is the saved game, the replay,
//! the proof of a score and the bug report. docs/formats.md gives the format.

mod coder;
pub mod envelope;
mod header;
mod model;
mod playback;
mod recording;

pub use envelope::Fault;
pub use playback::Playback;
pub use recording::{Game, MAX_ACTIONS};

const VERSION: u8 = 1;
/// The longest replay accepted, in characters.
pub const MAX_TEXT: usize = 2_000_000;
