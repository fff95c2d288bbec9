//! The values in version 1's rows. Each reader gives nothing for a value of the wrong shape.

use serde_json::Value;

use crate::family::{GameId, MAX_STAMP, Stamp};
use crate::formats::bounds;

pub fn number<Number: TryFrom<u64>>(value: &Value) -> Option<Number> {
    value.as_u64().filter(|&number| number < bounds::NUMBERS)?.try_into().ok()
}

pub fn stamp(value: &Value) -> Option<Stamp> {
    number(value).map(|stamp: Stamp| stamp.min(MAX_STAMP))
}

pub fn flag(value: &Value) -> bool {
    *value == 1 || *value == true
}

pub fn text(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}

pub fn game_id(profile: &Value, id: &Value) -> Option<GameId> {
    Some(GameId { profile: number(profile)?, id: number(id)? }).filter(|&game| bounds::is_game(game))
}

/// From `PROFILE-ID`.
pub fn game_key(key: &Value) -> Option<GameId> {
    GameId::from_key(key.as_str()?).filter(|&game| bounds::is_game(game))
}

/// A revision is 1 for a first name, and after that a minute since 2020.
pub fn stamp_of_revision(revision: u64) -> Stamp {
    match revision {
        0 | 1 => revision,
        minute => minute.saturating_add(GameId::FIRST_MINUTE as u64).saturating_mul(60_000).min(MAX_STAMP),
    }
}
