use snowstack::blocks::{Chain, Scoring, Spin};

use crate::support::*;

/// The points for each lock in turn: lines, spin, and whether it empties the board.
fn points(level: u32, locks: &[(u32, Spin, bool)]) -> Vec<u64> {
    let mut chain = Chain::default();
    locks
        .iter()
        .map(|&(lines, spin, emptied)| Scoring::Modern.points(&mut chain, level, lines, spin, emptied))
        .collect()
}

const NOTHING: (u32, Spin, bool) = (0, Spin::None, false);
const SINGLE: (u32, Spin, bool) = (1, Spin::None, false);
const FOUR: (u32, Spin, bool) = (4, Spin::None, false);

#[test]
fn the_table() {
    for (spin, emptied, expected) in [
        (Spin::None, false, &[0, 100, 300, 500, 800][..]),
        (Spin::Mini, false, &[100, 200, 400]),
        (Spin::Full, false, &[400, 800, 1200, 1600]),
        (Spin::None, true, &[0, 900, 1500, 2300, 2800]),
    ] {
        for (lines, expected) in expected.iter().enumerate() {
            assert_eq!(points(3, &[(lines as u32, spin, emptied)]), [3 * expected]);
        }
    }
}

#[test]
fn back_to_back_is_broken_only_by_a_plain_small_clear() {
    let (empty_spin, mini) = ((0, Spin::Full, false), (1, Spin::Mini, false));
    assert_eq!(points(1, &[FOUR, NOTHING, FOUR, empty_spin, mini]), [800, 0, 1200, 400, 300]);
    assert_eq!(points(1, &[FOUR, NOTHING, SINGLE, NOTHING, FOUR]), [800, 0, 100, 0, 800]);
    assert_eq!(points(1, &[empty_spin, FOUR]), [400, 800]);
}

#[test]
fn back_to_back_leaves_bonuses_alone() {
    assert_eq!(points(1, &[FOUR, (4, Spin::None, true)]), [800, 1200 + 50 + 3200]);
    assert_eq!(points(1, &[FOUR, NOTHING, (2, Spin::Full, true)]), [800, 0, 1800 + 1200]);
}

#[test]
fn a_combo_grows_until_a_lock_clears_nothing() {
    assert_eq!(points(2, &[SINGLE, SINGLE, SINGLE, NOTHING, SINGLE]), [200, 300, 400, 0, 200]);
}

#[test]
fn drops_pay_by_the_row_whatever_the_level() {
    let mut game = at_level(9, &[], "OO");
    play(&mut game, "soft_drop*3 hard_drop");
    assert_eq!(state(&game).score, 3 + 30);
    play(&mut game, "sonic_drop hard_drop");
    assert_eq!(state(&game).score, 33 + 16);
}

const SLOT: [&str; 3] = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];

#[test]
fn a_t_spin_needs_a_turn_as_its_last_movement() {
    let mut game = practice("marathon", &SLOT, "T");
    play(&mut game, "rotate_cw sonic_drop rotate_cw left soft_drop hard_drop");
    let last = state(&game).last.unwrap();
    assert_eq!((last.spin, last.lines, state(&game).score), (Spin::Full, 2, 17 + 1200));

    let mut game = practice("marathon", &SLOT, "T");
    play(&mut game, "rotate_cw hard_drop");
    assert_eq!(state(&game).last.unwrap().spin, Spin::None);
}

#[test]
fn a_spin_with_one_front_corner_is_mini() {
    let mut game = practice("marathon", &[".XXXXXXXXX"], "T");
    play(&mut game, "left*3 sonic_drop rotate_cw hard_drop");
    let last = state(&game).last.unwrap();
    assert_eq!((last.spin, last.lines), (Spin::Mini, 1));
}

#[test]
fn a_clear_is_paid_at_the_level_before_it() {
    let mut game = practice("marathon", &["XXXXXXXXX."; 13], "III");
    play(&mut game, "rotate_cw right*5 hard_drop 15 rotate_cw right*5 hard_drop 15 rotate_cw right*5 sonic_drop");
    let before = state(&game);
    play(&mut game, "hard_drop");
    assert_eq!((before.level, state(&game).level, state(&game).score - before.score), (1, 2, 1200 + 100));
}

#[test]
fn the_level_is_the_larger_of_the_start_and_the_lines() {
    let twelve_lines = "rotate_cw right*5 hard_drop 15 ".repeat(3);
    for (mut game, level) in [
        (at_level(5, &["XXXXXXXXX."; 12], "III"), 5),
        (practice("sprint", &["XXXXXXXXX."; 12], "III"), 1),
        (practice("ultra", &["XXXXXXXXX."; 12], "III"), 1),
        (practice("calm", &["XXXXXXXXX."; 12], "III"), 1),
    ] {
        play(&mut game, &twelve_lines);
        assert_eq!((state(&game).lines, state(&game).level), (12, level));
    }
}
