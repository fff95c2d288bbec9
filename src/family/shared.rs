//! The facts that travel between phones, beside results and records. docs/formats.md lists them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::table::greater_stands;
use super::{GameId, ProfileId, Row, Stamp};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Name {
    pub profile: ProfileId,
    /// It was set on a phone where this person plays. Version 1 could not say, so its names give way to any that was.
    pub is_own: bool,
    pub stamp: Stamp,
    pub text: String,
    /// Absent until they have picked one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<PickedFace>,
}

impl Row for Name {
    type Key = ProfileId;

    fn key(&self) -> ProfileId {
        self.profile
    }

    /// A face picked on one device outlasts a new name typed on another.
    fn merged(&self, other: &Self) -> Self {
        Self { face: self.face.max(other.face), ..self.max(other).clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PickedFace {
    /// How many a person has picked, which orders them in a byte where a stamp would take six.
    pub count: u32,
    pub face: Face,
}

/// Places in the page's lists of figures and of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Face {
    pub figure: u8,
    pub colour: u8,
}

impl Face {
    /// Of figures, and of colours too: enough for a large family to have one each.
    pub const KINDS: u8 = 12;

    /// Any number is a face, and a face's own number fits in a byte.
    pub fn numbered(number: u32) -> Self {
        let kinds = u32::from(Self::KINDS);
        Self { figure: (number / kinds % kinds) as u8, colour: (number % kinds) as u8 }
    }

    pub fn number(self) -> u8 {
        self.figure * Self::KINDS + self.colour
    }

    pub fn is_sound(self) -> bool {
        self.figure < Self::KINDS && self.colour < Self::KINDS
    }
}

/// A player has said that two profiles are one person, or are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Kinship {
    /// The lower first.
    pub pair: [ProfileId; 2],
    pub stamp: Stamp,
    pub is_same: bool,
}
greater_stands!(Kinship, [ProfileId; 2], |kinship| kinship.pair);

impl Kinship {
    pub fn new(one: ProfileId, other: ProfileId, is_same: bool, stamp: Stamp) -> Self {
        Self { pair: [one.min(other), one.max(other)], stamp, is_same }
    }
}

/// A result was given to another profile, or given back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Move {
    pub game: GameId,
    pub stamp: Stamp,
    pub owner: ProfileId,
    /// The owner's on that day, for a Daily.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u64>,
}
greater_stands!(Move, GameId, |moved| moved.game);

/// A result was struck out, or restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Strike {
    pub game: GameId,
    pub stamp: Stamp,
    pub is_struck: bool,
}
greater_stands!(Strike, GameId, |strike| strike.game);

impl Strike {
    /// The stamp for a result that has never stood on any phone.
    pub const FROM_THE_START: Stamp = 0;
}

/// How many games a profile has finished. Links carry only bests, so they carry these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tries {
    pub profile: ProfileId,
    /// See [`super::Contest::number`].
    pub contest: u32,
    pub count: u32,
}
greater_stands!(Tries, (ProfileId, u32), |tries| (tries.profile, tries.contest));

/// Won on a level of the journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stars {
    pub profile: ProfileId,
    pub level: u32,
    pub count: u8,
}
greater_stands!(Stars, (ProfileId, u32), |stars| (stars.profile, stars.level));

/// The strongest computer that a profile has beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Beaten {
    pub profile: ProfileId,
    pub strength: u8,
}
greater_stands!(Beaten, ProfileId, |beaten| beaten.profile);

/// Whom a duel is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Foe {
    /// A profile, face to face or on another phone.
    Person(u32),
    /// A recorded game of this profile's.
    Recording(u32),
    /// With its strength.
    Computer(u8),
    Guest,
}

impl Foe {
    /// Nothing for the computer or a guest.
    pub fn profile(self) -> Option<ProfileId> {
        match self {
            Self::Person(profile) | Self::Recording(profile) => Some(profile),
            Self::Computer(_) | Self::Guest => None,
        }
    }
}

/// One duel that somebody won. Between two people, the lower profile's side is the one that is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Duel {
    pub profile: ProfileId,
    pub foe: Foe,
    /// The same on every phone that saw it: the id of its saved game, or the seed of a live one.
    pub id: u64,
    /// When it ended, in minutes since 1970. A later duel of the same pair has a later one, whatever the clock says.
    pub minute: u32,
    pub is_won: bool,
    /// The profile's, or the foe's as a negative number.
    pub head_start: i8,
}
greater_stands!(Duel, (ProfileId, Foe, u64), |duel| (duel.profile, duel.foe, duel.id));

/// A pair's duels as version 1 counted them, told from the same side as a [`Duel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub profile: ProfileId,
    pub foe: Foe,
    pub wins: [u32; 2],
    /// The one to suggest until the pair duels again.
    pub head_start: i8,
}

impl Row for Tally {
    type Key = (ProfileId, Foe);

    fn key(&self) -> Self::Key {
        (self.profile, self.foe)
    }

    /// Nothing tells which duels the two have in common, so each side keeps its higher count.
    fn merged(&self, other: &Self) -> Self {
        let wins = [0, 1].map(|side| self.wins[side].max(other.wins[side]));
        Self { wins, head_start: self.head_start.max(other.head_start), ..*self }
    }
}

impl Duel {
    /// As the other person saw it. Nothing if the foe is not one.
    pub fn reversed(self) -> Option<Self> {
        let Foe::Person(other) = self.foe else { return None };
        let head_start = self.head_start.saturating_neg();
        Some(Self { profile: other, foe: Foe::Person(self.profile), is_won: !self.is_won, head_start, ..self })
    }

    pub fn as_told(self) -> Self {
        self.reversed().filter(|reversed| reversed.profile < self.profile).unwrap_or(self)
    }
}

impl Tally {
    /// As the other person saw it. Nothing if the foe is not one.
    pub fn reversed(self) -> Option<Self> {
        let Foe::Person(other) = self.foe else { return None };
        let [won, lost] = self.wins;
        let head_start = self.head_start.saturating_neg();
        Some(Self { profile: other, foe: Foe::Person(self.profile), wins: [lost, won], head_start })
    }

    pub fn as_told(self) -> Self {
        self.reversed().filter(|reversed| reversed.profile < self.profile).unwrap_or(self)
    }
}
