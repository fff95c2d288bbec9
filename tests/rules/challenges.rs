//! What levels add to the modes: limits, stars, walls, and the replays that hold them.

use proptest::prelude::*;
use snowstack::game::{Options, State};
use snowstack::replay::Recording;
use snowstack::sim::{Action, Aim, Challenge, Measure, StarRule};

use crate::support::*;

fn level(mode: &str, measure: Measure, [two, three]: [u32; 2]) -> Recording {
    let challenge = Challenge { stars: Some(StarRule { measure, two, three }), ..aiming(Aim::Lines, 1) };
    Recording::new(&challenge_options(mode, &["XXX....XXX"], "OOIO", challenge))
}

fn garden(apples: u32, seed: u32) -> Options {
    let mut options = options("snake_wrap", seed);
    (0..22).filter(|y| y % 3 == 0).for_each(|y| options.add_wall([7, y]).unwrap());
    options.set_challenge(aiming(Aim::Apples, apples)).unwrap();
    options
}

#[test]
fn stars_follow_the_measure_and_need_a_win() {
    let win = "left*4 hard_drop 50 left*4 hard_drop hard_drop";
    for (measure, limits, stars) in [
        (Measure::Pieces, [4, 3], 3),
        (Measure::Pieces, [3, 2], 2),
        (Measure::Pieces, [2, 1], 1),
        (Measure::Ticks, [60, 50], 3),
        (Measure::Ticks, [60, 49], 2),
        (Measure::Hints, [2, 0], 3),
    ] {
        let mut game = level("marathon", measure, limits);
        assert_eq!(state(&game).stars, Some(0));
        play(&mut game, win);
        assert_eq!(state(&game).stars, Some(stars), "{measure:?} {limits:?}");
    }
    assert_eq!(state(&game("marathon", 1)).stars, None);
}

#[test]
fn a_hint_outlasts_undo_and_a_reload() {
    let mut game = level("puzzle", Measure::Hints, [1, 0]);
    play(&mut game, "hard_drop");
    game.take_hint();
    play(&mut game, "undo left*4 hard_drop left*4 hard_drop hard_drop");
    assert_eq!(state(&Recording::from_replay(&game.replay()).unwrap()).stars, Some(2));
}

#[test]
fn limits_of_pieces_and_time_end_a_level() {
    let limited = |challenge| Recording::new(&challenge_options("marathon", &[], "", challenge));
    let mut by_pieces = limited(Challenge { most_pieces: 2, ..aiming(Aim::Fours, 1) });
    let mut by_time = limited(Challenge { most_ticks: 90, ..aiming(Aim::Fours, 1) });
    play(&mut by_pieces, "hard_drop");
    assert_eq!(blocks(&by_pieces).pieces_left(), Some(1));
    play(&mut by_pieces, "hard_drop");
    play(&mut by_time, "200");
    assert_eq!([&by_pieces, &by_time].map(|game| (state(game).state, state(game).won)), [(State::Over, false); 2]);
    assert_eq!(state(&by_time).ticks, 90);
}

#[test]
fn the_wrapped_snake_crosses_every_edge_at_its_own_pace() {
    let mut game = game("snake_wrap", 2);
    let head = |game: &Recording| state(game).snake.unwrap()[0];
    assert_eq!((state(&game).width, state(&game).height, head(&game)), (12, 22, [4, 11]));
    play(&mut game, "13");
    assert_eq!(head(&game), [4, 11]);
    for (script, end) in [("99", [0, 11]), ("up 154", [0, 0]), ("left 14", [11, 0]), ("down 14", [11, 21])] {
        play(&mut game, script);
        assert_eq!((head(&game), state(&game).state), (end, State::Playing));
    }
}

#[test]
fn a_wall_ends_a_garden_and_never_holds_an_apple() {
    let mut game = Recording::new(&garden(5, 1));
    play(&mut game, "up 14 right 1000");
    assert_eq!((state(&game).state, state(&game).snake.unwrap()[0]), (State::Over, [6, 12]));
    for seed in 0..500 {
        let options = garden(5, seed);
        assert!(!options.walls.contains(&state(&Recording::new(&options)).apple.unwrap()));
    }
    assert!(garden(5, 1).add_wall([2, 11]).is_err());
}

#[test]
fn a_garden_is_won_at_its_last_apple() {
    let mut games = (0..).map(|seed| Recording::new(&garden(1, seed)));
    let mut game = games.find(|game| state(game).apple == Some([5, 11])).unwrap();
    play(&mut game, "14");
    assert_eq!((state(&game).won, state(&game).apple), (true, None));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_challenge_plays_back_from_version_2(kind in 0..3, seed: u32, moves in prop::collection::vec((0..12usize, 0..30u32), 0..80)) {
        let stars = Some(StarRule { measure: Measure::Hints, two: seed, three: 1 });
        let challenge = Challenge { stars, most_pieces: 9, most_ticks: 5000, ..aiming(Aim::Presents, 1) };
        let options = match kind {
            0 => garden(3, seed),
            1 => challenge_options("puzzle", &["*T..X....*", "XXX.*..XXX"], "TIOLJSZ", challenge),
            _ => practice_options("classic", &["*........."], ""),
        };
        let mut game = Recording::new(&options);
        for (action, wait) in moves {
            game.tick(wait);
            match Action::ALL.get(action) {
                Some(&action) => game.act(action),
                None => game.take_hint(),
            };
        }
        let again = Recording::from_replay(&game.replay()).unwrap();
        prop_assert!(game.replay().starts_with('2'));
        prop_assert_eq!((again.engine(), again.replay()), (game.engine(), game.replay()));
    }
}
