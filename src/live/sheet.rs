//! One message, as it is before encryption: `VERSION SUM NAME EDITION PART PARTS TEXT`.

use crate::bytes::Fault;
use crate::bytes::envelope::{checksum, version};

/// It rises with the version of links. A new version must use names of its own, or two would overwrite each other.
const VERSION: u8 = 1;
/// NIP-44 pads this to 3,504 characters. Its next size is over the 4,000 that the strictest known relay takes.
pub const LONGEST_MESSAGE: usize = 2560;
const LONGEST_NAME: usize = 32;
/// Leaves room for the longest heading.
pub const ROOM: usize = LONGEST_MESSAGE - LONGEST_NAME - 40;
/// Some 60 kB, which is the replay of a game of many hours.
pub const MOST_PARTS: u32 = 32;

/// Of two with one name and part, the greater stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sheet {
    pub name: String,
    pub edition: u32,
    /// Counted from 0.
    pub part: u32,
    pub parts: u32,
    pub text: String,
}

pub fn slot_of(name: &str, part: u32) -> String {
    format!("{name}/{part}")
}

impl Sheet {
    /// Nothing for a letter that is too long to send. `data` is ASCII.
    pub fn cut(name: &str, edition: u32, data: &str) -> Option<Vec<Self>> {
        let parts = data.len().div_ceil(ROOM) as u32;
        let sheet = |part: u32| {
            let start = part as usize * ROOM;
            Self { name: name.into(), edition, part, parts, text: data[start..data.len().min(start + ROOM)].into() }
        };
        (parts <= MOST_PARTS).then(|| (0..parts).map(sheet).collect())
    }

    /// Where a relay keeps it.
    pub fn slot(&self) -> String {
        slot_of(&self.name, self.part)
    }

    /// Tells it from another sheet of the same edition, which two tabs can write.
    pub fn mark(&self) -> u32 {
        checksum(self.text.as_bytes())
    }

    /// `sum` adds up the editions that the writer knows the relay to hold. A reader whose own sum is lower has missed some.
    pub fn write(&self, sum: u32) -> String {
        let Self { name, edition, part, parts, text } = self;
        format!("{VERSION} {sum} {name} {edition} {part} {parts} {text}")
    }

    /// With its sum.
    pub fn read(message: &str) -> Result<(Self, u32), Fault> {
        if version(message.as_bytes())? > VERSION {
            return Err(Fault::Newer);
        }
        let fields: Vec<&str> = message.splitn(7, ' ').collect();
        let ["1", sum, name, edition, part, parts, text] = fields[..] else { return Err(Fault::Damaged) };
        let number = |text: &str| text.parse::<u32>().map_err(|_| Fault::Damaged);
        let (edition, part, parts) = (number(edition)?, number(part)?, number(parts)?);
        if !message.is_ascii() || name.len() > LONGEST_NAME || text.len() > ROOM || part >= parts || parts > MOST_PARTS
        {
            return Err(Fault::Damaged);
        }
        Ok((Self { name: name.into(), edition, part, parts, text: text.into() }, number(sum)?))
    }
}
