//! Helpers shared by the integration tests. Each test program uses a different few.
#![allow(dead_code)]

use proptest::test_runner::{Config, RngSeed};
use snowstack::blocks::{Blocks, Rules};
use snowstack::coach::hint;
use snowstack::family::Spelling;
use snowstack::game::{Mode, Options, Snapshot};
use snowstack::replay::Recording;
use snowstack::sim::{Action, Aim, Cell, Challenge, Goal, Rng};

/// Stands in for the page's Unicode rules.
pub struct Plain;

impl Spelling for Plain {
    fn key(&self, name: &str) -> String {
        name.to_lowercase()
    }

    fn clean_name(&self, text: &str) -> String {
        text.trim().into()
    }

    fn clean_note(&self, text: &str) -> String {
        text.trim().replace('\0', "")
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..Config::default() }
}

pub fn options(mode: &str, seed: u32) -> Options {
    Options::new(Mode::from_id(mode).unwrap(), seed)
}

pub fn game(mode: &str, seed: u32) -> Recording {
    Recording::new(&options(mode, seed))
}

pub fn practice_options(mode: &str, board: &[&str], queue: &str) -> Options {
    let mut options = options(mode, 1);
    options.set_board(&board.iter().map(|row| row.to_string()).collect::<Vec<_>>()).unwrap();
    options.set_queue(queue.as_bytes()).unwrap();
    options
}

pub fn practice(mode: &str, board: &[&str], queue: &str) -> Recording {
    Recording::new(&practice_options(mode, board, queue))
}

pub fn challenge_options(mode: &str, board: &[&str], queue: &str, challenge: Challenge) -> Options {
    let mut options = practice_options(mode, board, queue);
    options.set_challenge(challenge).unwrap();
    options
}

pub fn aiming(aim: Aim, count: u32) -> Challenge {
    Challenge::of(Goal { aim, count })
}

pub fn puzzle(board: &[&str], queue: &str, aim: Aim, count: u32) -> Recording {
    Recording::new(&challenge_options("puzzle", board, queue, aiming(aim, count)))
}

pub fn at_level(level: u32, board: &[&str], queue: &str) -> Recording {
    Recording::new(&Options { level, ..practice_options("marathon", board, queue) })
}

/// Words are actions, or numbers of ticks. `left*3` repeats.
pub fn play(game: &mut Recording, script: &str) {
    for word in script.split_whitespace() {
        let (word, times) = word.split_once('*').map_or((word, 1), |(word, times)| (word, times.parse().unwrap()));
        for _ in 0..times {
            match word.parse() {
                Ok(ticks) => game.tick(ticks),
                Err(_) => game.act(Action::from_name(word).unwrap()),
            };
        }
    }
}

pub fn state(game: &Recording) -> Snapshot {
    game.engine().snapshot(false)
}

pub fn blocks(game: &Recording) -> &Blocks {
    game.engine().blocks().unwrap()
}

pub fn rules(mode: &str) -> &'static Rules {
    Mode::from_id(mode).unwrap().blocks().unwrap()
}

pub fn cells(game: &Recording) -> Vec<Cell> {
    state(game).piece.unwrap().cells
}

/// The falling piece's leftmost column and lowest row.
pub fn corner(game: &Recording) -> Cell {
    let (piece, _) = blocks(game).piece().unwrap();
    [piece.left(), piece.bottom()]
}

pub fn kind(game: &Recording) -> String {
    state(game).piece.unwrap().kind
}

/// The coach places a piece, pausing before each action for the ticks that `wait` gives.
/// It looks again after a pause in which the piece fell.
pub fn coach_places(game: &mut Recording, mut wait: impl FnMut() -> u32) {
    game.tick(wait());
    while blocks(game).is_clearing() {
        game.tick(1);
    }
    let locks = blocks(game).pieces;
    let mut plan = Vec::new();
    while blocks(game).pieces == locks && !game.engine().is_over() {
        if plan.is_empty() {
            plan = hint(blocks(game)).unwrap().placement.actions;
        }
        game.act(plan.remove(0));
        let before = blocks(game).piece();
        if !plan.is_empty() {
            game.tick(wait());
        }
        if blocks(game).piece() != before {
            plan.clear();
        }
    }
}

/// Three to six actions a second, with a longer think now and then.
pub fn human_wait(rng: &mut Rng) -> u32 {
    (if rng.below(5) == 0 { 20 + rng.below(50) } else { 4 + rng.below(16) }) as u32
}

/// Steers round a cycle through every cell: along the rows, and back down column 0.
pub fn snake_tour_turn([x, y]: Cell) -> Action {
    match (x, y % 2 == 0) {
        (0, _) if y > 0 => Action::Down,
        (14, true) => Action::Up,
        (_, true) => Action::Right,
        (1, false) if y < 23 => Action::Up,
        (_, false) => Action::Left,
    }
}

pub fn snake_tour_step(game: &mut Recording) {
    game.act(snake_tour_turn(state(game).snake.unwrap()[0]));
    game.tick(game.engine().next_change());
}
