//! What each of version 1's rows becomes.

use serde_json::json;
use snowstack::family::{Context, Foe, Look, MAX_STAMP};
use snowstack::formats::{backup, storage};

use crate::kit::*;
use crate::support;
use crate::support::Plain;

#[test]
fn spellings_of_a_name_are_one_person_and_nameless_players_stay_apart() {
    let rows = json!([[1, "Anna", 1, 0, 1], [2, "ANNA", 1, 0, 0], [3, "", 0, 0, 1], [4, "", 0, 0, 0]]);
    let ledger = migrated(&[old_page("players", rows)]);
    assert_eq!(groups(&ledger), [vec![1, 2], vec![3], vec![4]]);
    assert_eq!(ledger.me().name, "Anna");
}

#[test]
fn a_profile_without_a_members_row_joins_its_namesake() {
    let players = old_page("players", json!([[1, "Al", 1, 0, 0], [2, "Al", 1, 0, 0], [3, "Al", 1, 0, 0]]));
    let members = old_page("new:members", json!([["2", 0, {"person": 2}], ["3", 0, {"person": 3}]]));
    let ledger = migrated(&[players, members]);
    assert_eq!(groups(&ledger), [vec![1, 3], vec![2]]);
    assert!(ledger.namesakes().is_empty());
}

#[test]
fn names_are_stamped_by_their_minute() {
    let rows = json!([[1, "A", 1, 0, 1], [2, "B", 60, 0, 0], [3, "C", (1_u64 << 52) - 1, 0, 0]]);
    let ledger = migrated(&[old_page("players", rows)]);
    let names: Vec<_> = ledger.facts().names.iter().map(|name| (name.is_own, name.stamp)).collect();
    assert_eq!(names, [(true, 1), (false, 1_577_840_400_000), (false, MAX_STAMP)]);
}

#[test]
fn the_highest_count_of_removals_decides() {
    for (own, other, is_hidden) in [(0, 1, true), (1, 2, false), (3, 2, true), (0, 0, false)] {
        let ledger = migrated(&[old_page("players", json!([[1, "A", 1, own, 1], [2, "A", 1, other, 0]]))]);
        assert_eq!(ledger.person(1).unwrap().is_hidden, is_hidden, "{own}, {other}");
    }
}

#[test]
fn the_two_stores_are_joined_by_the_rules_of_version_1() {
    let mut pages = [
        old_page("players", json!([[1, "Old", 1, 0, 1]])),
        old_page("players~1", json!([[1, "New", 9, 0, 0]])),
        old_page("results:1", json!([[1, 1, "ultra", 10, 0, 5, 0, 1, 0], [1, 17, "ultra", 3, 0, 5, 0, 1, 0]])),
        old_page("results:1", json!([[1, 1, "ultra", 99, 0, 5, 0, 0, 0], [1, 17, "ultra", 3, 0, 5, 0, 0, 1]])),
        old_page("saves:1:calm", json!([["1:calm", 5, {"profile": 1, "id": 2, "replay": "1"}]])),
        old_page("saves:1:calm", json!([["1:calm", 6, {}]])),
        old_page("new:duels", json!([["1:0", 5, {"wins": [1, 0], "run": 1, "edge": 2}]])),
        old_page("new:duels", json!([["1:0", 6, {"wins": [1, 1], "run": -1, "edge": 1}]])),
    ];
    for _ in 0..2 {
        let ledger = migrated(&pages);
        assert_eq!(board(&ledger), [("New", true, vec![10])]);
        assert!(ledger.facts().games.is_empty() && ledger.is_struck(game(1, 17)));
        assert_eq!(ledger.tally(ledger.me(), Foe::Guest), [1, 1]);
        assert_eq!(ledger.suggested_head_start(ledger.me(), Foe::Guest), 1);
        pages.reverse();
    }
}

#[test]
fn a_pairs_notes_add_up_and_the_latest_suggests_the_head_start() {
    let note = |key, stamp, wins: [u32; 2], run, edge| json!([key, stamp, {"wins": wins, "run": run, "edge": edge}]);
    let notes = json!([
        note("1:2", 5, [3, 1], 1, 3),
        note("2:1", 6, [2, 0], 2, 0),
        note("0:1", 1, [0, 4], -5, 3),
        note("1:c2", 1, [0, 1], 0, 0),
        note("1:own", 1, [6, 7], 0, 0),
    ]);
    let ledger = migrated(&[old_page("players", json!([[1, "A", 1, 0, 1]])), old_page("new:duels", notes)]);
    let foes = [Foe::Person(2), Foe::Guest, Foe::Computer(2), Foe::Recording(1)];
    assert_eq!(foes.map(|foe| ledger.tally(ledger.me(), foe)), [[3, 3], [4, 0], [0, 1], [6, 7]]);
    assert_eq!(foes.map(|foe| ledger.suggested_head_start(ledger.me(), foe)), [1, -3, 0, 0]);
}

#[test]
fn sections_give_stars_and_the_computer_beaten() {
    let ledger = migrated(&[old_page("new:sections", json!([[1, 0, 8, 6, "Ewg="], [1, 0, 10, 4, ""]]))]);
    let person = ledger.person(1).unwrap();
    assert_eq!((ledger.stars_of(person), ledger.strongest_beaten(person)), ([(1, 3), (3, 1), (6, 2)].into(), 4));
}

