//! How values cross between the page and the ledger.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::family::par::mark_of;
use crate::family::{Contest, GameId, GameResult};
use crate::game::ModeId;
use crate::ordered::Map;
use crate::sim::named;
use crate::web::calendar::now;

/// A game's key is `PROFILE-ID`, as in routes and in the store of replays.
pub fn key_of(game: GameId) -> String {
    format!("{}-{}", game.profile, game.id)
}

/// Nothing for text that is no key.
pub fn game_at(key: &str) -> Result<GameId, JsError> {
    GameId::from_key(key).ok_or_else(|| JsError::new("that is not the key of a game"))
}

/// Pairs two lists of one length.
pub fn replays_by_game(keys: &[String], replays: Vec<String>) -> impl Iterator<Item = (GameId, String)> {
    keys.iter().zip(replays).filter_map(|(key, replay)| Some((GameId::from_key(key)?, replay)))
}

pub fn replay_map(keys: &[String], replays: Vec<String>) -> Map<GameId, String> {
    replays_by_game(keys, replays).collect()
}

pub fn mode_named(name: &str) -> Result<ModeId, JsError> {
    named(name).ok_or_else(|| JsError::new("there is no such mode"))
}

pub fn contest(mode: &str, day: Option<u32>) -> Result<Contest, JsError> {
    Ok(Contest { mode: mode_named(mode)?, day })
}

/// By way of JSON, since the wasm already has each stored type's reader for that, and a second costs kilobytes.
pub fn from_json<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsError> {
    let text = JSON::stringify(value).ok().and_then(|text| text.as_string());
    Ok(serde_json::from_str(&text.unwrap_or_default())?)
}

pub fn from_page<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsError>
where
    T::JsType: Clone,
{
    from_json(&value.js_value())
}

pub fn list<T: Tsify + Serialize>(items: impl IntoIterator<Item = T>) -> Result<Vec<Ts<T>>, JsError> {
    Ok(items.into_iter().map(|item| item.into_ts()).collect::<Result<_, _>>()?)
}

pub fn optional<T: Tsify + Serialize>(item: Option<T>) -> Result<Option<Ts<T>>, JsError> {
    Ok(item.map(|item| item.into_ts()).transpose()?)
}

/// A game's result, with what follows from it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownResult {
    profile: u32,
    id: u64,
    mode: ModeId,
    score: u64,
    lines: u32,
    ticks: u32,
    /// The seed of a Daily; otherwise 0.
    day: u32,
    /// This phone has played or replayed it.
    proven: bool,
    /// A Daily's, where it has one.
    par: Option<u64>,
    /// Its score as a percentage of par, or 100.
    mark: u32,
    /// Higher is better. Minus infinity for a race that was not finished.
    merit: f64,
    ranks: bool,
    is_off_day: bool,
    /// In milliseconds since 1970.
    started_at: f64,
}

pub fn start_of(game: GameId) -> f64 {
    f64::from(game.started_at()) * 60_000.0
}

impl From<GameResult> for ShownResult {
    fn from(result: GameResult) -> Self {
        let GameResult { game, mode, score, lines, ticks, day, is_proven, par } = result;
        Self {
            profile: game.profile,
            id: game.id,
            mode,
            score,
            lines,
            ticks,
            day,
            proven: is_proven,
            par,
            mark: mark_of(score, par),
            merit: result.merit().map_or(f64::NEG_INFINITY, |merit| merit as f64),
            ranks: result.ranks(now()),
            is_off_day: result.is_off_day(),
            started_at: start_of(game),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct KeyedReplay {
    key: String,
    replay: String,
}

impl From<&(GameId, String)> for KeyedReplay {
    fn from((game, replay): &(GameId, String)) -> Self {
        Self { key: key_of(*game), replay: replay.clone() }
    }
}
