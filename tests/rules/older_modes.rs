//! Classic, Bubbles and Longbar.

use std::collections::BTreeSet;

use snowstack::blocks::{Gravity, Kind, Spin};
use snowstack::game::State;

use crate::support::*;

#[test]
fn they_have_one_preview_and_no_hold_or_drop_points() {
    for (mode, size, score) in [("classic", [10, 20], 0), ("bubbles", [15, 26], 10), ("longbar", [16, 20], 0)] {
        let mut game = game(mode, 5);
        assert_eq!(cells(&game).iter().map(|cell| cell[1]).max(), Some(size[1] - 1), "{mode} spawns in the top row");
        play(&mut game, "hold soft_drop hard_drop");
        let now = state(&game);
        assert_eq!(([now.width, now.height], now.next.len(), now.hold, now.score), (size, 1, None, score), "{mode}");
    }
}

#[test]
fn ticks_a_row() {
    let table = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1];
    for (level, ticks) in (1..).zip(table) {
        assert_eq!(Gravity::Table.rate(level), (1, ticks), "level {level}");
    }
    assert_eq!([1, 19, 20, 900].map(|level| Gravity::Linear.rate(level).1), [40, 4, 3, 3]);
}

#[test]
fn a_piece_locks_when_gravity_is_due_and_moves_do_not_delay_that() {
    for (mode, ticks) in [("classic", 48), ("bubbles", 40), ("longbar", 48)] {
        let mut game = practice(mode, &[], "O");
        play(&mut game, &format!("sonic_drop soft_drop {} left right", ticks - 1));
        assert_eq!(state(&game).pieces, 0, "{mode}");
        play(&mut game, "1");
        assert_eq!(state(&game).pieces, 1, "{mode}");
    }
}

#[test]
fn the_game_ends_when_a_piece_does_not_fit() {
    assert_eq!(state(&practice("classic", &["....X....."; 18], "T")).state, State::Playing);
    assert_eq!(state(&practice("classic", &["....X....."; 19], "T")).state, State::Over);
}

#[test]
fn classic_pays_by_lines_with_no_spins_or_combos() {
    for (lines, score) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        let mut game = practice("classic", &vec!["XXXXXXXXX."; lines], "I");
        play(&mut game, "rotate_cw right*5 hard_drop");
        assert_eq!(state(&game).score, score);
    }
    let mut game = practice("classic", &["XXXXXXXXX."; 16], "IIII");
    play(&mut game, &"rotate_cw right*5 hard_drop 15 ".repeat(4));
    assert_eq!((state(&game).score, state(&game).level), (3 * 1200 + 2400, 2));

    let mut game = practice("classic", &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "T");
    play(&mut game, "rotate_cw sonic_drop rotate_cw hard_drop");
    assert_eq!((state(&game).last.unwrap().spin, state(&game).score), (Spin::None, 100));
}

#[test]
fn a_turn_is_pushed_off_a_wall_but_not_off_the_floor_or_the_stack() {
    let mut game = practice("classic", &[], "I");
    play(&mut game, "soft_drop*5 rotate_cw left*9 rotate_cw");
    assert_eq!(cells(&game), [[0, 13], [1, 13], [2, 13], [3, 13]]);
    play(&mut game, "sonic_drop rotate_cw");
    assert_eq!(cells(&game), [[0, 0], [1, 0], [2, 0], [3, 0]]);

    let mut game = practice("classic", &["...X......"; 6], "I");
    play(&mut game, "rotate_cw left*9 sonic_drop rotate_cw");
    assert_eq!(cells(&game), [[0, 0], [0, 1], [0, 2], [0, 3]]);

    let mut game = practice("longbar", &[], "F");
    play(&mut game, "soft_drop*5 rotate_cw right*20 rotate_cw");
    assert_eq!(corner(&game), [11, 14]);
}

#[test]
fn classic_repeats_a_piece_about_one_time_in_49() {
    let repeats = (0..4900).map(|seed| game("classic", seed)).filter(|game| kind(game) == state(game).next).count();
    assert!((70..130).contains(&repeats), "{repeats}");
}

#[test]
fn bubbles_scatters_column_turn_and_colour() {
    let spawned: Vec<_> = (0..2000).map(|seed| blocks(&game("bubbles", seed)).piece().unwrap()).collect();
    let of_t: Vec<_> = spawned.iter().filter(|(piece, _)| piece.kind == Kind::T).collect();
    assert_eq!(of_t.iter().map(|(piece, _)| piece.turns).collect::<BTreeSet<_>>().len(), 4);
    assert_eq!(of_t.iter().map(|(_, colour)| colour).collect::<BTreeSet<_>>().len(), 7);
    assert_eq!(spawned.iter().map(|(piece, _)| piece.left()).collect::<BTreeSet<_>>().len(), 15);
}

#[test]
fn bubbles_refuses_a_turn_at_the_wall() {
    let mut game = practice("bubbles", &[], "I");
    play(&mut game, "soft_drop*5 left*15 right*5");
    if blocks(&game).piece().unwrap().0.width() > 1 {
        play(&mut game, "rotate_cw");
    }
    play(&mut game, "left*15");
    let before = cells(&game);
    play(&mut game, "rotate_cw");
    assert_eq!((cells(&game), before[0][0]), (before, 0));
}

#[test]
fn bubbles_pays_for_pieces_and_rows_and_levels_by_score() {
    let mut game = practice("bubbles", &["..XXXXXXXXXXXXX"; 22], &"O".repeat(11));
    play(&mut game, &"left*15 hard_drop 15 ".repeat(9));
    assert_eq!((state(&game).score, state(&game).level), (990, 1));
    play(&mut game, "left*15 hard_drop 15");
    assert_eq!((state(&game).score, state(&game).level), (1100, 2));
    play(&mut game, "left*15 hard_drop");
    assert_eq!(state(&game).score, 1100 + 10 + 200);
}

#[test]
fn longbar_deals_four_shapes_and_pays_3000_for_five() {
    assert_eq!(
        (0..100).map(|seed| kind(&game("longbar", seed))).collect::<BTreeSet<_>>().into_iter().collect::<String>(),
        "FLOS"
    );
    let mut game = practice("longbar", &["XXXXXXXXXXXXXXX."; 5], "F");
    assert_eq!(cells(&game), [[5, 19], [6, 19], [7, 19], [8, 19], [9, 19]]);
    play(&mut game, "rotate_cw right*9 hard_drop");
    assert_eq!((state(&game).lines, state(&game).score), (5, 3000));
}
