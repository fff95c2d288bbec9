use snowstack::game::State;
use snowstack::input::Contact;
use snowstack::replay::Recording;
use snowstack::sim::Action;

use crate::hand::Hand;
use crate::support::*;

fn tees() -> Recording {
    practice("marathon", &[], "TTTT")
}

/// The T's column and turns, the pieces locked, and the score, which counts rows dropped by hand.
fn seen(hand: &Hand) -> (i8, u8, u32, u64) {
    let now = blocks(hand.game());
    let (piece, _) = now.piece().unwrap();
    (piece.x, piece.turns, now.pieces, now.score)
}

fn assert_one_drop_at(hand: &Hand, column: i8) {
    let now = blocks(hand.game());
    assert_eq!((now.pieces, now.last.unwrap().piece.x, now.last.unwrap().piece.turns), (1, column, 0));
    assert_eq!(corner(hand.game()), [3, 18], "the next piece is untouched");
}

#[test]
fn a_wobbly_tap_turns_once() {
    for (dx, dy) in [(6.0, 0.0), (0.0, 6.0), (-6.0, -6.0), (9.0, 3.0)] {
        Hand::each(tees, |hand| {
            hand.down().slide(dx, dy, 60.0).slide(-dx / 2.0, 0.0, 60.0).lift();
            assert_eq!(seen(hand), (3, 1, 0, 0));
        });
    }
}

#[test]
fn two_quick_taps_turn_twice_even_from_two_thumbs() {
    assert_eq!(seen(Hand::new(tees()).tap().wait(80.0).tap()), (3, 2, 0, 0));
    let mut hand = Hand::new(tees());
    hand.down().wait(50.0).place(1, [60.0, 500.0]).wait(20.0).lift().wait(50.0).send(1, Contact::Up);
    assert_eq!(seen(&hand), (3, 2, 0, 0));
}

#[test]
fn a_sagging_drag_only_shifts() {
    for (side, sag, time) in
        [(1, 30.0, 80.0), (1, 30.0, 300.0), (-1, 30.0, 900.0), (-1, -30.0, 200.0), (1, 45.0, 150.0)]
    {
        Hand::each(tees, |hand| {
            let dx = 3.0 * hand.cell * f64::from(side);
            hand.down().slide(dx, sag, time).lift();
            assert_eq!(seen(hand), (3 + 3 * side, 0, 0, 0));
        });
    }
}

#[test]
fn the_piece_goes_to_the_nearest_column() {
    for (cells, column) in [(0.45, 3), (0.55, 4), (1.45, 4), (1.55, 5)] {
        assert_eq!(seen(Hand::new(tees()).down().slide(35.0 * cells, 0.0, 400.0).lift()), (column, 0, 0, 0));
    }
}

#[test]
fn a_drag_in_one_event_shifts_at_once_at_level_15() {
    let mut hand = Hand::new(at_level(15, &[], "T"));
    hand.session.act(Action::Left);
    hand.down().slide(5.0 * 35.0, 0.0, 1.0);
    assert_eq!((seen(&hand).0, state(hand.game()).ticks), (7, 0));
}

#[test]
fn one_cell_back_from_past_the_wall_leaves_the_wall() {
    for past in [3.0, 3.3, 0.7] {
        Hand::each(tees, |hand| {
            let cell = hand.cell;
            hand.down().slide(-(3.0 + past) * cell, 0.0, 300.0).slide(cell, 0.0, 200.0).lift();
            assert_eq!(seen(hand), (1, 0, 0, 0));
        });
    }
}

#[test]
fn a_drifting_flick_drops_once_in_its_column_before_the_lift() {
    for (drift, length, time) in
        [(25.0, 200.0, 100.0), (-25.0, 200.0, 200.0), (70.0, 200.0, 150.0), (25.0, 400.0, 200.0), (0.0, 70.0, 60.0)]
    {
        Hand::each(tees, |hand| {
            hand.down().slide(drift, length, time);
            assert_one_drop_at(hand, 3);
            assert_one_drop_at(hand.lift(), 3);
        });
    }
}

#[test]
fn a_slow_pull_soft_drops_with_the_finger_and_leaves_the_piece_movable() {
    for (drift, time) in [(25.0, 600.0), (-25.0, 900.0), (60.0, 550.0)] {
        Hand::each(tees, |hand| {
            hand.down().slide(drift, 200.0, time).lift();
            let rows = (200.0 / hand.cell) as u64;
            assert_eq!(seen(hand), (3, 0, 0, rows));
            assert_eq!(seen(hand.tap()), (3, 1, 0, rows));
        });
    }
}

