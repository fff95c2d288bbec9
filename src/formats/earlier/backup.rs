//! A backup of version 1.

use serde_json::Value;

use super::columns::{game_id, number};
use super::tables::{Source, Tables};
use crate::family::{GameId, Origin, Spelling, Transfer};

/// The lists beside `new`, which holds the other tables.
const FIRST_TABLES: [&str; 4] = ["players", "results", "settings", "saves"];

/// The checksum has shown that nothing is damaged, so a row that cannot be read is only left out.
pub fn read(data: &Value, spelling: &dyn Spelling) -> Option<Transfer> {
    let mut tables = Tables::new(Source::Backup);
    for name in FIRST_TABLES {
        tables.take(name, data[name].as_array()?);
    }
    for (name, rows) in data["new"].as_object().into_iter().flatten() {
        tables.take(name, rows.as_array().map_or(&[], Vec::as_slice));
    }
    Some(Transfer {
        origin: Origin::Backup { player: number(&data["current"]) },
        facts: tables.into_facts(None, spelling),
        replays: data["replays"].as_array()?.iter().filter_map(replay).collect(),
        gift: None,
        invitation: None,
    })
}

fn replay(row: &Value) -> Option<(GameId, String)> {
    Some((game_id(&row[0], &row[1])?, row[2].as_str()?.into()))
}
