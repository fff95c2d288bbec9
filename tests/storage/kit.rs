//! Ledgers and pages to test with.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};
use snowstack::family::{Facts, GameId, GameResult, Ledger, Now};
use snowstack::formats::storage::Health;
use snowstack::formats::{backup, storage};
use snowstack::game::ModeId;

use crate::support::Plain;

/// 31 December 2026.
pub const NOW: Now = Now { millis: 1_798_718_400_000, zone_minutes: 0 };

pub type Pages = Vec<(String, String)>;

pub fn blank() -> Ledger {
    Ledger::new(Rc::new(Plain), Rc::new(|| 999))
}

pub fn holding(facts: Facts) -> Ledger {
    let mut ledger = blank();
    ledger.load(facts);
    ledger
}

pub fn game(profile: u32, id: u64) -> GameId {
    GameId { profile, id }
}

pub fn result(profile: u32, id: u64, score: u64) -> GameResult {
    GameResult {
        game: game(profile, id),
        mode: ModeId::Marathon,
        score,
        lines: 0,
        ticks: 9,
        day: 0,
        is_proven: true,
        par: None,
    }
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn stored_fixture(name: &str) -> Pages {
    serde_json::from_str::<BTreeMap<String, String>>(&fixture(name)).unwrap().into_iter().collect()
}

pub fn pages_of(ledger: &Ledger) -> Pages {
    storage::pages_of(ledger.facts()).into_iter().map(|key| (key.clone(), storage::write(ledger, &key))).collect()
}

pub fn loaded(pages: &[(String, String)]) -> Ledger {
    let mut ledger = blank();
    for (key, text) in pages {
        assert_eq!(storage::load(&mut ledger, key, text), Health::Sound, "{key}");
    }
    ledger
}

/// The ledger of `storage-v2.json`, which has a row of every table.
pub fn full() -> Ledger {
    loaded(&stored_fixture("storage-v2.json"))
}

pub fn old_page(place: &str, rows: Value) -> (String, String) {
    (format!("snowstack:{place}"), format!(r#"{{"version":1,"rows":{rows}}}"#))
}

pub fn migrate(ledger: &mut Ledger, pages: &[(String, String)]) {
    assert_eq!(storage::migrate(ledger, pages, NOW), [""; 0]);
}

pub fn migrated(pages: &[(String, String)]) -> Ledger {
    let mut ledger = blank();
    migrate(&mut ledger, pages);
    ledger
}

/// `lists` replace the empty ones.
pub fn old_backup(lists: Value) -> String {
    let mut data = json!({"current": 1, "players": [], "results": [], "settings": [], "saves": [], "replays": []});
    data.as_object_mut().unwrap().extend(lists.as_object().unwrap().clone());
    backup::seal(1, &data)
}

pub fn restored(text: &str) -> Ledger {
    let mut ledger = blank();
    ledger.take(&backup::read(text, &Plain).unwrap(), NOW);
    ledger
}

/// Each listed person's name, whether they play here, and their scores from the highest.
pub fn board(ledger: &Ledger) -> Vec<(&str, bool, Vec<u64>)> {
    let rows = ledger.listed().map(|person| {
        let mut scores: Vec<u64> = person.results.iter().map(|result| result.score).collect();
        scores.sort_by(|a, b| b.cmp(a));
        (&person.name[..], person.is_local, scores)
    });
    rows.collect()
}

pub fn groups(ledger: &Ledger) -> Vec<Vec<u32>> {
    ledger.everyone().iter().map(|person| person.profiles.clone()).collect()
}

/// Puts a piece of JSON in place of a few characters.
pub fn mutated(text: &str, place: usize, length: usize, piece: usize) -> String {
    const PIECES: [&str; 12] =
        ["", "0", "9", "-1", "4294967295", "18446744073709551615", "1e400", "\"", "[", "null", "{}", "\\ud83c"];
    let characters: Vec<char> = text.chars().collect();
    let start = place % characters.len();
    let end = characters.len().min(start + length);
    [
        String::from_iter(&characters[..start]),
        PIECES[piece % PIECES.len()].into(),
        String::from_iter(&characters[end..]),
    ]
    .concat()
}