#[test]
fn a_flick_after_a_rest_drops() {
    Hand::each(tees, |hand| assert_one_drop_at(hand.down().wait(400.0).slide(0.0, 100.0, 80.0).lift(), 3));
}

#[test]
fn a_flick_after_a_drag_drops_where_the_flick_began() {
    for (drift, rest) in [(0.0, 0.0), (-25.0, 0.0), (30.0, 150.0)] {
        Hand::each(tees, |hand| {
            let cell = hand.cell;
            hand.down().slide(-2.0 * cell, 5.0, 200.0).wait(rest).slide(drift, 150.0, 100.0).lift();
            assert_one_drop_at(hand, 1);
        });
    }
}

#[test]
fn a_sweep_that_curls_downward_only_shifts() {
    for side in [1, -1] {
        Hand::each(tees, |hand| {
            let (cell, sign) = (hand.cell, f64::from(side));
            hand.down().slide(sign * 2.0 * cell, 8.0, 70.0).slide(sign * 22.0, 28.0, 25.0);
            hand.slide(sign * 20.0, 36.0, 35.0).wait(40.0).lift();
            assert_eq!(seen(hand), (3 + 2 * side, 0, 0, 0));
        });
    }
}

#[test]
fn a_fast_diagonal_drops_nothing() {
    for dx in [110.0, -110.0] {
        Hand::each(tees, |hand| {
            let (_, _, pieces, score) = seen(hand.down().slide(dx, 120.0, 80.0).wait(40.0).lift());
            assert_eq!((pieces, score), (0, 0));
        });
    }
}

#[test]
fn a_flick_straight_out_of_a_curl_drops() {
    for drift in [30.0, -30.0] {
        Hand::each(tees, |hand| {
            let cell = hand.cell;
            hand.down().slide(2.0 * cell, 8.0, 100.0).slide(20.0, 30.0, 30.0).slide(drift, 150.0, 100.0).lift();
            assert_one_drop_at(hand, 5);
        });
    }
}

#[test]
fn a_slow_pull_that_catches_up_after_a_stall_is_no_flick() {
    let mut hand = Hand::new(tees());
    hand.down().slide(0.0, 40.0, 100.0).wait(100.0).slide(0.0, 6.0, 15.0).slide(0.0, 41.0, 2.0);
    assert_eq!(seen(hand.slide(0.0, 120.0, 300.0).lift()), (3, 0, 0, 5));
}

#[test]
fn a_swipe_up_holds_but_making_room_after_a_soft_drop_does_not() {
    Hand::each(tees, |hand| {
        hand.down().slide(0.0, 100.0, 400.0).slide(0.0, -150.0, 200.0).lift();
        assert_eq!(state(hand.game()).hold, None);
        hand.down().slide(15.0, -90.0, 120.0).lift();
        assert_eq!((state(hand.game()).hold, seen(hand).0, seen(hand).1), (Some("T".into()), 3, 0));
    });
}

#[test]
fn a_finger_that_lowered_a_piece_to_its_lock_leaves_the_next_alone() {
    let low_ceiling = || practice("marathon", &["...XXX...."; 8], "TT");
    Hand::each(low_ceiling, |hand| {
        let cell = hand.cell;
        hand.down().slide(0.0, 18.0 * cell, 18.0 * cell * 5.0);
        while blocks(hand.game()).pieces == 0 {
            hand.slide(0.0, 5.0, 20.0);
        }
        let score = seen(hand).3;
        hand.slide(0.0, 100.0, 400.0).slide(0.0, 200.0, 100.0);
        assert_eq!((seen(hand).2, seen(hand).3), (1, score));
    });
}

#[test]
fn a_turn_or_drag_during_a_clear_goes_to_the_next_piece() {
    let mut hand = Hand::new(practice("marathon", &["XXX....XXX"], "IT"));
    hand.key(Action::HardDrop).tap().down().slide(70.0, 0.0, 100.0).lift();
    assert_eq!(state(hand.game()).piece, None);
    let (column, turns, ..) = seen(hand.wait(100.0));
    assert_eq!((column, turns), (5, 1));
}

#[test]
fn a_cancelled_or_resting_touch_does_nothing() {
    let mut hand = Hand::new(tees());
    hand.down().wait(50.0).send(0, Contact::Cancel).lift();
    hand.down().slide(0.0, 30.0, 20.0).send(0, Contact::Cancel).slide(0.0, 200.0, 50.0);
    hand.down().wait(600.0).lift();
    assert_eq!(seen(&hand), (3, 0, 0, 0));
}

