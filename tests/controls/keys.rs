use snowstack::game::State;
use snowstack::play::PhaseName;
use snowstack::sim::Action::{self, *};

use crate::hand::Hand;
use crate::support::*;

const TICK: f64 = 1000.0 / 60.0;

fn hand() -> Hand {
    Hand::new(practice("marathon", &[], "OOOO"))
}

fn column(hand: &Hand) -> i8 {
    corner(hand.game())[0]
}

#[test]
fn a_held_key_repeats_after_10_ticks_then_every_2() {
    let mut hand = hand();
    hand.press(Right);
    let columns: Vec<i8> = (0..14).map(|_| column(hand.wait(TICK))).collect();
    assert_eq!(columns, [5, 5, 5, 5, 5, 5, 5, 5, 5, 6, 6, 7, 7, 8]);
    hand.release(Right).press(SoftDrop).wait(6.0 * TICK);
    assert_eq!(corner(hand.game()), [8, 14]);
}

#[test]
fn repeat_settings_apply() {
    let mut hand = hand();
    let tuning = &mut hand.session.tuning;
    (tuning.repeat_delay, tuning.repeat_every, tuning.soft_drop_every) = (4, 1, 5);
    hand.press(Left).press(SoftDrop).wait(5.0 * TICK);
    assert_eq!(corner(hand.game()), [1, 16]);
}

#[test]
fn a_tap_of_left_while_right_is_held_returns_to_the_wall() {
    let mut hand = hand();
    assert_eq!(column(hand.press(Right).wait(400.0).key(Left)), 7);
    assert_eq!(column(hand.wait(200.0)), 8);
}

#[test]
fn a_soft_drop_held_through_a_lock_leaves_the_next_piece_at_normal_speed() {
    let mut hand = hand();
    hand.press(SoftDrop).wait(1600.0);
    assert_eq!((state(hand.game()).pieces, corner(hand.game())), (1, [4, 18]));
}

#[test]
fn a_hard_drop_just_after_a_lock_by_itself_is_ignored() {
    for (delay, pieces) in [(0.0, 1), (145.0, 1), (160.0, 2)] {
        let mut hand = hand();
        hand.press(SonicDrop).wait(30.0 * TICK + delay).key(HardDrop);
        assert_eq!(state(hand.game()).pieces, pieces, "{delay} ms");
    }
}

#[test]
fn a_switch_that_chatters_drops_one_piece_and_a_quick_hand_two() {
    for (held, gap, pieces) in [(10.0, 20.0, 1), (1.0, 70.0, 1), (200.0, 5.0, 1), (40.0, 45.0, 2), (200.0, 40.0, 2)] {
        let mut hand = hand();
        hand.press(HardDrop).wait(held).release(HardDrop).wait(gap).key(HardDrop);
        assert_eq!(state(hand.game()).pieces, pieces, "held {held} ms, then {gap} ms");
    }
}

#[test]
fn a_shift_turn_or_hold_during_a_clear_goes_to_the_next_piece_but_a_drop_does_not() {
    let mut hand = Hand::new(practice("marathon", &["XXX....XXX"], "ITL"));
    hand.key(HardDrop).key(Hold).key(RotateCcw).key(Left).key(HardDrop).wait(200.0);
    let (piece, _) = blocks(hand.game()).piece().unwrap();
    assert_eq!((kind(hand.game()), piece.turns, piece.x, state(hand.game()).pieces), ("L".into(), 3, 2, 1));
}

#[test]
fn a_pause_stops_everything_and_forgets_what_was_held() {
    let mut hand = hand();
    hand.press(Left).down().wait(50.0).session.pause(50.0);
    let paused = state(hand.game());
    hand.key(Right).key(HardDrop).slide(100.0, 0.0, 100.0).tap().wait(5000.0).session.act(Hold);
    assert_eq!((state(hand.game()), hand.session.wake_at()), (paused, None));
    hand.session.start(hand.now, 0.0);
    hand.slide(100.0, 0.0, 100.0).wait(700.0);
    assert_eq!(corner(hand.game()), [3, 18]);
}

#[test]
fn snake_takes_up_then_left_within_a_step() {
    let mut hand = Hand::new(game("snake", 1));
    hand.key(Up).key(Left).wait(280.0);
    assert_eq!((state(hand.game()).state, state(hand.game()).snake.unwrap()[0]), (State::Playing, [3, 13]));
}

#[test]
fn the_same_timed_input_gives_the_same_game_at_any_frame_rate() {
    let script: Vec<(f64, Action, bool)> = (0..200)
        .map(|index| {
            (
                f64::from(index) * 113.7,
                [Left, RotateCw, Right, SoftDrop, Right, Hold, Left][index as usize / 2 % 7],
                index % 2 == 0,
            )
        })
        .collect();
    let replays = [30.0, 60.0, 120.0, 144.0].map(|hertz| {
        let mut session = Hand::new(game("marathon", 9)).session;
        let mut frame = 0.0;
        for &(time, action, down) in &script {
            while frame * 1000.0 / hertz < time {
                session.advance(frame * 1000.0 / hertz);
                frame += 1.0;
            }
            if down { session.button_down(action, time) } else { session.button_up(action, time) }
        }
        assert!(state(&session.game).pieces > 0);
        session.game.replay()
    });
    assert!(replays.iter().all(|replay| *replay == replays[0]));
}

#[test]
fn a_long_stall_pauses_and_a_short_one_is_skipped() {
    let mut session = Hand::new(game("snake", 1)).session;
    session.advance(1200.0);
    assert_eq!((state(&session.game).ticks, session.is_paused()), (10, false));
    session.advance(6200.0);
    assert_eq!((state(&session.game).ticks, session.is_paused()), (10, true));
    assert_eq!(session.report(6200.0).phase, PhaseName::Paused);
}

#[test]
fn it_sleeps_until_the_next_change() {
    let mut hand = hand();
    assert_eq!(hand.session.wake_at().map(f64::round), Some(1000.0));
    assert_eq!(hand.press(Left).session.wake_at().map(f64::round), Some(167.0));
}
