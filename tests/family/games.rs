//! One game that went two ways, and which replays are kept.

use snowstack::family::{GameId, GameResult, SavedGame};
use snowstack::game::ModeId;
use snowstack::replay::Recording;

use crate::phone::{Phone, claim, noon, phones};
use crate::support::{game, play};

pub fn after_drops(mode: &str, seed: u32, drops: u32) -> Recording {
    let mut played = game(mode, seed);
    play(&mut played, &"hard_drop 30 ".repeat(drops as usize));
    played
}

pub fn save(phone: &mut Phone, id: GameId, played: &Recording) {
    phone.ledger.add(SavedGame::of(id, played.engine().mode.id.name(), None, &[(played, played.replay())]));
}

/// A phone and a tablet leave one game after so many drops, finished or not, and then restore each other's backups.
fn gone_two_ways(ways: [(u32, bool); 2]) -> [Phone; 2] {
    let ([mut phone], mut tablet) = (phones(["Anna"]), Phone::unused(9));
    let id = phone.ledger.new_game_id(noon(0));
    save(&mut phone, id, &after_drops("marathon", 1, 1));
    tablet.restore(&phone.backup());
    for (device, (drops, is_finished)) in [&mut phone, &mut tablet].into_iter().zip(ways) {
        let played = after_drops("marathon", 1, drops);
        save(device, id, &played);
        if is_finished {
            device.ledger.finish_game(id, &played, noon(0));
        }
    }
    let backups = [phone.backup(), tablet.backup()];
    phone.restore(&backups[1]);
    tablet.restore(&backups[0]);
    [phone, tablet]
}

#[test]
fn the_way_that_went_further_stands_finished_or_not() {
    let further = after_drops("marathon", 1, 6);
    let score = GameResult::of(GameId { profile: 0, id: 0 }, further.engine()).unwrap().score;
    for (is_shorter_finished, is_finished) in [(false, false), (false, true), (true, false), (true, true)] {
        for device in gone_two_ways([(6, is_finished), (2, is_shorter_finished)]) {
            let saves: Vec<u32> = device.ledger.saved_games().iter().map(|saved| saved.progress).collect();
            let expected = if is_finished {
                (format!("Anna:{score}"), vec![])
            } else {
                ("Anna:".into(), vec![further.progress()])
            };
            assert_eq!((device.board(), saves), expected);
        }
    }
}

#[test]
fn a_game_that_was_ended_without_a_result_does_not_come_back_from_a_backup() {
    let [mut phone] = phones(["Anna"]);
    let id = phone.ledger.new_game_id(noon(0));
    save(&mut phone, id, &after_drops("marathon", 1, 2));
    let backup = phone.backup();
    phone.ledger.end_game(id, 0);
    phone.restore(&backup);
    assert!(phone.ledger.saved_games().is_empty());
}

#[test]
fn a_proof_holds_only_for_the_way_that_it_proved() {
    let [mut phone] = phones(["Anna"]);
    let id = GameId { profile: 7, id: 1 };
    let kept = [(7, false), (7, true), (7, false), (9, false)].map(|(score, is_proven)| {
        phone.hear(GameResult { is_proven, ..claim(id, ModeId::Marathon, score) });
        phone.ledger.facts().results.get(&id).map(|result| (result.score, result.is_proven)).unwrap()
    });
    assert_eq!(kept, [(7, false), (7, true), (7, true), (9, false)]);
}

#[test]
fn replays_are_kept_for_each_persons_ten_best_in_a_mode_and_for_the_latest_fifty() {
    let [mut phone] = phones(["Anna"]);
    let [others, unknown] = [1, 2].map(|id| GameId { profile: 7, id });
    phone.hear(claim(others, ModeId::Marathon, 1));
    let snake = phone.play(ModeId::Snake, 1).game;
    let games: Vec<GameId> = (0..100).map(|index| phone.marathon(1000 - index)).collect();
    assert_eq!(phone.ledger.surplus_replays(&[&games[..], &[others, unknown, snake]].concat(), noon(0)), games[10..50]);
    phone.ledger.set_struck(games[0], true, noon(0));
    assert_eq!(phone.ledger.surplus_replays(&games, noon(0)), games[11..50]);
}

#[test]
fn game_ids_rise_and_carry_the_date_even_after_a_clock_that_was_ahead() {
    let [mut phone] = phones(["Anna"]);
    let [first, second] = [1, 2].map(|score| phone.marathon(score));
    assert!(second.id > first.id);
    phone.on(365).marathon(3);
    assert_eq!([first, phone.on(1).marathon(4)].map(GameId::started_at), [noon(0).minute(), noon(1).minute()]);
}
