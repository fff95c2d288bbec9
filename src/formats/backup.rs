//! A backup: JSON with a version and a checksum, in which mail finds nothing to change.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bounds;
use super::earlier::backup as earlier;
use crate::bytes::Fault;
use crate::bytes::envelope::checksum;
use crate::family::{
    Ended, Facts, GameId, GameResult, Ledger, LiveState, Membership, Now, OpenedGift, Origin, ProfileId, Spelling,
    Table, Transfer,
};
use crate::ordered::{Map, Sort};

const FORMAT: &str = "snowstack-backup";
const VERSION: u64 = 2;
/// An import reads 200 MB. This leaves room for a million results, and for what an editor or mail adds.
const ROOM_FOR_REPLAYS: usize = 80_000_000;

pub struct Written {
    pub text: String,
    /// False if some replays had no room.
    pub is_complete: bool,
}

#[derive(Serialize, Deserialize)]
struct Data {
    current: ProfileId,
    facts: Facts,
    replays: Vec<(ProfileId, u64, String)>,
}

pub fn write(ledger: &Ledger, replays: &Map<GameId, String>, now: Now) -> Written {
    write_within(ledger, replays, now, ROOM_FOR_REPLAYS)
}

/// `room` is for the replays, in characters. The best games' go in first.
pub fn write_within(ledger: &Ledger, replays: &Map<GameId, String>, now: Now, room: usize) -> Written {
    let results = replays.keys().filter_map(|game| ledger.facts().results.get(game));
    let mut proven: Vec<&GameResult> = results.filter(|result| result.is_proven).collect();
    proven.order_by(|a, b| ledger.is_struck(a.game).cmp(&ledger.is_struck(b.game)).then(GameResult::by_merit(a, b)));
    let mut rows = Vec::new();
    let mut used = 0;
    for &GameResult { game, .. } in proven.iter().copied() {
        used += replays[&game].len();
        if used > room {
            break;
        }
        rows.push((game.profile, game.id, replays[&game].clone()));
    }
    let is_complete = rows.len() == proven.len();

    let facts = portable(Facts { records: ledger.records(now), ..ledger.facts().clone() });
    let data = Data { current: ledger.me().id, facts, replays: rows };
    let data = serde_json::to_string(&data).and_then(|json| serde_json::from_str(&json)).expect("facts are plain data");
    Written { text: seal(VERSION, &data), is_complete }
}

/// A file around any data, with the checksum that is right for it.
pub fn seal(version: u64, data: &Value) -> String {
    let json = canonical(data);
    let mut text =
        format!(r#"{{"format":"{FORMAT}","version":{version},"checksum":{},"data":"#, checksum(json.as_bytes()));
    add_escaped(&mut text, &json);
    text + "}\n"
}

/// `json` is the file's object alone.
pub fn read(json: &str, spelling: &dyn Spelling) -> Result<Transfer, Fault> {
    let file: Value =
        serde_json::from_str(json).map_err(|error| if error.is_eof() { Fault::CutOff } else { Fault::Damaged })?;
    let version = file["version"].as_u64().filter(|_| file["format"] == FORMAT).ok_or(Fault::Damaged)?;
    // A newer version may check itself differently.
    if version > VERSION {
        return Err(Fault::Newer);
    }
    let data = canonical(&file["data"]);
    if file["checksum"] != checksum(data.as_bytes()) {
        return Err(Fault::Damaged);
    }
    let mut transfer = match version {
        VERSION => read_current(&data),
        1 => earlier::read(&file["data"], spelling),
        _ => None,
    }
    .ok_or(Fault::Damaged)?;
    transfer.facts = portable(transfer.facts);
    transfer.facts.tries.retain(|tries| tries.count <= bounds::MOST_TRIES);
    transfer.facts.lower_stamps(bounds::NUMBERS - 1);
    bounds::enforce(&mut transfer.facts, spelling, bounds::NUMBERS);
    transfer.replays.retain(|&(game, _)| bounds::is_game(game));
    bounds::check_size(&transfer)?;
    Ok(transfer)
}

fn read_current(data: &str) -> Option<Transfer> {
    let Data { current, facts, replays } = serde_json::from_str(data).ok()?;
    let replays = replays.into_iter().map(|(profile, id, replay)| (GameId { profile, id }, replay)).collect();
    Some(Transfer { origin: Origin::Backup { player: Some(current) }, facts, replays, gift: None, invitation: None })
}

/// Without what holds only on the phone that it is from.
fn portable(facts: Facts) -> Facts {
    let lowered = |&ended: &Ended| match ended.progress {
        Ended::UNKNOWN_PROGRESS => Ended { progress: 0, ..ended },
        _ => ended,
    };
    // A backup holds a family's secret only while the board is on, which is when it says so.
    let memberships = facts.membership.iter().filter(|membership| membership.state == LiveState::On);
    Facts {
        membership: memberships.map(|membership| Membership { retired: Vec::new(), ..membership.clone() }).collect(),
        gifts: facts.gifts.iter().map(|opened| OpenedGift { invitation: None, ..opened.clone() }).collect(),
        ended: facts.ended.iter().map(lowered).collect(),
        news: Table::default(),
        podiums: Table::default(),
        device: Table::default(),
        ..facts
    }
}

/// Compact and with sorted keys, so it is the same however a JSON tool lays the file out. For the keys and whole numbers
/// that version 1 wrote, this is the text that JavaScript made for its checksum.
fn canonical(data: &Value) -> String {
    serde_json::to_string(data).expect("a value is JSON")
}

/// Escapes whatever an editor could re-encode, or mail could wrap at or take for an address.
fn add_escaped(text: &mut String, json: &str) {
    let (mut is_in_string, mut is_escaped) = (false, false);
    for character in json.chars() {
        let is_plain = character.is_ascii_alphanumeric() || matches!(character, '_' | ':' | '-' | '"' | '\\');
        if is_plain || !is_in_string {
            text.push(character);
        } else {
            for unit in character.encode_utf16(&mut [0; 2]) {
                write!(text, "\\u{unit:04x}").expect("a string has room");
            }
        }
        is_in_string ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
    }
}
