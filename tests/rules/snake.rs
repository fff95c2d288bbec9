use snowstack::game::State;
use snowstack::replay::Recording;

use crate::support::*;

fn head(game: &Recording) -> [i8; 2] {
    state(game).snake.unwrap()[0]
}

#[test]
fn it_starts_four_long_and_steps_every_ten_ticks_into_the_wall() {
    let mut game = game("snake", 1);
    play(&mut game, "9");
    assert_eq!(state(&game).snake.unwrap(), [[4, 12], [3, 12], [2, 12], [1, 12]]);
    play(&mut game, "1");
    assert_eq!(head(&game), [5, 12]);
    play(&mut game, "1000");
    assert_eq!((head(&game), state(&game).state, state(&game).ticks), ([14, 12], State::Over, 110));
}

#[test]
fn two_turns_wait_and_a_third_or_a_reversal_is_ignored() {
    let mut game = game("snake", 1);
    play(&mut game, "left right up down up left down 10");
    assert_eq!(head(&game), [4, 13]);
    play(&mut game, "20");
    assert_eq!((head(&game), state(&game).state), ([2, 13], State::Playing));
}

#[test]
fn the_cell_that_the_tail_leaves_is_free_but_the_body_is_not() {
    let mut game = game("snake", 1);
    play(&mut game, &"up 10 left 10 down 10 right 10 ".repeat(3));
    assert_eq!((state(&game).state, state(&game).snake.unwrap().len()), (State::Playing, 4));

    while state(&game).snake.unwrap().len() < 5 || head(&game)[0] != 7 || head(&game)[1] != 12 {
        snake_tour_step(&mut game);
    }
    play(&mut game, "up 10 left 10 down 10");
    assert_eq!((state(&game).state, state(&game).won), (State::Over, false));
}

#[test]
fn filling_all_360_cells_wins_and_no_apple_ever_lies_on_the_body() {
    let mut game = game("snake", 7);
    let mut score = 0;
    while !game.engine().is_over() {
        let before = state(&game);
        let body = before.snake.unwrap();
        let level = 1 + (body.len() as u32 - 4) / 5;
        assert!(!body.contains(&before.apple.unwrap()));
        assert_eq!((before.level, before.score), (level, score));
        assert_eq!(game.engine().next_change(), 11u32.saturating_sub(level).max(4));
        snake_tour_step(&mut game);
        score += u64::from(if Some(head(&game)) == before.apple { 10 * level } else { 0 });
    }
    let end = state(&game);
    assert_eq!(state(&Recording::from_replay(&game.replay()).unwrap()), end);
    assert_eq!((end.won, end.snake.unwrap().len(), end.apple), (true, 360, None));
}

#[test]
fn the_first_apple_can_lie_on_any_free_cell() {
    let cells: std::collections::BTreeSet<_> =
        (0..5000).map(|seed| state(&game("snake", seed)).apple.unwrap()).collect();
    assert_eq!(cells.len(), 356);
}
