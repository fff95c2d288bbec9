use snowstack::blocks::Spin;
use snowstack::game::State;
use snowstack::sim::Aim;

use crate::support::*;

const GAP: &[&str] = &["XXX....XXX"];

fn ending(game: &snowstack::replay::Recording) -> (State, bool) {
    (state(game).state, state(game).won)
}

#[test]
fn nothing_falls_or_locks_by_itself() {
    let mut game = puzzle(GAP, "TI", Aim::Lines, 1);
    play(&mut game, "100000");
    assert_eq!(corner(&game), [3, 18]);
    play(&mut game, "sonic_drop 100000");
    assert_eq!((corner(&game), state(&game).pieces), ([3, 0], 0));
}

#[test]
fn a_clear_takes_no_time() {
    let mut game = puzzle(GAP, "IT", Aim::Lines, 2);
    play(&mut game, "hard_drop");
    assert_eq!((state(&game).lines, kind(&game)), (1, "T".into()));
}

#[test]
fn the_held_piece_comes_out_last_and_then_the_game_is_lost() {
    let mut game = puzzle(&[], "TOS", Aim::Lines, 1);
    assert_eq!((state(&game).next, blocks(&game).pieces_left()), ("OS".into(), Some(3)));
    play(&mut game, "hold hard_drop hard_drop");
    assert_eq!((kind(&game), state(&game).hold, state(&game).next), ("T".into(), None, "".into()));
    let before = state(&game);
    play(&mut game, "hold");
    assert_eq!((state(&game), blocks(&game).pieces_left()), (before, Some(1)));
    play(&mut game, "hard_drop");
    assert_eq!(ending(&game), (State::Over, false));
    play(&mut game, "undo undo");
    assert_eq!(
        (ending(&game), kind(&game), state(&game).hold),
        ((State::Playing, false), "S".into(), Some("T".into()))
    );
}

#[test]
fn the_last_piece_of_the_queue_can_be_swapped_with_a_held_one() {
    let mut game = puzzle(&[], "TOS", Aim::Lines, 1);
    play(&mut game, "hold hard_drop hold");
    assert_eq!((kind(&game), state(&game).hold), ("T".into(), Some("S".into())));
}

#[test]
fn each_goal_wins_as_soon_as_it_is_met_and_no_sooner() {
    let two_rows = ["XXX....XXX", "*XX....XXX"];
    let upper_first = ["*XX....XXX", "XXXXXXXXX."];
    for (board, aim, count, drops) in [
        (two_rows, Aim::Empty, 1, 2),
        (two_rows, Aim::Lines, 1, 1),
        (two_rows, Aim::Lines, 2, 2),
        (two_rows, Aim::Presents, 1, 1),
        (["*XX....XX*", "XXX....XXX"], Aim::Presents, 1, 2),
        (upper_first, Aim::Presents, 1, 1),
        (two_rows, Aim::Combo, 2, 2),
    ] {
        let mut game = puzzle(&board, "III", aim, count);
        for drop in 1..=drops {
            play(&mut game, "hard_drop");
            assert_eq!(state(&game).won, drop == drops, "{aim:?} after {drop}");
        }
    }
}

#[test]
fn only_a_spin_that_clears_counts() {
    let spin = "rotate_cw sonic_drop rotate_cw hard_drop";
    let mut cleared = puzzle(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "T", Aim::Spins, 1);
    let mut idle = puzzle(&["XXXX......", ".XX...XXXX", ".XXX.XXXXX"], "T", Aim::Spins, 1);
    let mut plain = puzzle(&["XXX....XXX"], "I", Aim::Spins, 1);
    play(&mut cleared, spin);
    play(&mut idle, spin);
    play(&mut plain, "hard_drop");
    assert_eq!(state(&idle).last.unwrap().spin, Spin::Full);
    assert_eq!([cleared, idle, plain].map(|game| state(&game).won), [true, false, false]);
}

#[test]
fn undo_takes_progress_back() {
    let mut game = puzzle(&["*XX....XXX", "*XX....XXX"], "III", Aim::Presents, 1);
    play(&mut game, "hard_drop");
    assert_eq!(game.engine().progress(), Some([1, 2]));
    play(&mut game, "undo");
    assert_eq!(game.engine().progress(), Some([0, 2]));
}

#[test]
fn a_puzzle_that_cannot_be_played_is_refused() {
    let mut options = practice_options("puzzle", GAP, "");
    assert!(options.check().unwrap_err().contains("goal"));
    assert!(options.set_challenge(aiming(Aim::Presents, 1)).unwrap_err().contains("'*'"));
    assert!(options.set_challenge(aiming(Aim::Lines, 0)).unwrap_err().contains("1 or more"));
    options.set_challenge(aiming(Aim::Lines, 1)).unwrap();
    assert!(options.check().unwrap_err().contains("queue"));
}
