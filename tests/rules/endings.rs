use snowstack::game::State;
use snowstack::replay::{MAX_ACTIONS, MAX_TEXT, Recording};
use snowstack::sim::{Action, Events, MAX_TICKS, Rng};

use crate::support::*;

#[test]
fn a_blocked_piece_spawns_up_to_two_rows_higher() {
    assert_eq!(corner(&practice("marathon", &["....X....."; 19], "T")), [3, 19]);
    assert_eq!(corner(&practice("marathon", &["....X....."; 20], "T")), [3, 20]);
    assert_eq!(state(&practice("marathon", &["....X....."; 21], "T")).state, State::Over);
}

#[test]
fn locking_wholly_above_the_field_ends_the_game() {
    let mut game = practice("marathon", &["XXX.X....."; 20], "OO");
    play(&mut game, "left*4 hard_drop");
    assert_eq!((state(&game).state, state(&game).won), (State::Over, false));
    let ended = state(&game);
    play(&mut game, "left hard_drop hold 100");
    assert_eq!(state(&game), ended);
}

#[test]
fn cells_above_the_field_are_kept_and_fall_back_in() {
    let mut board = vec!["X........."; 20];
    board.push("XXX....XXX");
    let mut game = practice("marathon", &board, "I");
    play(&mut game, "hard_drop");
    assert_eq!(state(&game).board, ["X........."; 20]);
}

#[test]
fn sprint_is_won_at_40_lines_and_its_clock_stops() {
    let mut game = game("sprint", 3);
    while state(&game).lines < 40 {
        assert_eq!((state(&game).state, state(&game).won), (State::Playing, false));
        coach_places(&mut game, || 2);
    }
    let ticks = state(&game).ticks;
    play(&mut game, "500");
    assert_eq!((state(&game).state, state(&game).won, state(&game).ticks), (State::Over, true, ticks));
}

#[test]
fn ultra_and_daily_end_at_tick_7200() {
    for mode in ["ultra", "daily"] {
        let mut game = game(mode, 3);
        while state(&game).ticks < 7000 {
            coach_places(&mut game, || 10);
        }
        game.tick(7199 - state(&game).ticks);
        assert_eq!(state(&game).state, State::Playing);
        play(&mut game, "50");
        assert_eq!((state(&game).state, state(&game).won, state(&game).ticks), (State::Over, false, 7200));
    }
}

#[test]
fn a_game_ends_after_24_hours_and_undo_cannot_revive_it() {
    let mut game = game("calm", 3);
    while state(&game).ticks < MAX_TICKS {
        play(&mut game, "undo 1200");
    }
    play(&mut game, "undo");
    assert_eq!((state(&game).state, state(&game).ticks), (State::Over, MAX_TICKS));
    assert_eq!(state(&Recording::from_replay(&game.replay()).unwrap()), state(&game));
}

#[test]
fn a_game_of_the_most_actions_ends_with_a_replay_inside_the_limit() {
    let mut game = game("calm", 3);
    let mut rng = Rng::new(1);
    let mut actions = 0;
    while actions < MAX_ACTIONS {
        game.tick(rng.below(6) as u32);
        let action = if blocks(&game).pieces > 0 { Action::Undo } else { Action::ALL[rng.below(8)] };
        actions += u32::from(game.act(action) != Events::NONE);
    }
    play(&mut game, "undo");
    assert_eq!(state(&game).state, State::Over);
    assert!(game.replay().len() < MAX_TEXT);
    assert_eq!(state(&Recording::from_replay(&game.replay()).unwrap()), state(&game));
}
