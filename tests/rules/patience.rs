//! Patience: sixty pieces, and no clock.

use snowstack::game::{Mode, Ranking};
use snowstack::play::Figures;
use snowstack::replay::Recording;
use snowstack::sim::{Action, Events};

use crate::support::*;

fn coached(pieces: u32, wait: u32) -> Recording {
    let mut game = game("patience", 7);
    for _ in 0..pieces {
        coach_places(&mut game, || wait);
    }
    game
}

#[test]
fn nothing_falls_or_locks_by_itself() {
    let mut game = game("patience", 1);
    let at_top = cells(&game);
    play(&mut game, "200000");
    assert_eq!(cells(&game), at_top);
    play(&mut game, "sonic_drop left right rotate_cw rotate_ccw sonic_drop 200000");
    assert_eq!((corner(&game)[1], state(&game).pieces), (0, 0));
}

#[test]
fn drops_pay_nothing_and_clears_pay_as_at_level_1() {
    let mut game = game("patience", 1);
    play(&mut game, "soft_drop*3 sonic_drop hard_drop hard_drop");
    assert_eq!((state(&game).pieces, state(&game).score), (2, 0));

    let mut game = practice("patience", &["XXX....XXX", "XXX....XXX"], "IIO");
    play(&mut game, "soft_drop*3 hard_drop");
    assert_eq!(state(&game).score, 100);
    play(&mut game, "hard_drop");
    // A single, a combo and an empty board.
    assert_eq!(state(&game).score, 100 + 100 + 50 + 800);
}

#[test]
fn it_ends_with_the_sixtieth_piece_which_is_no_loss() {
    let mut game = coached(59, 0);
    assert_eq!((game.engine().is_over(), blocks(&game).pieces_left()), (false, Some(1)));
    play(&mut game, "hard_drop");
    let end = Figures::of(game.engine());
    assert!(game.engine().is_over() && end.lines >= 10);
    assert_eq!((end.pieces, end.pieces_left, end.level, end.lost), (60, Some(0), 1, false));
    assert_eq!(Mode::from_id("patience").unwrap().ranking, Ranking::ByScore);
}

#[test]
fn topping_out_ends_it_sooner() {
    let mut game = game("patience", 1);
    play(&mut game, "hard_drop*20");
    assert!(Figures::of(game.engine()).lost && state(&game).pieces < 20);
}

#[test]
fn thinking_changes_nothing_but_the_ticks() {
    assert_eq!(blocks(&coached(12, 0)).board, blocks(&coached(12, 5000)).board);
    assert_eq!(state(&coached(12, 0)).score, state(&coached(12, 5000)).score);
}

#[test]
fn there_is_no_undo() {
    let mut game = coached(2, 0);
    play(&mut game, "left");
    assert_eq!((game.step_back(), state(&game).pieces), (Events::NONE, 2));
}

#[test]
fn the_previews_stop_at_the_last_piece() {
    let mut game = coached(54, 0);
    for to_come in [5, 4, 3, 2, 1, 0, 0] {
        assert_eq!(state(&game).next.len(), to_come);
        coach_places(&mut game, || 0);
    }
}

#[test]
fn the_last_piece_can_be_swapped_but_not_put_into_an_empty_hold() {
    let mut swapping = coached(59, 0);
    let held = state(&swapping).hold.unwrap();
    play(&mut swapping, "hold");
    assert_eq!(kind(&swapping), held);

    let mut game = practice("patience", &[], &"O".repeat(70));
    for slide in ["left*4", "left*2", "", "right*2", "right*4"].iter().cycle().take(59) {
        play(&mut game, &format!("{slide} hard_drop"));
    }
    assert_eq!((state(&game).pieces, game.act(Action::Hold)), (59, Events::NONE));
}