#[test]
fn the_playing_finger_works_beside_a_palm_that_came_first_or_last() {
    Hand::each(tees, |hand| {
        let cell = hand.cell;
        hand.place(1, [380.0, 800.0]).wait(20.0).tap().send(1, Contact::Up);
        assert_eq!(seen(hand), (3, 1, 0, 0));
        hand.down().slide(cell, 0.0, 100.0).place(2, [20.0, 700.0]).slide(cell, 0.0, 100.0);
        hand.slide_finger(2, 0.0, 120.0, 60.0).send(2, Contact::Up).slide(cell, 0.0, 100.0).lift();
        assert_eq!(seen(hand), (6, 1, 0, 0));
    });
}

#[test]
fn settings_change_taps_swipes_and_sensitivity() {
    let mut hand = Hand::new(tees());
    hand.session.tuning.tap[0] = Action::RotateCcw;
    hand.session.tuning.drag = 2.0;
    hand.session.tuning.swipe_up = None;
    hand.place(0, [40.0, 300.0]).lift().down().slide(-35.0, 0.0, 100.0).slide(0.0, -100.0, 100.0).lift();
    assert_eq!((seen(&hand), state(hand.game()).hold), ((1, 3, 0, 0), None));

    hand.session.tuning.swipe_up = Some(Action::HardDrop);
    assert_eq!(seen(hand.down().slide(0.0, -100.0, 100.0).lift()).2, 1);
    hand.session.tuning.flick = 2.0;
    assert_eq!(seen(hand.down().slide(0.0, 100.0, 200.0).lift()).2, 2);
    hand.session.tuning.flick = 0.5;
    assert_eq!(seen(hand.down().slide(0.0, 200.0, 200.0).lift()).2, 2);
}

#[test]
fn one_stroke_turns_the_snake_up_then_left_within_a_step() {
    Hand::each(
        || game("snake", 1),
        |hand| {
            hand.tap().down().slide(6.0, -45.0, 55.0).slide(-45.0, -6.0, 55.0).lift().wait(190.0);
            let now = state(hand.game());
            assert_eq!((now.state, &now.snake.unwrap()[..3]), (State::Playing, &[[3, 13], [4, 13], [4, 12]][..]));
        },
    );
}

#[test]
fn a_slanting_stroke_turns_the_snake_once() {
    Hand::each(
        || game("snake", 1),
        |hand| {
            hand.down().slide(110.0, -130.0, 150.0).lift().wait(360.0);
            assert_eq!(state(hand.game()).snake.unwrap()[0], [4, 15]);
        },
    );
}

/// Draws these legs as one stroke, and checks which way the snake is going once every turn is taken.
fn assert_snake_heads(legs: &[[f64; 2]], heading: [i8; 2]) {
    Hand::each(
        || game("snake", 1),
        |hand| {
            hand.down();
            for &[dx, dy] in legs {
                hand.slide(dx, dy, 50.0);
            }
            let snake = state(hand.lift().wait(350.0).game()).snake.unwrap();
            assert_eq!([snake[0][0] - snake[1][0], snake[0][1] - snake[1][1]], heading, "{legs:?}");
        },
    );
}

#[test]
fn a_hook_as_the_finger_lifts_does_not_turn_the_snake() {
    for side in [1.0, -1.0] {
        assert_snake_heads(&[[0.0, -100.0], [side * 26.0, -6.0]], [0, 1]);
    }
}

#[test]
fn a_hook_as_the_finger_lands_does_not_turn_the_snake() {
    for side in [1.0, -1.0] {
        Hand::each(
            || game("snake", 1),
            |hand| {
                let row = state(hand.game()).snake.unwrap()[0][1];
                hand.down().slide(9.0, side * 18.0, 50.0).slide(100.0, 0.0, 80.0).lift().wait(350.0);
                assert_eq!(state(hand.game()).snake.unwrap()[0][1], row);
            },
        );
    }
}

#[test]
fn a_short_swipe_turns_the_snake_even_askew() {
    assert_snake_heads(&[[0.0, -15.0]], [0, 1]);
    assert_snake_heads(&[[8.0, 16.0]], [0, -1]);
}

#[test]
fn a_rounded_or_leaning_corner_turns_the_snake_again() {
    assert_snake_heads(&[[0.0, -33.0], [-12.0, -12.0], [-33.0, 0.0]], [-1, 0]);
    assert_snake_heads(&[[10.0, 45.0], [-45.0, 20.0]], [-1, 0]);
    assert_snake_heads(&[[-15.0, -60.0], [60.0, -15.0]], [1, 0]);
}
