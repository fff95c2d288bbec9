//! Version 1's unfinished games: rows of `games`, and notes of `saves`.

use serde_json::Value;

use super::columns::{flag, game_id, game_key, number, text};
use crate::duel;
use crate::family::{Context, GameId, SavedGame};
use crate::formats::bounds;

pub fn of_row(row: &Value) -> Option<SavedGame> {
    let saved = unmeasured(game_id(&row[0], &row[1])?, row[2].as_str()?, &row[6], &row[7])?;
    Some(SavedGame { progress: number(&row[3])?, is_begun: flag(&row[4]), crashes: number(&row[5])?, ..saved })
}

/// `key` is `PROFILE:SLOT`.
pub fn of_note(key: &str, note: &Value) -> Option<SavedGame> {
    let (_, slot) = key.split_once(':')?;
    let saved = unmeasured(game_id(&note["profile"], &note["id"])?, slot, &note["rival"], &note["replay"])?;
    Some(SavedGame { crashes: number(&note["crashes"]).unwrap_or(0), ..saved })
}

/// One that cannot be read stays as it is, for the screen that opens it to report.
pub fn measured(saved: SavedGame) -> SavedGame {
    let games: Result<Vec<_>, _> = saved.replays.iter().map(|replay| duel::open(replay)).collect();
    let Ok(games) = games else { return saved };
    let seats: Vec<_> = games.iter().map(|(game, _)| game).zip(saved.replays).collect();
    SavedGame { crashes: saved.crashes, ..SavedGame::of(saved.game, &saved.slot, saved.context, &seats) }
}

fn unmeasured(game: GameId, slot: &str, rival: &Value, replay: &Value) -> Option<SavedGame> {
    let context = if slot.starts_with("duel") {
        text(rival).filter(|terms| !terms.is_empty()).map(Context::Duel)
    } else {
        game_key(rival).map(Context::Race)
    };
    let replays = replay.as_str()?.split(',').map(String::from).collect();
    let saved = SavedGame {
        game,
        progress: 0,
        crashes: 0,
        replays,
        reach: None,
        is_begun: true,
        slot: slot.into(),
        context,
        par: None,
        most_lines: 0,
    };
    bounds::is_save(&saved).then_some(saved)
}
