//! Snake.

use crate::sim::{Action, Cell, Events, Outcome, Rng};

/// A rule set. A shipped one is frozen, because old replays depend on it.
#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    pub width: i8,
    pub height: i8,
    /// Ticks a step at level 1. Each level takes one off, down to `quickest_step`.
    pub first_step: u32,
    pub quickest_step: u32,
    /// Each edge leads to the opposite one.
    pub wraps: bool,
}

pub const WALLED: Rules = Rules { width: 15, height: 24, first_step: 10, quickest_step: 4, wraps: false };
pub const WRAPPED: Rules = Rules { width: 12, height: 22, first_step: 14, quickest_step: 6, wraps: true };

impl Rules {
    /// The cell that a step leads to. Without wrapping it may be outside the field.
    pub fn beside(&self, [x, y]: Cell, [dx, dy]: Heading) -> Cell {
        if self.wraps {
            [(x + dx + self.width) % self.width, (y + dy + self.height) % self.height]
        } else {
            [x + dx, y + dy]
        }
    }

    /// Head first.
    pub fn start(&self) -> [Cell; START_LENGTH] {
        [4, 3, 2, 1].map(|x| [x, self.height / 2])
    }
}

const START_LENGTH: usize = 4;
const QUEUED_TURNS: usize = 2;

/// A step of one cell.
#[tsify::declare]
pub type Heading = [i8; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub rules: &'static Rules,
    /// Head first.
    pub body: Vec<Cell>,
    pub apple: Option<Cell>,
    pub walls: Vec<Cell>,
    /// Won at this many apples, unless 0.
    pub goal: u32,
    pub heading: Heading,
    /// Where apples were eaten that the tail has not yet passed. Only the picture uses them.
    pub swallowed: Vec<Cell>,
    pub score: u64,
    pub outcome: Outcome,
    turns: Vec<Heading>,
    ticks_to_step: u32,
    rng: Rng,
}

impl Snake {
    pub fn new(rules: &'static Rules, seed: u32, walls: Vec<Cell>, goal: u32) -> Self {
        let mut snake = Self {
            rules,
            body: rules.start().to_vec(),
            walls,
            goal,
            apple: None,
            heading: [1, 0],
            swallowed: Vec::new(),
            score: 0,
            outcome: Outcome::Playing,
            turns: Vec::new(),
            ticks_to_step: 0,
            rng: Rng::new(seed),
        };
        snake.place_apple();
        snake.ticks_to_step = snake.ticks_per_step();
        snake
    }

    pub fn apples(&self) -> u32 {
        (self.body.len() - START_LENGTH) as u32
    }

    pub fn level(&self) -> u32 {
        1 + self.apples() / 5
    }

    /// The way the next step goes.
    pub fn facing(&self) -> Heading {
        self.turns.first().copied().unwrap_or(self.heading)
    }

    pub fn end(&mut self, outcome: Outcome) -> Events {
        self.outcome = outcome;
        Events::OVER
    }

    /// Returns no events if, and only if, nothing changed.
    pub fn act(&mut self, action: Action) -> Events {
        let turn = match action {
            Action::Left => [-1, 0],
            Action::Right => [1, 0],
            Action::Up => [0, 1],
            Action::Down => [0, -1],
            _ => return Events::NONE,
        };
        let before = self.turns.last().unwrap_or(&self.heading);
        let same_axis = (turn[0] == 0) == (before[0] == 0);
        if self.outcome != Outcome::Playing || same_axis || self.turns.len() == QUEUED_TURNS {
            return Events::NONE;
        }
        self.turns.push(turn);
        Events::SHIFT
    }

    /// In how many ticks, at least one, the snake steps.
    pub fn next_change(&self) -> u32 {
        self.ticks_to_step
    }

    /// Lets `ticks` pass, from one up to [`Self::next_change`].
    pub fn pass(&mut self, ticks: u32) -> Events {
        self.ticks_to_step -= ticks;
        if self.ticks_to_step > 0 {
            return Events::NONE;
        }
        let events = self.step();
        self.ticks_to_step = self.ticks_per_step();
        events
    }

    fn ticks_per_step(&self) -> u32 {
        (self.rules.first_step + 1).saturating_sub(self.level()).max(self.rules.quickest_step)
    }

    fn step(&mut self) -> Events {
        if !self.turns.is_empty() {
            self.heading = self.turns.remove(0);
        }
        let head = self.rules.beside(self.body[0], self.heading);
        let inside = (0..self.rules.width).contains(&head[0]) && (0..self.rules.height).contains(&head[1]);
        // An apple is never on the tail, so a head that enters the tail's cell finds it gone.
        if !inside || self.walls.contains(&head) || self.body[..self.body.len() - 1].contains(&head) {
            return self.end(Outcome::Lost);
        }
        let level_before = self.level();
        self.body.insert(0, head);
        if self.apple != Some(head) {
            if self.body.pop().as_ref() == self.swallowed.first() {
                self.swallowed.remove(0);
            }
            return Events::NONE;
        }
        self.swallowed.push(head);
        self.score += 10 * u64::from(level_before);
        self.place_apple();
        if self.apples() == self.goal {
            self.apple = None;
        }
        let events = Events::APPLE | Events::LEVEL_UP.when(self.level() > level_before);
        if self.apple.is_some() { events } else { events | self.end(Outcome::Won) }
    }

    fn place_apple(&mut self) {
        let width = self.rules.width as usize;
        let mut taken = vec![false; width * self.rules.height as usize];
        for &[x, y] in self.body.iter().chain(&self.walls) {
            taken[y as usize * width + x as usize] = true;
        }
        let chosen = self.rng.below((taken.len() - self.body.len() - self.walls.len()).max(1));
        let index = (0..taken.len()).filter(|&index| !taken[index]).nth(chosen);
        self.apple = index.map(|index| [(index % width) as i8, (index / width) as i8]);
    }
}
