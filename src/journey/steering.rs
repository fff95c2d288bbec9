//! How a model player steers the snake.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Player;
use crate::game::World;
use crate::replay::Recording;
use crate::sim::{Action, Cell, Events, Rng};
use crate::snake::{Heading, Snake};

pub const TURNS: [(Action, Heading); 4] =
    [(Action::Right, [1, 0]), (Action::Up, [0, 1]), (Action::Left, [-1, 0]), (Action::Down, [0, -1])];
/// In steps: people go a little further to swipe less.
const TURN_COST: u32 = 2;
/// A swipe comes at least this many ticks from the steps on either side of it.
pub const MARGIN: u32 = 3;

fn snake(game: &Recording) -> &Snake {
    match &game.engine().world {
        World::Snake(snake) => snake,
        World::Blocks(_) => unreachable!("only gardens are steered"),
    }
}

/// For each cell, the first step on which the head may enter it.
struct Lawn([[u32; 32]; 16]);

impl Lawn {
    fn of(snake: &Snake) -> Self {
        let mut lawn = [[0; 32]; 16];
        let body = snake.body.iter().rev().zip(1..);
        for (&[x, y], step) in body.chain(snake.walls.iter().map(|wall| (wall, u32::MAX))) {
            lawn[x as usize][y as usize] = step;
        }
        Self(lawn)
    }

    fn is_free(&self, [x, y]: Cell, step: u32) -> bool {
        self.0[x as usize][y as usize] <= step
    }
}

/// The easiest way to the apple as places in [`TURNS`], last step first. With none, the way that lasts longest.
fn route(snake: &Snake) -> Vec<usize> {
    let lawn = Lawn::of(snake);
    let heading = TURNS.iter().position(|turn| turn.1 == snake.heading).unwrap_or(0);
    let mut waiting = BinaryHeap::from([Reverse((0, snake.body[0], heading, Vec::new()))]);
    let (mut seen, mut longest) = ([[[false; 4]; 32]; 16], Vec::new());
    while let Some(Reverse((cost, cell, heading, way))) = waiting.pop() {
        if std::mem::replace(&mut seen[cell[0] as usize][cell[1] as usize][heading], true) {
            continue;
        }
        if Some(cell) == snake.apple {
            return way;
        }
        for next in [heading, (heading + 1) % 4, (heading + 3) % 4] {
            let to = snake.rules.beside(cell, TURNS[next].1);
            if lawn.is_free(to, way.len() as u32 + 1) {
                let cost = cost + 1 + TURN_COST * u32::from(next != heading);
                waiting.push(Reverse((cost, to, next, [&[next], &way[..]].concat())));
            }
        }
        if way.len() > longest.len() {
            longest = way;
        }
    }
    longest
}

fn is_clear_ahead(snake: &Snake, steps: u32) -> bool {
    let (lawn, mut cell) = (Lawn::of(snake), snake.body[0]);
    (1..=steps).all(|step| {
        cell = snake.rules.beside(cell, snake.heading);
        lawn.is_free(cell, step)
    })
}

impl Player {
    /// Plays until the apple is eaten or a turn is missed.
    pub(super) fn chase_apple(&self, game: &mut Recording, rng: &mut Rng) {
        let step = |game: &mut Recording| game.tick(snake(game).next_change());
        for _ in 0..self.noticing / 2 + rng.below(self.noticing as usize + 1) as u32 {
            if is_clear_ahead(snake(game), 2) {
                step(game);
            }
        }
        let way = route(snake(game));
        if way.is_empty() {
            step(game);
        }
        for &turn in way.iter().rev() {
            let (action, heading) = TURNS[turn];
            if heading != snake(game).heading {
                // A wall ahead makes people take care.
                let care = if is_clear_ahead(snake(game), 1) { 250 } else { 2000 };
                if rng.below(care) < self.slips {
                    step(game);
                    return;
                }
                let window = snake(game).next_change().saturating_sub(2 * MARGIN);
                game.tick(MARGIN + rng.below(window as usize + 1) as u32);
                game.act(action);
            }
            if step(game) != Events::NONE {
                return;
            }
        }
    }
}
