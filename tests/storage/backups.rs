//! Backups of the current version, and the file around both versions.

use proptest::prelude::*;
use serde_json::{Value, json};
use snowstack::bytes::Fault;
use snowstack::family::{Facts, GameResult, Name, Origin};
use snowstack::formats::backup;
use snowstack::ordered::Map;

use crate::kit::*;
use crate::support::{Plain, seeded};

const FIXTURES: [&str; 5] =
    ["backup-v1.txt", "backup-v1-grown.txt", "backup-v1-stars.txt", "backup-v1-duels.txt", "backup-v2.txt"];

fn file(name: &str) -> Value {
    serde_json::from_str(&fixture(name)).unwrap()
}

#[test]
fn any_name_survives_in_text_that_mail_cannot_wrap_or_take_for_an_address() {
    let name =
        Name { profile: 1, is_own: true, stamp: 1, text: "a.b@c \"é\\\" \\\t\u{1}🎄=%&\\".into(), face: None };
    let mut ledger = full();
    ledger.add(name.clone());
    let text = backup::write(&ledger, &Map::new(), NOW).text;
    assert!(text.starts_with(r#"{"format":"snowstack-backup","version":2,"checksum":"#));
    assert!(text.trim_end().chars().all(|one| one.is_ascii_alphanumeric() || r#"_"{}[]:,\-"#.contains(one)));
    let read = backup::read(&text, &Plain).unwrap();
    assert_eq!(read.facts.names.get(&1), Some(&name));
    assert_eq!(read.origin, Origin::Backup { player: Some(ledger.me().id) });
}

#[test]
fn a_json_tool_may_lay_it_out_afresh() {
    for name in FIXTURES {
        let laid_out = serde_json::to_string_pretty(&file(name)).unwrap();
        assert_eq!(backup::read(&laid_out, &Plain).unwrap(), backup::read(&fixture(name), &Plain).unwrap());
    }
}

#[test]
fn each_fault_is_named() {
    for name in FIXTURES {
        let text = fixture(name);
        let fault = |text: &str| backup::read(text, &Plain).err();
        assert_eq!(fault(&text[..text.len() / 2]), Some(Fault::CutOff));
        assert_eq!(fault(&text.replace(r#""current":"#, r#""current":1"#)), Some(Fault::Damaged));
        assert_eq!(fault(&text.replace("snowstack-backup", "other")), Some(Fault::Damaged));
        assert_eq!(fault(&text.replace(r#""version":"#, r#""version":1"#)), Some(Fault::Newer));
    }
    for version in 0..=2 {
        assert_eq!(backup::read(&backup::seal(version, &json!({})), &Plain), Err(Fault::Damaged));
    }
}

#[test]
fn the_best_proven_games_have_their_replays_for_as_long_as_there_is_room() {
    let results = (0..11).map(|id| GameResult { is_proven: id != 10, ..result(1, id, id) }).collect();
    let mut ledger = holding(Facts { results, ..Facts::default() });
    ledger.set_struck(game(1, 9), true, NOW);
    let replays = (0..12).map(|id| (game(1, id), "1".repeat(100))).collect();
    let kept = |written: backup::Written| {
        let replays = backup::read(&written.text, &Plain).unwrap().replays;
        (written.is_complete, replays.iter().map(|(game, _)| game.id).collect::<Vec<_>>())
    };
    assert_eq!(kept(backup::write(&ledger, &replays, NOW)), (true, vec![8, 7, 6, 5, 4, 3, 2, 1, 0, 9]));
    assert_eq!(kept(backup::write_within(&ledger, &replays, NOW, 250)), (false, vec![8, 7]));
}

#[test]
fn it_never_brings_news_a_device_or_numbers_that_javascript_cannot_hold() {
    let mut facts = full().facts().clone();
    facts.results = [result(1, 1 << 40, 1), result(1, 1, 1 << 52), result(1, 2, 5)].into_iter().collect();
    let data = json!({"current": 1, "facts": facts, "replays": [[1, 1_u64 << 40, "1"]]});
    let read = backup::read(&backup::seal(2, &data), &Plain).unwrap();
    assert!(read.facts.news.is_empty() && read.facts.device.is_empty() && read.replays.is_empty());
    assert_eq!(read.facts.results, result(1, 2, 5).into());

    let notes = json!({"new": {"device": [["", 5, {"profile": 1}]], "news": [["", 5, {"items": []}]]}});
    assert!(backup::read(&old_backup(notes), &Plain).unwrap().facts.is_empty());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_a_changed_backup_gives_can_be_stored(which: usize, place: usize, length in 0..4_usize, piece: usize) {
        let file = file(FIXTURES[which % FIXTURES.len()]);
        let data = serde_json::from_str(&mutated(&file["data"].to_string(), place, length, piece)).unwrap_or_default();
        if let Ok(transfer) = backup::read(&backup::seal(file["version"].as_u64().unwrap(), &data), &Plain) {
            let mut ledger = blank();
            ledger.take(&transfer, NOW);
            let again = loaded(&pages_of(&ledger));
            prop_assert_eq!(again.facts(), ledger.facts());
        }
    }
}
