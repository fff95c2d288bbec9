//! What phones send each other after `#import=`. docs/formats.md gives the format.
//!
//! The first envelope holds all that the first release understands. Anything else goes into tagged
//! sections in a second envelope, where that release does not look.

mod sections;
mod stars;
mod v1;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::bytes::pasted::{ENDING, add_envelope, cut_unless_ended, open_envelope};
use crate::bytes::{Fault, Reader, envelope};

/// Announces the second envelope. It is no word, because a link in a message runs on into the next one.
const SECTIONS_FOLLOW: &str = "xtra";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Link {
    /// Which link of how many, for a board that was split.
    pub part: [u32; 2],
    pub profiles: Vec<Profile>,
    pub scores: Vec<Score>,
    pub games: Vec<SharedGame>,
    pub members: Vec<Member>,
    pub moves: Vec<Move>,
    pub tries: Vec<Tries>,
    pub stars: Vec<Stars>,
    pub gift: Option<Gift>,
    /// Those that this version does not understand.
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Profile {
    pub id: u32,
    pub renames: u64,
    pub name: String,
}

/// A result without its proof. Its profile must be in the link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Score {
    pub profile: u32,
    pub id: u64,
    /// A mode's id, which may be of a newer version.
    pub mode: String,
    pub score: u64,
    pub lines: u32,
    pub ticks: u32,
    pub day: u32,
}

/// A whole game. Its profile must be in the link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct SharedGame {
    pub profile: u32,
    pub id: u64,
    pub replay: String,
}

/// Whom a profile belongs to on the sending phone. Profiles without one are one person if their names match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Member {
    pub profile: u32,
    /// One of that person's profiles, the same for all of them.
    pub person: u32,
}

/// A result that was played under one profile and given to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Move {
    pub profile: u32,
    pub id: u64,
    pub revision: u64,
    pub owner: u32,
}

/// How many games a profile has finished in one contest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Tries {
    pub profile: u32,
    /// A mode's number, or a day of the Daily.
    pub contest: u32,
    pub count: u32,
}

/// What a profile has won on one level of the journey, which may be of a newer version. A profile's stand together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Stars {
    pub profile: u32,
    pub level: u32,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Gift {
    pub giver: u32,
    pub id: u32,
    pub wrapping: u32,
    /// Whom it is for.
    pub name: String,
    pub from: String,
    pub note: String,
    /// The profile that has unwrapped it already and is carrying it to the installed app, or 0.
    #[serde(default)]
    pub recipient: u32,
}

/// One fact about a profile. Of two with the same tag, profile and key, the higher revision stands,
/// so a version can keep sections and pass them on without understanding them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Section {
    pub tag: u32,
    pub profile: u32,
    pub key: u64,
    pub revision: u64,
    pub body: Vec<u8>,
}

impl Link {
    /// Fails only for a replay that is not sound.
    pub fn write(&self) -> Result<String, Fault> {
        let mut text = String::new();
        add_envelope(&mut text, envelope::seal(v1::VERSION, &v1::write(self)?));
        let sections = sections::write(self)?;
        if !sections.is_empty() {
            text.push('.');
            text.push_str(SECTIONS_FOLLOW);
            text.push('.');
            add_envelope(&mut text, envelope::seal(sections::VERSION, &sections));
        }
        Ok(text)
    }

    /// `text` may run on into other words.
    pub fn read(text: &[u8]) -> Result<Self, Fault> {
        let (payload, rest) = match envelope::version(text) {
            Ok(v1::VERSION) => open_envelope(text)?,
            Ok(_) => return Err(Fault::Newer),
            Err(_) => return Err(cut_unless_ended(text)),
        };
        let mut link = v1::read(&payload)?;
        if let Some(rest) = after_word(rest, &ENDING[1..]).and_then(|rest| after_word(rest, SECTIONS_FOLLOW)) {
            // A new kind of section takes a new tag, so this envelope's version never has to change.
            sections::read(&open_envelope(skip_stops(rest))?.0, &mut link)?;
        }
        Ok(link)
    }
}

fn read_text(from: &mut Reader) -> Result<String, Fault> {
    Ok(String::from_utf8_lossy(from.block()?).into_owned())
}

fn skip_stops(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|&&byte| byte == b'.').count()..]
}

fn after_word<'a>(text: &'a [u8], word: &str) -> Option<&'a [u8]> {
    skip_stops(text).strip_prefix(word.as_bytes())
}
