use snowstack::blocks::{Gravity, ROW};

use crate::support::*;

#[test]
fn the_gravity_table_follows_its_formula() {
    for level in 1..=18 {
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(level as i32 - 1);
        assert_eq!(Gravity::Modern.rate(level), ((65_536.0 / (60.0 * seconds)).ceil() as u32, ROW), "level {level}");
    }
    assert_eq!(Gravity::Modern.rate(19).0, 20 * ROW);
    assert_eq!(Gravity::Modern.rate(500).0, 20 * ROW);
}

#[test]
fn level_one_falls_a_row_a_second_and_each_piece_starts_afresh() {
    let mut game = practice("marathon", &[], "TT");
    play(&mut game, "59");
    assert_eq!(corner(&game), [3, 18]);
    play(&mut game, "1");
    assert_eq!(corner(&game), [3, 17]);
    play(&mut game, "50 hard_drop 59");
    assert_eq!(corner(&game), [3, 18]);
}

#[test]
fn high_levels_fall_several_rows_a_tick() {
    let mut game = at_level(15, &[], "T");
    play(&mut game, "3");
    assert_eq!(corner(&game), [3, 11]);
}

fn assert_locks_after(game: &mut snowstack::replay::Recording, ticks: u32) {
    game.tick(ticks - 1);
    assert_eq!(state(game).pieces, 0, "locked early");
    game.tick(1);
    assert_eq!(state(game).pieces, 1, "locked late");
}

#[test]
fn a_resting_piece_locks_after_30_ticks() {
    let mut game = practice("marathon", &[], "T");
    play(&mut game, "sonic_drop");
    assert_locks_after(&mut game, 30);
}

#[test]
fn the_tick_of_landing_counts_toward_the_lock() {
    let mut game = practice("marathon", &[], "T");
    play(&mut game, "soft_drop*17 60");
    assert_locks_after(&mut game, 29);
}

#[test]
fn fifteen_moves_reset_the_timer_and_the_sixteenth_does_not() {
    let mut game = practice("marathon", &[], "O");
    play(&mut game, "sonic_drop");
    for step in ["left", "right", "rotate_cw"].iter().cycle().take(15) {
        play(&mut game, &format!("29 {step}"));
    }
    play(&mut game, "20 left");
    assert_locks_after(&mut game, 10);
}

#[test]
fn a_blocked_move_does_not_reset_the_timer() {
    let mut game = practice("marathon", &[], "O");
    play(&mut game, "left*4 sonic_drop 20 left");
    assert_locks_after(&mut game, 10);
}

#[test]
fn a_lower_row_renews_the_timer_and_the_resets() {
    let mut game = practice("marathon", &["XXXXX....."], "O");
    play(&mut game, "sonic_drop rotate_cw*15 25 right sonic_drop 29 right");
    assert_locks_after(&mut game, 30);
}

#[test]
fn the_timer_stands_still_in_the_air() {
    let mut game = practice("marathon", &["XXXXX....."], "O");
    play(&mut game, "sonic_drop rotate_cw*15 20 right 25 left");
    assert_locks_after(&mut game, 10);
}

#[test]
fn a_clear_leaves_15_ticks_without_a_piece_except_in_the_races() {
    for mode in ["marathon", "calm", "classic"] {
        let mut game = practice(mode, &["XXX....XXX"], "IT");
        play(&mut game, "hard_drop 14 left rotate_cw hold hard_drop");
        assert_eq!((state(&game).piece, state(&game).lines, state(&game).board.len()), (None, 1, 0), "{mode}");
        play(&mut game, "1");
        assert_eq!((kind(&game), corner(&game)), ("T".into(), [3, 18]), "{mode}");
    }
    for mode in ["sprint", "ultra", "daily"] {
        let mut game = practice(mode, &["XXX....XXX"], "IT");
        play(&mut game, "hard_drop");
        assert_eq!(kind(&game), "T", "{mode}");
    }
}
