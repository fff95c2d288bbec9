//! Instant auto-repeat and soft drop, and the count of inputs.

use snowstack::replay::Recording;
use snowstack::sim::Action::*;

use crate::hand::Hand;
use crate::support::*;

const TICK: f64 = 1000.0 / 60.0;

fn instant(board: &[&str], queue: &str) -> Hand {
    let mut hand = Hand::new(practice("marathon", board, queue));
    (hand.session.tuning.repeat_every, hand.session.tuning.soft_drop_every) = (0, 0);
    hand
}

fn column(hand: &Hand) -> i8 {
    corner(hand.game())[0]
}

#[test]
fn a_tap_moves_one_column_and_a_hold_goes_to_the_wall_after_the_delay() {
    let mut hand = instant(&[], "OO");
    assert_eq!(column(hand.key(Left).wait(500.0)), 3);
    assert_eq!(column(hand.press(Right).wait(9.0 * TICK)), 4);
    assert_eq!(column(hand.wait(TICK)), 8);
}

#[test]
fn a_charged_key_takes_each_new_piece_to_the_wall_at_once() {
    let mut hand = instant(&[], "OTLJ");
    hand.press(Left).wait(200.0);
    assert_eq!(column(hand.press(HardDrop)), 0);
    assert_eq!(column(hand.press(Hold)), 0);
    assert_eq!(column(hand.release(Left).wait(100.0).press(HardDrop)), 3);
}

#[test]
fn a_charge_lasts_through_a_clear() {
    let mut hand = instant(&["....XXXXXX"], "IO");
    hand.press(Left).wait(200.0).press(HardDrop).wait(500.0);
    assert_eq!((state(hand.game()).lines, kind(hand.game()), column(&hand)), (1, "O".into(), 0));
}

#[test]
fn a_piece_that_turns_away_from_the_wall_goes_back_to_it() {
    let mut hand = instant(&[], "II");
    assert_eq!(column(hand.press(Right).wait(200.0)), 6);
    assert_eq!(column(hand.press(RotateCw)), 9);
}

#[test]
fn a_soft_drop_reaches_the_floor_unlocked_for_the_usual_points_and_ends_with_its_piece() {
    let mut hand = instant(&[], "OO");
    hand.press(SoftDrop);
    assert_eq!((corner(hand.game()), state(hand.game()).pieces, blocks(hand.game()).score), ([4, 0], 0, 18));
    hand.wait(600.0);
    assert_eq!((corner(hand.game()), state(hand.game()).pieces), ([4, 18], 1));
}

#[test]
fn both_keys_together_tuck_a_piece_under_a_ledge_and_the_record_plays_back() {
    let mut hand = instant(&["XXX.......", "..........", ".........."], "OO");
    hand.press(SoftDrop).press(Left).wait(200.0);
    assert_eq!(corner(hand.game()), [0, 0]);
    assert_eq!(state(&Recording::from_replay(&hand.game().replay()).unwrap()), state(hand.game()));
}

#[test]
fn nothing_repeats_during_a_countdown_and_a_held_soft_drop_acts_as_it_ends() {
    let mut hand = instant(&[], "OO");
    hand.session.pause(0.0);
    hand.session.start(0.0, 100.0);
    assert_eq!(corner(hand.press(SoftDrop).wait(250.0).game()), [4, 18]);
    assert_eq!(corner(hand.wait(50.0).game()), [4, 0]);
}

#[test]
fn a_key_held_against_a_wall_wakes_nothing() {
    for repeat_every in [0, 2] {
        let mut hand = instant(&[], "OO");
        hand.session.tuning.repeat_every = repeat_every;
        hand.press(Left).wait(400.0);
        assert_eq!((column(&hand), hand.session.wake_at().map(f64::round)), (0, Some(1000.0)));
    }
}

#[test]
fn a_slide_is_one_input_by_repeat_or_by_drag_and_a_resumed_game_keeps_the_count() {
    let mut hand = Hand::new(practice("marathon", &[], "TTTT"));
    hand.press(Left).press(SoftDrop).wait(300.0).release(Left).release(SoftDrop).key(HardDrop);
    assert_eq!(hand.game().inputs(), 3);
    hand.down().slide(-105.0, 0.0, 200.0).lift().tap().tap().key(Right).key(HardDrop);
    assert_eq!(hand.game().inputs(), 8);
    assert_eq!(Recording::from_replay(&hand.game().replay()).unwrap().inputs(), 8);
}
