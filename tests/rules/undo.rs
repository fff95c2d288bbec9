use snowstack::game::Snapshot;
use snowstack::replay::Recording;
use snowstack::sim::Rng;

use crate::support::*;

fn timeless(game: &Recording) -> Snapshot {
    Snapshot { ticks: 0, ..state(game) }
}

#[test]
fn undo_steps_back_through_every_piece_even_after_topping_out() {
    let mut game = game("calm", 4);
    let mut starts = Vec::new();
    while !game.engine().is_over() {
        starts.push(timeless(&game));
        play(&mut game, if starts.len() % 3 == 0 { "hold 70 hard_drop" } else { "rotate_cw hard_drop" });
    }
    for start in starts.iter().rev() {
        play(&mut game, "left undo");
        assert_eq!(&timeless(&game), start);
    }
    play(&mut game, "undo");
    assert_eq!(timeless(&game), starts[0]);
}

#[test]
fn undo_brings_back_cleared_rows_and_a_game_with_undos_replays() {
    let mut game = practice("calm", &["XXX....XXX"], "IT");
    let start = timeless(&game);
    play(&mut game, "hard_drop 3 undo");
    assert_eq!(timeless(&game), start);
    play(&mut game, "left hard_drop 40 hold hard_drop undo 5 right");
    assert_eq!(Recording::from_replay(&game.replay()).unwrap().engine(), game.engine());
}

#[test]
fn no_other_mode_has_undo() {
    for mode in ["marathon", "sprint", "ultra", "daily", "classic", "bubbles", "longbar"] {
        let mut game = game(mode, 4);
        play(&mut game, "hard_drop undo");
        assert_eq!(state(&game).pieces, 1, "{mode}");
    }
}

#[test]
fn undo_is_exact_hundreds_of_pieces_back_and_after_playing_on() {
    let (mut game, mut rng) = (game("calm", 4), Rng::new(1));
    let mut starts = Vec::new();
    for (forward, backward) in [(300, 200), (170, 269)] {
        for _ in 0..forward {
            starts.push(blocks(&game).clone());
            coach_places(&mut game, || rng.below(30) as u32);
            game.tick(if blocks(&game).is_clearing() { 15 } else { 0 });
        }
        for _ in 0..backward {
            play(&mut game, "undo");
            assert_eq!(Some(blocks(&game)), starts.pop().as_ref());
        }
    }
}
