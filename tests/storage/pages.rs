//! Storage of the current version.

use proptest::prelude::*;
use snowstack::family::{Facts, Name, Stars};
use snowstack::formats::storage::{self, Health, Kind};

use crate::kit::*;
use crate::support::seeded;

const RESULTS: &str = "snowstack:2:results:1";

fn three_results() -> String {
    let results = [1, 17, 33].map(|id| result(7, id, id)).into_iter().collect();
    storage::write(&holding(Facts { results, ..Facts::default() }), RESULTS)
}

fn read(key: &str, text: &str) -> (Health, Vec<u64>) {
    let mut ledger = blank();
    let health = storage::load(&mut ledger, key, text);
    (health, ledger.facts().results.iter().map(|result| result.score).collect())
}

#[test]
fn keys_are_told_apart() {
    let kinds = [
        (Kind::Current, &["snowstack:2:device", RESULTS, "snowstack:2:games:duel_two"][..]),
        (Kind::Earlier, &["snowstack:players", "snowstack:players~1", "snowstack:new:games:sprint", "snowstack-draft"]),
        (Kind::Other, &["snowstack:aside:1:players", "snowstack:3:names", "snowstack:2:badges", "players", ""]),
    ];
    for (kind, keys) in kinds {
        for key in keys {
            assert_eq!(storage::kind_of(key), kind, "{key}");
        }
    }
}

#[test]
fn equal_facts_give_equal_text_whatever_order_they_came_in() {
    let mut pages = pages_of(&full());
    pages.reverse();
    let mut again = loaded(&pages);
    assert_eq!(again.facts(), full().facts());
    assert_eq!(pages_of(&again), pages_of(&full()));
    assert!(again.take_unsaved().is_empty());
}

#[test]
fn results_fill_sixteen_pages_and_saves_are_written_last() {
    let results = (0..44_000).map(|id| result(7, id, id)).collect();
    let ledger = holding(Facts { results, ..Facts::default() });
    let pages = pages_of(&ledger);
    assert_eq!(pages.len(), 16);
    assert_eq!(loaded(&pages).facts(), ledger.facts());
    assert_eq!(storage::pages_of(&result(7, 33, 0).into()), [RESULTS]);
    let keys = storage::pages_of(full().facts());
    assert_eq!(keys[keys.len() - 2..], ["snowstack:2:games:duel_two", "snowstack:2:games:sprint"]);
}

#[test]
fn a_page_that_is_cut_anywhere_keeps_the_rows_before_the_cut() {
    let text = three_results();
    for length in 0..text.len() {
        let whole = text[..length].matches("true]").count();
        assert_eq!(read(RESULTS, &text[..length]), (Health::Damaged, [1, 17, 33][..whole].to_vec()));
    }
    for (key, text) in pages_of(&full()) {
        let mut ledger = blank();
        assert_eq!(storage::load(&mut ledger, &key, &text[..text.len() - 3]), Health::Damaged);
        assert_eq!(storage::write(&ledger, &key), text);
    }
}

#[test]
fn one_bad_row_costs_only_itself() {
    for bad in ["7,x", "7,-17", "7,1099511627793", r#"7,"]""#] {
        assert_eq!(read(RESULTS, &three_results().replace("7,17", bad)), (Health::Damaged, vec![1, 33]), "{bad}");
    }
    assert_eq!(read(RESULTS, &three_results().replacen("marathon", "calm", 1)), (Health::Damaged, vec![17, 33]));
}

#[test]
fn a_newer_page_is_neither_read_nor_corrected() {
    let newer = three_results().replace(":2,", ":3,");
    assert_eq!(read(RESULTS, &newer), (Health::Newer, vec![]));
    assert!(!storage::is_ahead_of(&holding(result(7, 49, 1).into()), RESULTS, &newer));
}

#[test]
fn rows_on_the_wrong_page_are_stored_on_their_own() {
    let mut ledger = blank();
    assert_eq!(storage::load(&mut ledger, "snowstack:2:results:2", &three_results()), Health::Damaged);
    assert_eq!(storage::pages_of(&ledger.take_unsaved()), [RESULTS]);
}

#[test]
fn a_ledger_is_ahead_only_of_a_page_that_lacks_something() {
    let is_ahead = |id, score| storage::is_ahead_of(&holding(result(7, id, score).into()), RESULTS, &three_results());
    assert_eq!([is_ahead(49, 1), is_ahead(17, 18)], [true, true]);
    assert_eq!([is_ahead(17, 17), is_ahead(17, 16), is_ahead(2, 1)], [false, false, false]);
}

#[test]
fn two_tabs_never_correct_each_other_for_ever() {
    let key = "snowstack:2:games:sprint";
    let mut ended = full();
    ended.end_game(game(1219070556, 60174715180), 0);
    ended.take_unsaved();
    let stale = storage::write(&full(), key);
    assert_eq!(storage::load(&mut ended, key, &stale), Health::Sound);
    assert!(!storage::is_ahead_of(&ended, key, &stale) && ended.take_unsaved().is_empty());

    let mut odd = holding(Name { profile: 1, is_own: true, stamp: 1, text: "Anna ".into(), face: None }.into());
    odd.add(Stars { profile: 1, level: 1, count: 9 });
    for (key, text) in pages_of(&odd) {
        assert!(!storage::is_ahead_of(&odd, &key, &text), "{key}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn whatever_a_changed_page_gives_can_be_stored_again(page: usize, place: usize, length in 0..4_usize, piece: usize) {
        let pages = stored_fixture("storage-v2.json");
        let (key, text) = &pages[page % pages.len()];
        let mut ledger = blank();
        storage::load(&mut ledger, key, &mutated(text, place, length, piece));
        let again = loaded(&pages_of(&ledger));
        prop_assert_eq!(again.facts(), ledger.facts());
    }
}
