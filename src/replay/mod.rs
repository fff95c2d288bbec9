//! A game is its options plus its timed actions. That one record is the saved game, the replay,
//! the proof of a score and the bug report. docs/formats.md gives the format.
//!
//! Each version of the format is a module, frozen once released. A game is written in the oldest
//! version that can hold it, so that as many phones as possible can play it back.

mod coder;
mod playback;
mod recording;
mod v1;

pub use playback::Playback;
pub use recording::{MAX_ACTIONS, Recording};

use crate::game::MODES;
use crate::sim::Action;

/// The longest replay accepted, in characters.
pub const MAX_TEXT: usize = 2_000_000;

/// True if this version knows the format and the mode of a replay's payload.
pub fn is_known(version: u64, payload: &[u8]) -> bool {
    version == u64::from(v1::VERSION) && payload.first().is_some_and(|&mode| usize::from(mode) < MODES.len())
}

/// An action after a wait. The record ends with an entry that has no action.
#[derive(Clone, Copy)]
struct Entry {
    wait: u32,
    action: Option<Action>,
}
