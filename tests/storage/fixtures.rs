//! Whatever a release stored or backed up opens whole.

use serde_json::{Value, json};
use snowstack::duel;
use snowstack::family::{Context, Ended, Event, Facts, Foe, Ledger, Table, Week};
use snowstack::formats::backup;

use crate::kit::*;
use crate::support::Plain;

fn settings(ledger: &Ledger) -> Value {
    json!(ledger.settings_of(ledger.me()).unwrap().values)
}

fn saves(ledger: &Ledger) -> Vec<(u64, &str, u32)> {
    ledger.saved_games().iter().map(|saved| (saved.game.id, &saved.slot[..], saved.progress)).collect()
}

#[test]
fn the_first_release_opens() {
    for ledger in [migrated(&stored_fixture("storage-v1.json")), restored(&fixture("backup-v1.txt"))] {
        let expected = [
            ("Babcia", true, vec![502, 0, 0]),
            ("Anna", true, vec![21642, 14608, 9890, 5990, 4434, 2996, 1514]),
            ("Миша", true, vec![17554, 5904, 340, 0]),
            ("小明", true, vec![14648, 7494, 4466]),
        ];
        assert_eq!(board(&ledger), expected);
        assert_eq!(ledger.me().name, "Anna");
        assert_eq!(settings(&ledger), json!({"lastMode": "marathon", "drag": 120}));
        assert_eq!((ledger.facts().settings.len(), ledger.facts().games.len()), (4, 1));
        let played = duel::open(&ledger.saved_games()[0].replays[0]).unwrap().0;
        assert!(played.progress() > 0);
        assert_eq!(saves(&ledger), [(60168803821, "marathon", played.progress())]);
    }
    assert_eq!(backup::read(&fixture("backup-v1.txt"), &Plain).unwrap().replays.len(), 16);
}

#[test]
fn the_second_release_opens() {
    let stored = migrated(&stored_fixture("storage-v1-grown.json"));
    for ledger in [&stored, &restored(&fixture("backup-v1-grown.txt"))] {
        assert_eq!(board(ledger), [("Миша", true, vec![]), ("Alex", false, vec![376]), ("Alex", false, vec![412, 0])]);
        assert!(ledger.namesakes().is_empty());
        assert_eq!(settings(ledger), json!({"lastMode": "sprint"}));
        assert_eq!(saves(ledger), [(60174715180, "sprint", 456)]);
        assert_eq!(ledger.facts().tries.get(&(3477646847, 0)).unwrap().count, 3);
        assert!(ledger.facts().ended.contains(&game(1219070556, 60174714272)));
        let opened = ledger.my_gifts()[0];
        assert_eq!((&opened.gift.from[..], &opened.gift.note[..]), ("Alex", "С Рождеством!\n🎄"));
        assert_eq!(opened.game, Some(game(3477646847, 60174716154)));
    }
    let news = stored.facts().news.get(&()).unwrap();
    assert_eq!(news.events.len(), 3);
    assert_eq!(news.events[1], Event::Best { game: game(1273754046, 60174714514), passed: None });
    assert_eq!(news.game, Some(game(3477646847, 60174716154)));
}

#[test]
fn stars_and_duels_of_version_1_open() {
    let ledger = restored(&fixture("backup-v1-stars.txt"));
    assert_eq!(ledger.stars_of(ledger.me()), [(1, 3), (2, 1), (7, 2), (60, 3), (99, 1)].into());
    assert_eq!(ledger.stars_of(ledger.person(2).unwrap()), [(1, 2)].into());
    assert_eq!(ledger.solved_days(ledger.me()), [20261224, 20261225].into());

    let ledger = restored(&fixture("backup-v1-duels.txt"));
    assert_eq!(ledger.strongest_beaten(ledger.me()), 5);
    assert_eq!(ledger.tally(ledger.me(), Foe::Guest), [2, 0]);
    assert_eq!(ledger.suggested_head_start(ledger.me(), Foe::Guest), -2);
}

#[test]
fn version_2_opens() {
    for ledger in [full(), restored(&fixture("backup-v2.txt"))] {
        assert_eq!(
            board(&ledger),
            [("Миша", true, vec![]), ("Alex", false, vec![]), ("Uncle Al", false, vec![412, 0])]
        );
        let me = ledger.me();
        assert_eq!(settings(&ledger), json!({"lastMode": "sprint"}));
        assert_eq!((ledger.stars_of(me), ledger.solved_days(me)), ([(7, 2)].into(), [20261224].into()));
        assert_eq!((ledger.tally(me, Foe::Guest), ledger.strongest_beaten(me)), ([2, 1], 3));
        assert_eq!(ledger.tally(me, Foe::Computer(3)), [1, 0]);
        assert_eq!(ledger.draft().unwrap().queue, "IO");
        assert_eq!(ledger.my_gifts()[0].gift.note, "С Рождеством!\n🎄");
        assert!(ledger.is_struck(game(1273754046, 60174714514)) && ledger.person(5).unwrap().is_hidden);

        let duel = ledger.facts().games.iter().find(|saved| saved.slot == "duel_two").unwrap();
        assert_eq!(duel.context, Some(Context::Duel("two&edge=1".into())));
        let progress: Vec<u32> = duel.replays.iter().map(|seat| duel::open(seat).unwrap().0.progress()).collect();
        assert_eq!((progress, duel.progress), (vec![2, 1], 3));
    }
}

#[test]
fn par_faces_rows_and_the_live_board_open() {
    let pages = stored_fixture("storage-v2-contest.json");
    let stored = loaded(&pages);
    assert!(pages.iter().all(|page| pages_of(&stored).contains(page)));
    for ledger in [&stored, &restored(&fixture("backup-v2-contest.txt"))] {
        let daily = *ledger.facts().results.iter().next().unwrap();
        assert_eq!((daily.par, ledger.with_owners_par(daily).par), (Some(1200), Some(3000)));
        assert_eq!((ledger.me().face.figure, ledger.snowman(Week(2973)).rows), (11, 140));
        assert_eq!(ledger.invitation().unwrap().secret.0, (1..=32).collect::<Vec<u8>>());
        assert_eq!((ledger.saved_games()[0].par, ledger.saved_games()[0].most_lines), (Some(1200), 3));
    }
}

#[test]
fn the_fixtures_of_version_2_have_every_table() {
    let stored = full().facts().clone();
    let mut both = loaded(&stored_fixture("storage-v2-contest.json")).facts().clone();
    both.merge(stored.clone());
    assert_eq!(both.tables().len(), 25);
    let backed_up = backup::read(&fixture("backup-v2.txt"), &Plain).unwrap();
    assert_eq!(backed_up.replays.len(), 1);
    let records = full().records(NOW);
    // Its one ending was migrated from version 1.
    let ended = Ended { game: game(1219070556, 60174714272), progress: 0 }.into();
    assert_eq!(backed_up.facts, Facts { records, ended, news: Table::default(), device: Table::default(), ..stored });
}
