//! A game is its options plus its timed actions. That one record is the saved game, the replay,
//! the proof of a score and the bug report. docs/formats.md gives the format.
//!
//! Each version of the format is a module, frozen once released. A game is written in the oldest
//! version that can hold it, so that as many phones as possible can play it back.

pub(crate) mod coder;
mod playback;
mod recording;
mod v1;
mod v2;

pub use playback::Playback;
pub use recording::{MAX_ACTIONS, Recording};

use self::coder::Coder;
use crate::game::MODES;
use crate::sim::Action;

/// The longest replay accepted, in characters.
pub const MAX_TEXT: usize = 2_000_000;

/// True if this version knows the format and the mode of a replay's payload.
pub fn is_known(version: u64, payload: &[u8]) -> bool {
    [v1::VERSION, v2::VERSION].map(u64::from).contains(&version)
        && payload.first().is_some_and(|&mode| usize::from(mode) < MODES.len())
}

/// An action after a wait, as version 1 has it. Its record ends with an entry that has no action.
#[derive(Clone, Copy)]
struct Entry {
    wait: u32,
    action: Option<Action>,
}

/// What an entry of any version says.
#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Act(Action),
    Hint,
    /// An attack of this many rows arrives.
    Snow(u32),
    /// A duel is won, or lost without topping out.
    Verdict(bool),
    End,
    /// From a later version.
    Unknown,
}

/// Codes the entries of one record, in either direction.
#[derive(Clone)]
struct Entries {
    version: u8,
    model: v1::Model,
}

impl Entries {
    fn of_version(version: u8) -> Self {
        Self { version, model: v1::Model::NEW }
    }

    /// Writes a deed after a wait, or with a decoder ignores both. Returns the two that the record holds.
    fn code(&mut self, coder: &mut dyn Coder, wait: u32, deed: Deed) -> (u32, Deed) {
        let action = if let Deed::Act(action) = deed { Some(action) } else { None };
        let Entry { wait, action } = self.model.code(coder, Entry { wait, action });
        let deed = match action {
            Some(action) => Deed::Act(action),
            None if self.version == v1::VERSION => Deed::End,
            None => v2::code_other(coder, deed),
        };
        (wait, deed)
    }
}
