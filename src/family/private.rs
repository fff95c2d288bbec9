//! The facts that stay on one phone and, but for its news and its own row, in its backups.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

use super::table::greater_stands;
use super::{Day, GameId, Gift, Invitation, ProfileId, Reach, Row, Stamp};

/// A profile that plays on this phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Player {
    pub profile: ProfileId,
    pub since: Stamp,
    /// It was made on another phone, which may hold games that this one lacks.
    pub is_adopted: bool,
}

impl Row for Player {
    type Key = ProfileId;

    fn key(&self) -> ProfileId {
        self.profile
    }

    fn merged(&self, other: &Self) -> Self {
        *self.min(other)
    }
}

/// A name typed here for someone who plays elsewhere. Empty once it is withdrawn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Nickname {
    pub profile: ProfileId,
    pub stamp: Stamp,
    pub text: String,
}
greater_stands!(Nickname, ProfileId, |nickname| nickname.profile);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hiding {
    pub profile: ProfileId,
    pub stamp: Stamp,
    pub is_hidden: bool,
}
greater_stands!(Hiding, ProfileId, |hiding| hiding.profile);

/// A day whose puzzle was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Solved {
    pub profile: ProfileId,
    pub day: Day,
}
greater_stands!(Solved, (ProfileId, Day), |solved| (solved.profile, solved.day));

/// What a player has chosen. The page knows the names, the defaults and the ranges.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub profile: ProfileId,
    pub stamp: Stamp,
    pub values: serde_json::Map<String, Value>,
}

impl Row for Settings {
    type Key = ProfileId;

    fn key(&self) -> ProfileId {
        self.profile
    }

    fn merged(&self, other: &Self) -> Self {
        let order = |settings: &&Self| (settings.stamp, serde_json::to_string(&settings.values).ok());
        std::cmp::max_by_key(self, other, order).clone()
    }
}

/// A value of which the latest stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Latest<T> {
    pub stamp: Stamp,
    pub value: T,
}

/// This phone. Each field merges by itself, so that a store which answers late overrules only what it knows better.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Device {
    /// Random, and never restored from a backup. The earliest stands.
    pub id: Option<Latest<u32>>,
    /// Whom somebody chose to play as.
    pub player: Option<Latest<ProfileId>>,
    /// As last shown, for the first paint.
    pub look: Option<Latest<Look>>,
    /// When the player last put off backing up.
    pub reminded_at: Stamp,
    /// The id of the browser that carried a gift into this installed app.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken_over: Option<Latest<u32>>,
    /// The checksum of version 1's draft, as it was last migrated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub migrated_draft: Option<Latest<u32>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Look {
    pub language: String,
    pub theme: String,
}

impl Row for Device {
    type Key = ();

    fn key(&self) {}

    fn merged(&self, other: &Self) -> Self {
        Self {
            id: self.id.iter().chain(&other.id).min().cloned(),
            player: self.player.clone().max(other.player.clone()),
            look: self.look.clone().max(other.look.clone()),
            reminded_at: self.reminded_at.max(other.reminded_at),
            taken_over: self.taken_over.clone().max(other.taken_over.clone()),
            migrated_draft: self.migrated_draft.clone().max(other.migrated_draft.clone()),
        }
    }
}

/// What a saved game is part of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Context {
    /// Against this result.
    Race(GameId),
    /// With its terms, as its route states them.
    Duel(String),
}

/// An unfinished game. The further save stands, so no tab or late store can take progress back.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct SavedGame {
    pub game: GameId,
    /// Its ticks and actions together.
    pub progress: u32,
    pub crashes: u32,
    /// A replay for each seat.
    pub replays: Vec<String>,
    /// Version 1 did not store it.
    pub reach: Option<Reach>,
    /// A piece has locked, or a point was scored.
    pub is_begun: bool,
    /// A mode's id, or the name of a level, a puzzle or a kind of duel.
    pub slot: String,
    pub context: Option<Context>,
    /// That of a Daily, as it was when the game began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u64>,
    /// The most lines that it has had, since an undo must not make them count for the snowman twice.
    #[serde(default)]
    pub most_lines: u32,
}
greater_stands!(SavedGame, GameId, |saved| saved.game);

/// A game that ended without a result, and the progress at which it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ended {
    pub game: GameId,
    pub progress: u32,
}
greater_stands!(Ended, GameId, |ended| ended.game);

impl Ended {
    /// Version 1 did not store it. It ends any save on the phone that was migrated, but must not on another.
    pub const UNKNOWN_PROGRESS: u32 = u32::MAX;
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct OpenedGift {
    pub stamp: Stamp,
    /// Its `recipient` is the profile that took it.
    pub gift: Gift,
    /// The game that came with it.
    pub game: Option<GameId>,
    /// It stays out of backups.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<Invitation>,
}
greater_stands!(OpenedGift, u32, |opened| opened.gift.id);

/// Something that an arrival changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A new best, and the best that it overtook.
    Best {
        game: GameId,
        passed: Option<GameId>,
    },
    Moved {
        game: GameId,
        from: ProfileId,
    },
    Struck {
        game: GameId,
    },
    Restored {
        game: GameId,
    },
}

/// What the latest arrival changed, and the game that came with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct News {
    pub stamp: Stamp,
    pub events: Vec<Event>,
    pub game: Option<GameId>,
}
greater_stands!(News, (), |_news| ());

/// The puzzle in the editor.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    /// As in a game's options, with no empty rows on top.
    pub board: Vec<String>,
    pub queue: String,
    pub aim: DraftAim,
    /// Of lines or spins.
    pub count: u32,
    /// Its maker or the solver has solved it.
    pub is_proven: bool,
}
greater_stands!(Latest<Draft>, (), |_draft| ());

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DraftAim {
    None,
    Empty,
    Lines,
    Spins,
    Presents,
}
