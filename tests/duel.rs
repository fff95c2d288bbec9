mod support;

use proptest::prelude::*;
use snowstack::blocks::{Chain, Kind, Lock, Piece, Spin, attack};
use snowstack::duel::{self, Opponent, Verdict};
use snowstack::game::Options;
use snowstack::replay::Recording;
use snowstack::sim::{Action, Outcome, Rng};
use support::*;

fn rows_sent(lines: u32, spin: Spin, clears: u32, back_to_back: bool, emptied: bool) -> u32 {
    let piece = Piece::at(Kind::T, 0, 0, 0);
    let lock = Lock { piece, cleared_rows: (1 << lines) - 1, spin, emptied, dropped: 0, risen: 0 };
    attack(lock, Chain { clears, hard_clear: false, back_to_back })
}

fn snow(game: &Recording) -> (u32, u32) {
    (state(game).sent.unwrap(), state(game).incoming.unwrap())
}

#[test]
fn the_attack_table_row_by_row() {
    let row = |spin, most| (0..=most).map(|lines| rows_sent(lines, spin, 1, false, false)).collect::<Vec<_>>();
    assert_eq!(row(Spin::None, 4), [0, 0, 1, 2, 4]);
    assert_eq!(row(Spin::Mini, 2), [0, 0, 1]);
    assert_eq!(row(Spin::Full, 3), [0, 2, 4, 6]);
    assert_eq!([rows_sent(4, Spin::None, 1, true, false), rows_sent(1, Spin::Mini, 1, true, false)], [5, 1]);
    let combos: Vec<_> = (1..=14).map(|clears| rows_sent(1, Spin::None, clears, false, false)).collect();
    assert_eq!(combos, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!([rows_sent(1, Spin::None, 1, false, true), rows_sent(4, Spin::None, 9, true, true)], [10, 10]);
}

#[test]
fn a_head_start_adds_to_each_clear_and_to_nothing_else() {
    let options = Options { head_start: 2, ..practice_options("duel", &["X.........", "XXX....XXX"], "IO") };
    let mut game = Recording::new(&options);
    play(&mut game, "hard_drop 15 hard_drop");
    assert_eq!(snow(&Recording::from_replay(&game.replay()).unwrap()), (2, 0));
}

#[test]
fn snow_waits_60_ticks_and_then_rises_after_a_lock_that_clears_nothing() {
    let mut game = practice("duel", &[], "OOO");
    game.receive_snow(3);
    play(&mut game, "59 left*4 hard_drop");
    assert_eq!((snow(&game), state(&game).board.len()), ((0, 3), 2));
    play(&mut game, "1");
    assert_eq!(state(&game).board.len(), 2);
    play(&mut game, "hard_drop");
    let board = state(&game).board;
    assert_eq!((snow(&game), &board[..2]), ((0, 0), &["XX..XX....".to_string(), "XX..XX....".into()][..]));
    assert!(board.len() == 5 && board[2].matches('.').count() == 1 && board[2] == board[3] && board[3] == board[4]);
}

#[test]
fn eight_rows_rise_at_most_and_a_clear_holds_them_back() {
    let mut game = practice("duel", &["X.........", "XXX....XXX"], "IOO");
    game.receive_snow(6);
    game.receive_snow(5);
    play(&mut game, "60 hard_drop 15");
    assert_eq!((snow(&game), state(&game).board.len()), ((0, 11), 1));
    play(&mut game, "hard_drop");
    assert_eq!((snow(&game), state(&game).board.len()), ((0, 3), 10));
}

#[test]
fn an_attack_cancels_the_oldest_rows_first() {
    let well = ["X.........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."];
    let mut game = practice("duel", &well, "IO");
    game.receive_snow(5);
    play(&mut game, "60");
    game.receive_snow(2);
    play(&mut game, "rotate_cw right*4 hard_drop");
    assert_eq!((snow(&game), blocks(&game).snow.thrown, blocks(&game).snow.incoming()), ((4, 3), 0, [3, 1]));
}

#[test]
fn the_level_rises_every_30_seconds_and_not_with_lines() {
    let mut game = game("duel", 1);
    while state(&game).ticks < 1500 {
        coach_places(&mut game, || 4);
    }
    game.tick(1799 - state(&game).ticks);
    assert!(state(&game).lines >= 10 && state(&game).level == 1);
    game.tick(1);
    assert_eq!(state(&game).level, 2);
}

#[test]
fn a_duel_that_is_lost_before_it_starts_can_be_opened() {
    let near = practice("duel", &["XXXXXXXXX."; 24], "");
    let far = Opponent::computer(1, &near);
    assert_eq!(duel::open(&duel::save(&near, Some(&far))).unwrap().0.engine(), near.engine());
}

#[test]
fn at_most_64_attacks_wait() {
    let mut game = game("duel", 1);
    (0..100).for_each(|_| _ = game.receive_snow(1));
    assert_eq!(snow(&Recording::from_replay(&game.replay()).unwrap()), (0, 64));
}

/// Duels a short Ultra of the coach's, placing a piece every `pace` ticks.
fn against_a_recording(pace: u32, ticks: u32) -> (Recording, Opponent) {
    let mut recorded = game("ultra", 3);
    while recorded.engine().ticks < ticks {
        coach_places(&mut recorded, || 8);
    }
    let mut near = game("duel", 3);
    let mut far = Opponent::recorded(&recorded.replay(), &near).unwrap();
    while !near.engine().is_over() {
        far.tick(&mut near, pace);
        for action in snowstack::coach::hint(blocks(&near)).map(|hint| hint.placement.actions).unwrap_or_default() {
            far.act(&mut near, action);
        }
    }
    assert!(near.engine().outcome() == Outcome::Lost || near.engine().ticks == recorded.engine().ticks);
    (near, far)
}

#[test]
fn a_recording_is_beaten_by_lasting_to_its_end_and_sending_more() {
    let (quick, far) = against_a_recording(20, 1500);
    assert!(state(&quick).won && snow(&quick).0 > far.snapshot().sent && far.snapshot().sent > 0);
    assert_eq!(far.verdict(&quick), Some(Verdict::Won));
    let (slow, far) = against_a_recording(75, 700);
    assert_eq!(far.verdict(&slow), Some(Verdict::Lost));
    assert!(slow.engine().outcome() == Outcome::OutOfTime && snow(&slow).0 <= far.snapshot().sent);
    let (near, reopened) = duel::open(&duel::save(&slow, Some(&far))).unwrap();
    assert_eq!((near.engine(), reopened.unwrap().snapshot()), (slow.engine(), far.snapshot()));
}

/// An Ultra that sends no snow, and tops out after some seconds.
fn topped_out() -> Recording {
    let mut recorded = game("ultra", 3);
    while !recorded.engine().is_over() {
        play(&mut recorded, "20 hard_drop");
    }
    recorded
}

#[test]
fn outlasting_a_recording_that_tops_out_is_a_win_without_any_snow() {
    let (recorded, mut near) = (topped_out(), game("duel", 3));
    let mut far = Opponent::recorded(&recorded.replay(), &near).unwrap();
    far.tick(&mut near, recorded.engine().ticks - 1);
    assert_eq!(far.verdict(&near), None);
    far.tick(&mut near, 1);
    assert_eq!((far.verdict(&near), snow(&near).0, far.snapshot().sent), (Some(Verdict::Won), 0, 0));
}

#[test]
fn a_stored_loss_to_a_recording_that_topped_out_stays_a_loss() {
    let (recorded, mut near) = (topped_out(), game("duel", 3));
    near.tick(recorded.engine().ticks);
    near.decide(false);
    let far = Opponent::recorded(&recorded.replay(), &near).unwrap();
    let (mut near, far) = duel::open(&duel::save(&near, Some(&far))).unwrap();
    let mut far = far.unwrap();
    far.tick(&mut near, 10);
    assert_eq!(far.verdict(&near), Some(Verdict::Lost));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn cancelling_conserves_rows(seed: u32) {
        let (mut game, mut rng, mut received, mut risen) = (game("duel", seed), Rng::new(seed), 0, 0);
        while state(&game).pieces < 60 && !game.engine().is_over() {
            let rows = (rng.below(12) as u32).saturating_sub(8);
            game.receive_snow(rows);
            coach_places(&mut game, || 3);
            received += rows;
            risen += u32::from(blocks(&game).last.unwrap().risen);
            let (sent, waiting) = snow(&game);
            prop_assert_eq!(received, risen + waiting + sent - blocks(&game).snow.thrown);
            let cells = state(&game).board.concat().matches('X').count() as u32;
            prop_assert_eq!(cells + 10 * state(&game).lines, 4 * state(&game).pieces + 9 * risen);
        }
        prop_assert!(risen > 0 && snow(&game).0 > blocks(&game).snow.thrown);
    }

    #[test]
    fn every_duel_ends_with_one_winner_and_each_side_plays_back_alone(seed: u32, strength in 1..=8u8) {
        let (mut near, mut rng) = (game("duel", seed), Rng::new(seed));
        let mut far = Opponent::computer(strength, &near);
        prop_assert_eq!(far.verdict(&near), None);
        for _ in 0..200 {
            far.act(&mut near, Action::ALL[rng.below(8)]);
            far.tick(&mut near, rng.below(40) as u32);
        }
        far.tick(&mut near, 10 * 60 * 60);
        prop_assert_eq!(far.verdict(&near), Some(if state(&near).won { Verdict::Won } else { Verdict::Lost }));
        let mut outcomes = [near.engine().outcome(), far.engine().outcome()];
        outcomes.sort_by_key(|&outcome| outcome == Outcome::Won);
        prop_assert_eq!(outcomes, [Outcome::Lost, Outcome::Won]);
        prop_assert_eq!(state(&Recording::from_replay(&near.replay()).unwrap()), state(&near));
    }

    #[test]
    fn a_saved_duel_goes_on_as_it_would_have(seed: u32, strength in 1..=8u8, ticks in 0..1500u32) {
        let mut near = game("duel", seed);
        let mut far = Opponent::computer(strength, &near);
        far.tick(&mut near, ticks);
        let (mut near_again, far_again) = duel::open(&duel::save(&near, Some(&far))).unwrap();
        let mut far_again = far_again.unwrap();
        far.tick(&mut near, 400);
        for _ in 0..400 {
            far_again.tick(&mut near_again, 1);
        }
        prop_assert_eq!(duel::save(&near_again, Some(&far_again)), duel::save(&near, Some(&far)));
    }
}
