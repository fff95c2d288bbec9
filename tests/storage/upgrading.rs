//! What is migrated or restored must not be taken for more than it is.

use serde_json::json;
use snowstack::bytes::Fault;
use snowstack::family::{CupState, Draft, GameId};
use snowstack::formats::backup;

use crate::kit::*;
use crate::support::Plain;

#[test]
fn a_player_with_games_from_elsewhere_is_waited_for() {
    let id_of = |days_ago: i32| (NOW.minute() - GameId::FIRST_MINUTE - days_ago * 1440) as u64 * GameId::IDS_A_MINUTE;
    let id = id_of(7);
    let later = json!([1, id_of(0), "ultra", 10, 0, 5, 0, 1, 0]);
    for (proven, state) in [(1, CupState::Final), (0, CupState::Waiting)] {
        let players = json!([[1, "Gran", 1, 0, 1]]);
        let results = json!([[1, id, "daily", 10, 0, 5, 20261224, proven, 0], later]);
        let stored = migrated(&[old_page("players", players.clone()), old_page("results:0", results.clone())]);
        let backed_up = restored(&old_backup(json!({"players": players, "results": results})));
        assert_eq!([stored.cups(NOW)[0].state, backed_up.cups(NOW)[0].state], [state; 2]);
    }
}

#[test]
fn an_old_draft_that_is_still_there_does_not_replace_a_newer_one() {
    let page = [("snowstack-draft".to_string(), r#"[1,[],"IO","none",1,false]"#.to_string())];
    let mut ledger = migrated(&page);
    ledger.save_draft(Draft { queue: "T".into(), ..ledger.draft().unwrap().clone() }, NOW);
    let mut restarted = loaded(&pages_of(&ledger));
    migrate(&mut restarted, &page);
    assert_eq!(restarted.draft().unwrap().queue, "T");
}

#[test]
fn a_backup_of_a_migrated_phone_ends_no_game_that_went_on_elsewhere() {
    let ended = migrated(&[old_page("new:ended:4", json!([[3, 4]]))]);
    let mut playing = migrated(&[old_page("new:games:calm", json!([[3, 4, "calm", 9, 1, 0, "", "1"]]))]);
    let text = backup::write(&ended, &Default::default(), NOW).text;
    playing.take(&backup::read(&text, &Plain).unwrap(), NOW);
    assert_eq!(playing.facts().games.len(), 1);
}

#[test]
fn a_backup_of_too_many_profiles_is_too_large() {
    let crowd = |size| {
        let players: Vec<_> = (0..size).map(|id| json!({"profile": id, "since": 1, "is_adopted": false})).collect();
        let data = json!({"current": 1, "facts": {"players": players}, "replays": []});
        backup::read(&backup::seal(2, &data), &Plain).err()
    };
    assert_eq!([crowd(1000), crowd(1001)], [None, Some(Fault::TooLarge)]);
}
