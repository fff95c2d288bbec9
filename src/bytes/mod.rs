//! What the formats share: numbers as bytes, and bytes as checked text.

mod cursor;
pub mod envelope;
pub mod pasted;

pub use cursor::{Reader, Writer};

/// Why a text cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    CutOff,
    Damaged,
    TooLarge,
    Newer,
}

impl Fault {
    /// A short code, and the same for a script that passed a replay.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::CutOff => ("cut", "the replay is cut off"),
            Self::Damaged => ("damaged", "the replay is damaged: its checksum or contents are invalid"),
            Self::TooLarge => ("large", "the replay is too large: the limit is 2 MB"),
            Self::Newer => ("newer", "the replay is from a newer version of Snowstack"),
        }
    }
}
