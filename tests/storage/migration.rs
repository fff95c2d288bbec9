//! Migrating in parts, and more than once.

use proptest::prelude::*;
use serde_json::json;
use snowstack::family::{Facts, Ledger, Table};
use snowstack::formats::storage;

use crate::kit::*;
use crate::support::seeded;

/// Profiles 1 and 2 are one person under two names, 3 and 4 are namesakes, and 5 was removed.
fn family() -> Pages {
    let players = [(1, "Anna", 0, 1), (2, "Mum", 0, 0), (3, "Al", 0, 1), (4, "Al", 0, 0), (5, "Tom", 1, 0)];
    let members = [(1, 50, 1), (2, 50, 1), (3, 0, 3), (4, 0, 4), (5, 0, 5)];
    let players = players.map(|(id, name, removals, local)| json!([id, name, 1, removals, local]));
    let members = members.map(|(id, stamp, person)| json!([id.to_string(), stamp, {"person": person}]));
    vec![
        old_page("players", json!(players)),
        old_page("new:members", json!(members)),
        old_page("device", json!([["", 60, {"profile": 3, "theme": "dark"}]])),
        old_page("results:1", json!([[1, 1, "ultra", 10, 0, 5, 0, 1, 1], [4, 17, "ultra", 20, 0, 5, 0, 0, 0]])),
        old_page("results:2", json!([[2, 2, "ultra", 30, 0, 5, 0, 0, 0], [5, 18, "ultra", 40, 0, 5, 0, 0, 0]])),
        old_page("new:moves", json!([[4, 17, 3_000_000, 3]])),
        old_page("settings:3", json!([["3", 70, {"drag": 120}]])),
        old_page("new:games:calm", json!([[3, 3, "calm", 9, 1, 0, "", "1"], [3, 4, "calm", 9, 1, 0, "", "1"]])),
        old_page("new:ended:4", json!([[3, 4]])),
        old_page("new:duels", json!([["3:1", 5, {"wins": [2, 1], "run": 1, "edge": 0}]])),
    ]
}

fn phones() -> [Pages; 3] {
    [family(), stored_fixture("storage-v1.json"), stored_fixture("storage-v1-grown.json")]
}

fn shuffled() -> impl Strategy<Value = Pages> {
    (0..3_usize).prop_flat_map(|phone| Just(phones()[phone].clone()).prop_shuffle())
}

/// As after a restart.
fn stored(ledger: &Ledger) -> Ledger {
    loaded(&pages_of(ledger))
}

#[test]
fn a_separation_that_comes_late_stands() {
    let mut ledger = migrated(&family());
    migrate(&mut ledger, &[old_page("new:members", json!([["1", 80, {"person": 1}], ["2", 80, {"person": 2}]]))]);
    migrate(&mut ledger, &family());
    assert_eq!(groups(&ledger), [[1], [2], [3], [4], [5]]);
}

#[test]
fn an_old_tabs_players_page_groups_only_those_who_are_new() {
    let mut ledger = migrated(&family());
    let rows =
        json!([[1, "Tom", 9, 0, 1], [3, "Al", 1, 0, 1], [4, "Al", 1, 0, 0], [5, "Tom", 1, 1, 0], [6, "Al", 1, 0, 0]]);
    migrate(&mut ledger, &[old_page("players", rows)]);
    assert_eq!(groups(&ledger), [vec![1, 2], vec![3], vec![4, 6], vec![5]]);
    assert!(!ledger.person(1).unwrap().is_hidden);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn order_and_repeats_change_nothing(mut pages in shuffled()) {
        let mut ledger = migrated(&pages);
        ledger.take_unsaved();
        pages.sort();
        migrate(&mut ledger, &pages);
        prop_assert!(ledger.take_unsaved().is_empty());
        let twice_over = migrated(&[&pages[..], &pages[..]].concat());
        prop_assert_eq!(ledger.facts(), twice_over.facts());
    }

    #[test]
    fn some_pages_and_then_the_rest_are_as_all_at_once(pages in shuffled(), split: usize) {
        let whole = migrated(&pages);
        let (first, rest) = pages.split_at(split % pages.len());
        let mut ledger = stored(&migrated(first));
        migrate(&mut ledger, rest);
        prop_assert_eq!(ledger.everyone(), whole.everyone());

        // Members that come before their names cannot say which of them are namesakes.
        let has = |name: &str| first.iter().any(|(key, _)| key.ends_with(name));
        if has("members") && !has("players") {
            let but_kinships = |ledger: &Ledger| Facts { kinships: Table::default(), ..ledger.facts().clone() };
            prop_assert_eq!(but_kinships(&ledger), but_kinships(&whole));
            migrate(&mut ledger, &pages);
        }
        prop_assert_eq!(ledger.facts(), whole.facts());
    }

    #[test]
    fn later_choices_survive_any_pages_again(pages in prop::sample::subsequence(family(), 0..=10), is_joined: bool) {
        let mut ledger = migrated(&family());
        ledger.separate(2, NOW);
        ledger.rename(3, "Alan", NOW);
        ledger.rename(4, "Uncle", NOW);
        if is_joined {
            ledger.relate(1, 5, true, NOW);
            ledger.relate(3, 4, true, NOW);
        } else {
            ledger.set_hidden(5, false, NOW);
        }
        ledger.set_struck(game(1, 1), false, NOW);
        ledger.move_result(game(4, 17), 2, NOW);
        ledger.change_settings(serde_json::Map::from_iter([("drag".into(), json!(90))]), NOW);
        ledger.end_game(game(3, 3), 0);
        ledger.switch_to(1, NOW);

        let mut again = stored(&ledger);
        migrate(&mut again, &pages);
        prop_assert_eq!(again.facts(), ledger.facts());
    }

    #[test]
    fn whatever_changed_pages_give_can_be_stored(mut pages in shuffled(), place: usize, length in 0..4_usize, piece: usize) {
        for (index, (_, text)) in pages.iter_mut().enumerate() {
            *text = mutated(text, place.wrapping_add(index), length, piece.wrapping_add(index));
        }
        let mut ledger = blank();
        storage::migrate(&mut ledger, &pages, NOW);
        let again = stored(&ledger);
        prop_assert_eq!(again.facts(), ledger.facts());
    }
}