#[test]
fn the_device_note_gives_the_player_and_the_look() {
    for stamp in [0, 5] {
        let players = old_page("players", json!([[1, "A", 1, 0, 1], [2, "B", 1, 0, 1]]));
        let note = json!([["", stamp, {"profile": 2, "language": "pl", "remindedAt": 7}]]);
        let ledger = migrated(&[players, old_page("device", note)]);
        let device = ledger.device();
        assert_eq!((ledger.me().id, device.player.is_some(), device.reminded_at), (2, stamp > 0, 7));
        assert_eq!(device.look.unwrap().value, Look { language: "pl".into(), theme: "system".into() });
    }
}

#[test]
fn a_game_outlives_the_loss_of_its_players_row() {
    let results = old_page("results:1", json!([[2, 1, "ultra", 10, 0, 5, 0, 1, 0]]));
    let pages = [old_page("players", json!([[1, "A", 1, 0, 1]])), results];
    assert_eq!(board(&migrated(&pages)), [("A", true, vec![]), ("", true, vec![10])]);
}

#[test]
fn stored_games_keep_their_progress_and_their_rival() {
    let rows = json!([[1, 1, "duel_two", 70, 1, 2, "two&edge=1", "a,b"], [1, 2, "sprint", 9, 0, 0, "3-4", "c"]]);
    let ledger = migrated(&[old_page("new:games:any", rows)]);
    let [duel, race] = [1, 2].map(|id| ledger.facts().games.get(&game(1, id)).unwrap());
    assert_eq!((duel.progress, duel.crashes, duel.reach, duel.replays.join("|")), (70, 2, None, "a|b".into()));
    assert_eq!(duel.context, Some(Context::Duel("two&edge=1".into())));
    assert_eq!((race.is_begun, &race.context), (false, &Some(Context::Race(game(3, 4)))));
}

#[test]
fn a_backups_saves_are_measured_and_its_endings_spare_a_game_under_way() {
    let mut played = support::game("marathon", 1);
    support::play(&mut played, "left hard_drop");
    let save = |id, replay: &str| json!(["1:marathon", 9999, {"profile": 1, "id": id, "replay": replay}]);
    let saves = [save(1, &played.replay()), save(2, "unreadable"), save(3, &played.replay())];
    let text = old_backup(json!({"saves": saves, "new": {"ended": [[1, 3]]}}));
    let transfer = backup::read(&text, &Plain).unwrap();
    let progress: Vec<_> = transfer.facts.games.iter().map(|saved| (saved.game.id, saved.progress)).collect();
    assert_eq!(progress, [(1, played.progress()), (2, 0)]);

    let mut ledger = migrated(&[old_page("new:games:marathon", json!([[1, 3, "marathon", 50, 1, 0, "", "1"]]))]);
    ledger.take(&transfer, NOW);
    assert!(ledger.facts().games.contains(&game(1, 3)));
    migrate(&mut ledger, &[old_page("new:ended:3", json!([[1, 3]]))]);
    assert!(!ledger.facts().games.contains(&game(1, 3)));
}

#[test]
fn a_page_with_more_than_can_be_read_is_damaged_and_gives_the_rest() {
    let row = |id, mode| json!([1, id, mode, id, 0, 5, 0, 1, 0]);
    let (key, whole) = old_page("results:2", json!([row(2, "ultra"), row(18, "ultra")]));
    let pages = [
        old_page("new:badges", json!([[1, 2]])),
        old_page("new:results:1", json!([row(17, "tetrathlon"), row(1, "dig")])),
        old_page("new:sections", json!([[1, 0, 12, 0, ""]])),
        (key, whole[..whole.len() - 5].into()),
        ("snowstack:results:3".into(), json!({"version": 2, "rows": [row(3, "ultra")]}).to_string()),
    ];
    let mut ledger = blank();
    assert_eq!(storage::migrate(&mut ledger, &pages, NOW), pages.map(|(key, _)| key));
    assert_eq!(ledger.person(1).unwrap().results.iter().map(|result| result.score).collect::<Vec<_>>(), [1, 2]);
    migrate(&mut ledger, &[old_page("new:declined", json!([["rename:1", 5, {"name": "A"}]]))]);
}

#[test]
fn a_draft_is_taken_once_and_a_blank_one_replaces_nothing() {
    let page = |text: &str| [("snowstack-draft".to_string(), text.to_string())];
    let painted = page(r#"[1,["XXXX*XXXX."],"IO","lines",2,true]"#);
    let mut ledger = migrated(&painted);
    let before = ledger.facts().clone();
    assert_eq!(ledger.draft().map(|draft| (&draft.queue[..], draft.count, draft.is_proven)), Some(("IO", 2, true)));
    migrate(&mut ledger, &painted);
    migrate(&mut ledger, &page(r#"[1,[],"","none",1,false]"#));
    assert_eq!(storage::migrate(&mut ledger, &page(r#"[1,["X"],"","none",1]"#), NOW), ["snowstack-draft"]);
    assert_eq!(*ledger.facts(), before);
    migrate(&mut ledger, &page(r#"[1,[],"T","none",1,false]"#));
    assert_eq!(ledger.draft().unwrap().queue, "T");
}
